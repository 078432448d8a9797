"""`lucie course`, from its command to the first lesson in JupyterLab."""

import secrets
import shutil
import socket
from contextlib import contextmanager

import nbformat
from playwright.sync_api import expect

from tests.browser.servers import Server
from tests.browser.table import Table
from tests.course.lessons import shows_a_widget


def test_a_newcomer_gets_to_a_first_move_and_finds_it_the_next_day(page, tmp_path, monkeypatch):
    def open_the_course():
        page.goto(f"{server.url}/?token={server.token}", timeout=90_000)
        expect(page.locator(".lucie").first).to_be_visible(timeout=90_000)
        return Table(page)

    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    token = secrets.token_hex(16)
    settings = {"JUPYTER_PORT": str(port), "JUPYTER_TOKEN": token, "BROWSER": shutil.which("true")}
    for name, value in settings.items():
        monkeypatch.setenv(name, value)

    @contextmanager
    def serving():
        server = Server(tmp_path, ["lucie_widget", "course", "."])
        server.url, server.token = f"http://127.0.0.1:{port}", token
        with server:
            try:
                yield server
            finally:
                server.api("shutdown", "POST")  # JupyterLab is a child of the command

    with serving() as server:
        (server.folder / "my-game.lucie").write_text('[Deal "1"]')
        table = open_the_course()
        for words in ("Aim for", "Look at", "Play 7♦ on 8♦"):
            table.press("Hint")
            expect(table.status).to_contain_text(words)
        table.drag("7D", table.card("8D"))
        table.play("AH-F")
        table.expect_score(1)
        page.keyboard.press("Control+s")
        expect(page.get_by_text("Saving completed")).to_be_visible()
        page.goto("about:blank")
    lesson = nbformat.read(file := server.folder / "01-play.ipynb", as_version=4)
    first, second, *_ = (cell for cell in lesson.cells if cell.cell_type == "code")
    second.source += "\nopen('ran', 'w')"
    lesson.cells.insert(0, nbformat.v4.new_code_cell("open('ran', 'w')", metadata=first.metadata))
    nbformat.write(lesson, file)
    page.set_viewport_size({"width": 390, "height": 4000})
    with serving() as server:
        open_the_course().expect_score(1)
        expect(page.locator(".lucie")).to_have_count(sum(map(shows_a_widget, lesson.cells)) - 1)
        expect(page.locator("#filebrowser")).to_be_hidden()
        expect(page.get_by_text("model not found")).to_have_count(0)
        assert not (server.folder / "ran").exists()
