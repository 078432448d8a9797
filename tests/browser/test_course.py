"""`lucie course`, from its command to the first lesson in JupyterLab."""

import re
import secrets
import shutil
import socket

from playwright.sync_api import expect

from tests.browser.servers import Server
from tests.browser.table import Table


def test_a_newcomer_gets_to_a_first_move_and_finds_it_the_next_day(page, tmp_path, monkeypatch):
    def run_the_first_cell():
        page.locator(".jp-CodeCell .cm-content").first.click()
        page.keyboard.press("Shift+Enter")
        return Table(page)

    def open_the_course():
        page.goto(f"{server.url}/?token={server.token}", timeout=90_000)
        expect(page.get_by_text("Python 3 (ipykernel) | Idle")).to_be_visible(timeout=90_000)

    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex(16)
    settings = {"JUPYTER_PORT": str(port), "JUPYTER_TOKEN": token, "BROWSER": shutil.which("true")}
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    server = Server(tmp_path, ["lucie_widget", "course", "."])
    server.url, server.token = f"http://127.0.0.1:{port}", token
    with server:
        try:
            (server.folder / "my-game.lucie").write_text('[Deal "1"]')
            open_the_course()
            table = run_the_first_cell()
            for words in ("Aim for", "Look at", "Play 7♦ on 8♦"):
                table.press("Hint")
                expect(table.status).to_contain_text(words)
            table.drag("7D", table.card("8D"))
            table.play("AH-F")
            table.expect_score(1)
            page.keyboard.press("Control+s")
            expect(page.get_by_text("Saving completed")).to_be_visible()
            page.goto("about:blank")
            server.end_sessions()

            open_the_course()
            expect(page.get_by_text(re.compile("^Error.*model not found"))).to_be_in_viewport()
            expect(page.get_by_text("run its cell again").last).to_be_in_viewport()
            run_the_first_cell().expect_score(1)
        finally:
            server.api("shutdown", "POST")  # JupyterLab is a child of the command
