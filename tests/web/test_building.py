"""What `lucie site` refuses, and what a rebuild leaves alone. The browser tests build for real."""

import json
import shutil
import subprocess
import sys
import threading
import urllib.request
from pathlib import Path

import pytest

from lucie_widget import LucieError
from lucie_widget.cli import main
from lucie_widget.web import payload, runtime
from lucie_widget.web.course import building
from lucie_widget.web.folder import replace_site
from lucie_widget.web.serving import server_for
from tests.studies.week import WEEK

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "js" / "node_modules" / "pyodide"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    """An empty folder, on a machine with no Node."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)


def contents(folder):
    files = (file for file in Path(folder).rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def rebuild(files):
    shutil.rmtree("built", ignore_errors=True)
    write({f"built/{name}": text for name, text in files.items()})
    replace_site(Path("site"), Path("built"))


@pytest.mark.parametrize(
    ("files", "arguments", "cause"),
    [
        ({"site/index.html": "mine"}, [], "not made by `lucie site`"),
        ({"site/.lucie-site": "{", "site/a": ""}, [], "not made by `lucie site`"),
        ({"site": "mine"}, [], "site is a file"),
        ({}, [], "Install Node.js, which has npm"),
        ({}, ["--pyodide", "nowhere"], "names a folder"),
        ({"p/pyodide.mjs": ""}, ["--pyodide", "p"], "has no pyodide.asm.mjs"),
        ({}, ["gone.lucie"], "gone.lucie: no such file"),
        ({}, ["--pyodide", "p", "gone.lucie"], "gone.lucie: no such file"),
        ({"w.lucie": "[Deal"}, ["w.lucie"], "w.lucie, line 1"),
        ({"w.lucie": '[Goal "win"] [Layout "QC KC"] [RedealsLeft "0"]'}, ["w.lucie"], "chapter 1"),
        ({"a/w.lucie": "", "b/W.txt": ""}, ["a/w.lucie", "b/W.txt"], "would share one page"),
        ({" .lucie": ""}, [" .lucie"], "cannot lend its name"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(files, arguments, cause, capsys):
    write(files)
    assert main(["site", "site", *arguments, "--no-course"]) == 1
    assert cause in capsys.readouterr().err
    assert contents(".") == files


def test_a_study_in_the_place_of_the_folder_is_refused(capsys):
    assert main(["site", str(WEEK)]) == 1
    assert "name the site's folder first" in capsys.readouterr().err


def test_a_missing_extra_is_named(capsys, monkeypatch):
    monkeypatch.setattr(building, "find_spec", lambda _: None)
    assert main(["site", "site"]) == 1
    assert 'pip install ".[site]"' in capsys.readouterr().err


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("raise SystemExit('no network')", r"could not fetch Pyodide \(no network\)"),
        (f"open('pyodide-{runtime.VERSION}.tgz', 'w')", "not the published Pyodide"),
    ],
)
def test_what_npm_fails_to_fetch_is_not_used(script, cause, tmp_path):
    write({"bin/npm": f"#!{sys.executable}\n{script}"})
    Path("bin/npm").chmod(0o755)
    with pytest.raises(LucieError, match=cause):
        runtime.fetched(tmp_path)


def test_the_builder_and_the_front_end_pin_one_pyodide_and_another_is_refused():
    locked = json.loads((ROOT / "js" / "package-lock.json").read_bytes())["packages"]
    pinned = [locked["node_modules/pyodide"][part] for part in ("version", "integrity")]
    assert pinned == [runtime.VERSION, f"sha512-{runtime.INTEGRITY}"]
    shutil.copytree(PYODIDE, "download/pyodide")
    loader = runtime.found_in(Path("download")) / "pyodide.mjs"
    loader.write_bytes(loader.read_bytes().replace(runtime.VERSION.encode(), b"0.29.0"))
    with pytest.raises(LucieError, match="another version"):
        runtime.found_in(Path("download"))


def test_a_rebuild_removes_its_own_old_files_and_no_others():
    rebuild({"index.html": "old", "app/1/a.js": "", "study/a/index.html": ""})
    mine = {"CNAME": "school.example", ".git/HEAD": "", "study/a/notes.txt": "mine"}
    write({f"site/{name}": text for name, text in mine.items()} | {"outside": ""})
    receipt = Path("site/.lucie-site")
    receipt.write_text(json.dumps([*json.loads(receipt.read_text()), "../outside"]))
    new = {"index.html": "new", "app/2/a.js": ""}
    rebuild(new)
    assert contents("site") == mine | new | {".lucie-site": receipt.read_text()}
    assert not Path("site/app/1").exists()
    assert Path("outside").exists()
    with pytest.raises(LucieError, match=r"notes\.txt was not made by"):
        rebuild({"index.html": "newer", "study/a/notes.txt": ""})
    assert contents("site").items() >= (mine | new).items()


def test_it_is_served_on_loopback_with_the_types_that_browsers_need():
    write({"site/a.wasm": ""})
    with server_for(Path("site")) as server, server_for(Path("site")) as second:
        assert {server.server_address[0], second.server_address[0]} == {"127.0.0.1"}
        threading.Thread(target=second.handle_request).start()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://127.0.0.1:{second.server_port}/a.wasm") as response:
            assert response.headers["Content-Type"] == "application/wasm"


def test_the_worker_imports_nothing_that_is_left_out_of_its_python():
    for name, data in payload.sources(PYODIDE).lucie.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(data)
    every_module = """
import pkgutil, sys, fsrs, lucie_widget
for module in pkgutil.walk_packages(lucie_widget.__path__, "lucie_widget."):
    if module.name != "lucie_widget.__main__":
        __import__(module.name)
print(*sys.modules)"""
    command = [sys.executable, "-E", "-S", "-c", every_module]
    imported = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()
    assert "lucie_widget.web.worker.teachers" in imported
    assert payload.UNUSED_STDLIB.isdisjoint(imported)
