import re
import secrets
import shutil
import socket

import pytest
from playwright.sync_api import expect

from lucie_widget.training import course
from tests.browser.servers import Server
from tests.browser.table import Table
from tests.course.lessons import LESSONS, read, shows_a_widget


@pytest.mark.parametrize("name", LESSONS)
def test_every_widget_of_a_lesson_draws(lab, name):
    course.copy_to(lab.server.folder / "course")
    lab.open(f"course/{name}")
    # One cell at a time: anywidget gives a widget 2 seconds to load, and on a busy machine the
    # drawing of many others can take that long.
    for index, cell in enumerate(read(name).cells):
        if cell.cell_type == "code":
            lab.run_cell(index)
        if shows_a_widget(cell):
            shown = lab.page.locator(".jp-Notebook .jp-Cell").nth(index)
            drawn = (
                ".lucie button:text('Today')"
                if "Trainer(" in cell.source
                else ".lucie [data-card=KS]"
            )
            expect(shown.locator(drawn).first).to_be_visible()
    expect(lab.page.locator(".jp-OutputArea-output", has_text="Traceback")).to_have_count(0)
    assert lab.errors == []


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


def test_long_words_leave_room_for_the_button_beside_them(lab):
    table = lab.show(f"lucie.Study({str(course.source() / 'games' / 'both-redeals.lucie')!r})")
    lab.resize(1366, 800)
    table.expect_one_screen("J♥ is dead")
    expect(table.root.locator("[data-layout=strip]")).to_be_visible()
    expect(table.button("Go on")).to_be_in_viewport(ratio=1)
