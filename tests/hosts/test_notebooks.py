"""A move in each of the other hosts, and from each way of installing."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lucie_widget.course import lessons
from tests.browser.notebook import Notebook, write_notebook
from tests.browser.servers import Server
from tests.browser.table import Table
from tests.browser.test_records import RECORD, comment_of

ROOT = Path(__file__).parents[2]
BOARD = "lucie.Board(deal=1, coach=True)"
SHOW_EACH = """
from IPython import InteractiveShell
from IPython.display import display
from IPython.utils.capture import capture_output
import lucie_widget as lucie

InteractiveShell.instance()
for widget in (lucie.Board(), lucie.Study([lucie.Game()]), lucie.Trainer()):
    with capture_output() as shown:
        display(widget)
    print(*sorted(shown.outputs[0].data))
"""
MARIMO_APP = f"""import marimo
app = marimo.App()

@app.cell
def _():
    import lucie_widget as lucie
    {BOARD}
    return
"""


def play_a_move(table):
    """Only Python can give the verdict, and it does so from its event loop."""
    table.play("TH-JH")
    expect(table.root.locator(".lucie-verdict")).to_contain_text("10♥ on J♥: blunder")


def test_notebook_7(page, tmp_path):
    with Server.jupyter(tmp_path, "notebook") as server:
        play_a_move(Notebook(page, server, "notebooks").show(BOARD))


def test_voila(page, tmp_path):
    name = write_notebook(tmp_path / "notebooks", [BOARD])
    options = ["--no-browser", "--Voila.ip=127.0.0.1", "--port={port}"]
    with Server(tmp_path, ["voila", name, *options]) as server:
        page.goto(server.url)
        play_a_move(Table(page))


def test_marimo(page, tmp_path):
    options = ["--headless", "--host=127.0.0.1", "--port={port}", "--no-token"]
    (tmp_path / "app.py").write_text(MARIMO_APP)
    with Server(tmp_path, ["marimo", "run", str(tmp_path / "app.py"), *options]) as server:
        page.goto(server.url)
        play_a_move(Table(page))


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree, as a commit of its own."""
    copy = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for command in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "Snapshot"]):
        run("git", *command, cwd=copy)
    return copy


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_a_clean_install_with_no_node_shows_a_working_board(page, tmp_path, repository, route):
    wanted = f"git+{repository.as_uri()}"
    if route == "wheel":
        run(sys.executable, "-m", "build", "--installer", "uv", "--outdir", tmp_path, repository)
        (wanted,) = tmp_path.glob("*-py3-none-any.whl")
    programs = tmp_path / "env" / "bin"
    run(sys.executable, "-m", "venv", programs.parent)
    run(sys.executable, "-m", "uv", "pip", "install", "-q", "-p", programs.parent, "jupyterlab")
    for tool in ("git", "uname"):
        (programs / tool).symlink_to(shutil.which(tool))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(programs))
        patch.chdir(tmp_path)
        run("pip", "install", "--quiet", "--no-compile", wanted)
        run("lucie", "course", "lessons", "--no-open")
        with Server.jupyter(tmp_path, python=str(programs / "python")) as server:
            lab = Notebook(page, server)
            play_a_move(lab.show(BOARD))
            assert lab.value("lucie.__file__").startswith(str(tmp_path))
    names = [file.relative_to(lessons.source()) for file in lessons.files()]
    assert [name for name in names if not (tmp_path / "lessons" / name).exists()] == []


def test_a_board_has_its_picture_under_colabs_pinned_versions(tmp_path):
    python, uv = tmp_path / "bin" / "python", [sys.executable, "-m", "uv"]
    run(*uv, "venv", "-q", "-p", sys.executable, tmp_path)
    run(*uv, "pip", "install", "-q", "-p", python, "traitlets==5.7.1", "ipywidgets==7.7.1", ROOT)
    shown = run(python, "-c", SHOW_EACH, cwd=tmp_path)
    assert shown.count("application/vnd.jupyter.widget-view+json text/html") == 3


def test_a_replay_steps_in_a_notebook_reopened_with_saved_state(page, server):
    lab = Notebook(page, server)
    manager = "@jupyter-widgets/jupyterlab-manager/plugin"
    lab.server.configure(manager, {"saveState": True})
    try:
        lab.show(f"lucie.Replay(lucie.loads({RECORD!r}))")
        name = lab.save()
        lab.page.goto("about:blank")
        lab.server.end_sessions()
        lab.open(name)
    finally:
        lab.server.configure(manager, {})
    table = lab.table()
    table.press("Next")
    expect(comment_of(table)).to_contain_text("Always look for these.")
    assert lab.value("'lucie' in dir()") == "False"
