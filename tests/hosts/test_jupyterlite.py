"""The course on the site, under a sub-path, with the HTTP cache on and other hosts blocked."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import lucie_widget
from lucie_widget.course import lessons
from tests.browser.site import PYODIDE, guarded
from tests.browser.test_trainer import lose_a_game
from tests.course.lessons import NEEDS_NUMPY, solved
from tests.history.learner import LOCK
from tests.hosts.lite import SCRATCH, Lite

LESSONS = sorted(path.name for path in lessons.source().glob("*.ipynb"))
FIRST, SECOND, THIRD = LESSONS[:3]
WIDGET = "application/vnd.jupyter.widget-view+json"
BOARD = f"lucie.Board(lucie.Game.from_layout({LOCK!r}), autosave='game.lucie')"


@pytest.fixture(scope="module")
def address(hosting):
    return f"{hosting.address}course/"


@pytest.fixture(scope="module")
def shared_reader(browser, address):
    with guarded(browser) as context:
        lite = Lite(context.new_page())
        lite.visit(address, FIRST)
        lite.open_scratch()
        yield lite


@pytest.fixture
def reader(shared_reader):
    """JupyterLite stays loaded from test to test."""
    shared_reader.errors.clear()
    yield shared_reader
    assert shared_reader.errors == []


@pytest.fixture
def newcomer(browser):
    with guarded(browser) as context:
        yield Lite(context.new_page())


def test_it_opens_on_the_first_lesson_whose_link_leads_to_the_second(newcomer, hosting, address):
    # The front page's service worker comes first, and must neither carry the drive nor be removed.
    newcomer.page.goto(hosting.address)
    newcomer.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    newcomer.visit(address, FIRST)
    assert newcomer.page.evaluate("jupyterapp.shell.leftCollapsed")
    expect(newcomer.page.locator("#jp-main-dock-panel .lm-TabBar-tab")).to_have_count(1)
    label = re.findall(rf"\[([^]]+)\]\({SECOND}\)", "".join(newcomer.sources()))[-1]
    newcomer.page.get_by_role("link", name=label).last.click()
    newcomer.wait_for(SECOND)
    newcomer.visit(address, SECOND)
    # A reload with Shift held starts the page with no service worker, which the drive needs.
    with newcomer.page.expect_navigation():
        newcomer.page.context.new_cdp_session(newcomer.page).send(
            "Page.reload", {"ignoreCache": True}
        )
    newcomer.wait_for(SECOND)
    newcomer.wait_until_idle()
    assert newcomer.value(f"__import__('os').path.exists({FIRST!r})") == "True"
    newcomer.visit(f"{address}lab/index.html?path={THIRD}", THIRD)
    assert newcomer.page.evaluate("jupyterapp.shell.leftCollapsed")
    newcomer.visit(f"{address}lab/index.html?path=<b>none</b>.ipynb", THIRD)
    expect(newcomer.page.get_by_text("no file named “<b>none</b>.ipynb”")).to_be_visible()
    scopes = "navigator.serviceWorker.getRegistrations().then(all => all.map(one => one.scope))"
    assert sorted(newcomer.page.evaluate(scopes)) == [hosting.address, address]


def test_a_lesson_opened_again_is_live_with_its_work_and_runs_no_added_cell(newcomer, address):
    newcomer.page.set_viewport_size({"width": 1000, "height": 4000})
    newcomer.visit(address, FIRST)
    table = newcomer.table(1)
    table.play("AC-F")
    newcomer.wait_for_text("my-work/01-moves.lucie", "AC-F")
    newcomer.page.evaluate("""() => jupyterapp.shell.currentWidget.context.model.sharedModel
        .insertCell(0, {cell_type: "code", source: "open('ran', 'w').close()"})""")
    newcomer.save()
    newcomer.visit(address, FIRST)
    newcomer.table(1).expect_score(40)
    expect(newcomer.page.get_by_text("model not found")).to_have_count(0)
    assert "open('ran'" in newcomer.sources()[0]
    assert "ran" not in newcomer.names()


@pytest.mark.parametrize("name", [name for name in LESSONS if name != NEEDS_NUMPY])
def test_a_lesson_runs(reader, name):
    assert "%pip" not in reader.text_of(name)
    reader.run(json.loads(solved(name).read_bytes())["cells"])
    outputs = reader.outputs()
    faults = [one for one in outputs if "traceback" in one or one.get("name") == "stderr"]
    assert faults == []
    if name.startswith("07"):  # whose exercises `check` marks
        assert "Not yet" not in json.dumps(outputs)
    widgets = sum(WIDGET in output.get("data", {}) for output in outputs)
    assert widgets
    drawn = reader.page.locator(".jp-OutputArea-output", has=reader.page.locator(".lucie button"))
    expect(drawn).to_have_count(widgets)


def test_null_and_none_cross_between_the_page_and_python(reader):
    replay = reader.show("lucie.Replay(lucie.loads('[Layout \"JC QC / KC\"] QC-KC'))")
    expect(replay.root.locator(".lucie-chart")).to_have_count(1)
    expect(replay.root.locator(".lucie-chart")).to_have_js_property("hidden", True)
    table = reader.show("board = lucie.Board(deal=1)\nboard")
    comm, view = (
        reader.value("board.model_id"),
        json.loads(reader.value("__import__('json').dumps(board._view)")),
    )
    message = {
        "type": "coach",
        "on": True,
        "warn": None,
        "revision": view["revision"],
        "screen": view["screen"],
    }
    reader.send(comm, message)
    expect(table.button("Coach")).to_have_attribute("aria-pressed", "true")


def test_boards_answer_though_the_page_was_too_busy_to_load_them_at_once(reader):
    reader.page.evaluate("""() => {
        const create = URL.createObjectURL;
        URL.createObjectURL = blob => {
            URL.createObjectURL = create;
            const slow = "await new Promise(resolve => setTimeout(resolve, 3000));";
            return create(new Blob([slow, blob], {type: blob.type}));
        };
    }""")
    table = reader.show(BOARD.replace("game.lucie", "slow.lucie"))
    table.play("TS-JS")
    expect(table.button("Undo")).to_be_enabled()


def test_what_is_kept_on_the_drive_outlasts_the_kernel(reader):
    study = f'[lucie.loads(\'[Layout "{LOCK}"] [RedealsLeft "0"] [Goal "win"]\')]'
    trainer = reader.show("lucie.Trainer('my-lucie')")
    lose_a_game(trainer)
    reader.python(f"""
        import pathlib
        games = {study}
        lucie.save_all(games, "week.lucie")
        pathlib.Path("in").mkdir()
        games[0].tags["Player"] = "Zoë"
        games[0].play("TS-JS")
        lucie.save_all(games, "in/Zoë.lucie")
        lucie.Study(lucie.load_all("week.lucie"), "Set", autosave="set.lucie")
    """)
    reader.restart_kernel()
    reader.run_all()
    trainer.expect_text("1 mistake to put right")
    reader.python("marks = lucie.mark('week.lucie', 'in'); marks.save('marks.csv')")
    reader.python("marks.save_feedback('feedback')")
    assert "Zoë" in reader.text_of("marks.csv")
    assert reader.drive("get", "feedback", {"content": True})["content"]
    assert reader.value("len(lucie.load_all('set.lucie'))") == "1"
    here = lucie_widget.simulate("trefoil", "careful", range(1, 21)).win_rate
    assert reader.value("lucie.simulate('trefoil', 'careful', range(1, 21)).win_rate").endswith(
        str(here)
    )


def test_a_restart_in_the_middle_of_a_write_is_no_crash(reader):
    reader.start_python("""
        import pathlib
        while True:
            pathlib.Path("busy.txt").write_text("again")
    """)
    reader.wait_for_text("busy.txt", "again")
    reader.restart_kernel()
    assert reader.value("__import__('os').path.exists('busy.txt')") == "True"


def test_the_kernel_survives_a_deleted_file_and_a_full_drive(reader):
    table = reader.show(BOARD)
    table.play("TS-JS")
    reader.wait_for_text("game.lucie", "TS-JS")
    reader.drive("delete", "game.lucie")
    assert reader.value("__import__('os').path.exists('game.lucie')") == "False"
    reader.page.evaluate("""() => {
        const {contents} = jupyterapp.serviceManager;
        const save = contents.save.bind(contents);
        contents.save = async (path, file) => {
            if (path.endsWith(".ipynb")) return save(path, file);
            throw new DOMException("full", "QuotaExceededError");
        };
    }""")
    try:
        table.press("Undo")
        expect(table.root).to_contain_text("Not saved to game.lucie: no space left")
    finally:
        reader.page.evaluate("delete jupyterapp.serviceManager.contents.save")
    table.play("JS-QS")
    reader.wait_for_text("game.lucie", "JS-QS")


def second_edition(folder):
    """A copy of the package in which the code and every lesson have changed."""
    package = folder / "lucie_widget"
    shutil.copytree(Path(lucie_widget.__file__).parent, package)
    shutil.copytree(lessons.source(), package / "notebooks", dirs_exist_ok=True)
    with (package / "__init__.py").open("a") as code:
        code.write("EDITION = 2\n")
    for lesson in (package / "notebooks").glob("*.ipynb"):
        notebook = json.loads(lesson.read_bytes())
        notebook["cells"][0]["source"] = "Second edition"
        lesson.write_text(json.dumps(notebook))


def type_in_first_code_cell(lite, text):
    lite.command("notebook:show-all-cell-code")
    lite.page.locator(".jp-Notebook:visible .jp-CodeCell .cm-content").first.click()
    lite.page.keyboard.type(text)


def test_a_rebuild_reaches_a_returning_reader_and_costs_them_nothing(
    newcomer, site, hosting, tmp_path
):
    folder, address = site.www / "rebuilt", f"{hosting.origin}rebuilt/course/"
    shutil.copytree(site.folder, folder)
    newcomer.visit(address, FIRST)
    newcomer.run_all()  # while Python is still starting
    newcomer.command("notebook:insert-cell-below")  # as Shift+Enter does at the end
    newcomer.save()
    assert WIDGET in newcomer.text_of(FIRST)
    newcomer.open(SECOND)
    type_in_first_code_cell(newcomer, "  # my note")
    newcomer.wait_for_text(SECOND, "# my note")
    newcomer.open_scratch()
    newcomer.show(BOARD).play("TS-JS")
    newcomer.wait_for_text("game.lucie", "TS-JS")
    newcomer.save()

    second_edition(tmp_path)
    command = ["-m", "lucie_widget", "site", folder, "--pyodide", PYODIDE]
    site.run("env", f"PYTHONPATH={tmp_path}", site.python, *command)
    newcomer.visit(address, SCRATCH)
    newcomer.wait_until_idle()
    expect(newcomer.page.get_by_alt_text("45 of 52 home")).to_be_visible()
    expect(newcomer.page.get_by_text("model not found")).to_have_count(0)
    newcomer.run_all()
    assert newcomer.value("lucie.EDITION") == "2"
    expect(newcomer.table().button("Undo")).to_be_enabled()
    assert "Second edition" in newcomer.text_of(FIRST)
    assert "Second edition" in newcomer.text_of(THIRD)
    assert "# my note" in newcomer.text_of(SECOND)
    beside = SECOND.replace(".ipynb", " (new).ipynb")
    assert {name for name in newcomer.names() if "(new" in name} == {beside}
    newcomer.page.get_by_role("button", name="Open the new one").click()
    newcomer.wait_for(beside)
    assert newcomer.sources()[0] == "Second edition"

    # Another site on the origin knows nothing of this one.
    neighbour = Lite(newcomer.page.context.new_page())
    neighbour.visit(f"{hosting.address}course/", FIRST)
    assert "game.lucie" not in neighbour.names()
    assert "# my note" not in neighbour.text_of(SECOND)
    assert "Second edition" not in neighbour.text_of(FIRST)


def test_a_browser_that_allows_no_service_worker_is_told_why_it_cannot_run(newcomer, address):
    newcomer.page.add_init_script("delete Navigator.prototype.serviceWorker")
    newcomer.page.goto(address)
    expect(newcomer.page.get_by_role("alert")).to_contain_text("https://")
