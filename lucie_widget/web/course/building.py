"""Write the site's `course/` folder. What runs in the browser is in `js/src/course/`."""

from __future__ import annotations

import hashlib
import json
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ...course import lessons
from ...formats.pictures.assets import asset
from ...model.errors import LucieError
from .settings import SETTINGS

_TOOLS = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "packaging")
# These fetch a Pyodide and wheels, which are in hand already.
_UNWANTED_ADDONS = [f"jupyterlite-pyodide-kernel-{name}" for name in ("lock", "piplite", "pyodide")]


def check_tools() -> None:
    if missing := [tool.replace("_", "-") for tool in _TOOLS if not find_spec(tool)]:
        raise LucieError(
            f"the course needs {', '.join(missing)}. In Lucie's folder run "
            'pip install ".[site]", or leave the course out with --no-course'
        )


def build_course(target: Path, pyodide: Path) -> list[tuple[str, str]]:
    """It will run on the site's copy of `pyodide`. Returns the name and licence of each part."""
    check_tools()
    from . import licences, packages  # they need the tools

    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    needed = packages.needed(python=lock["info"]["python"])
    with TemporaryDirectory() as scratch:
        work = Path(scratch)
        extensions = [*packages.extensions(needed), _write_extension(work / "extension")]
        _run_jupyterlite(work, target.absolute(), extensions)
    texts = {
        file.relative_to(lessons.source()).as_posix(): file.read_text(encoding="utf-8")
        for file in lessons.files()
    }
    _give_boards_time(target / "extensions" / "anywidget")
    _write_json(
        target / "lessons.json",
        {"first": lessons.FIRST_LESSON, "files": texts, "cells": lessons.starting_cells()},
    )
    _write_text(target / "lucie-service-worker.js", asset("course/service-worker.js"))
    _write_text(target / "python.js", asset("course/python.js"))
    (target / "packages.zip").write_bytes(packages.packed(needed, texts))
    return licences.gather(needed, target)


def _write_extension(folder: Path) -> Path:
    code = asset("course/extension.js")
    entry = f"extension.{hashlib.sha256(code.encode()).hexdigest()[:16]}.js"
    folder.mkdir()
    _write_text(folder / entry, code)
    build = {"load": entry, "extension": "./extension"}
    package = {"name": "lucie-course", "version": "1.0.0", "jupyterlab": {"_build": build}}
    _write_json(folder / "package.json", package)
    return folder


def _run_jupyterlite(work: Path, target: Path, extensions: list[Path]) -> None:
    build = {
        "apps": ["lab"],
        "disable_addons": [*_UNWANTED_ADDONS, "archive", "report"],
        "federated_extensions": [str(folder) for folder in extensions],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(target),
    }
    folder = work / "lite"
    folder.mkdir()
    _write_json(folder / "jupyter_lite_config.json", {"LiteBuildConfig": build})
    _write_json(folder / "jupyter-lite.json", {"jupyter-config-data": SETTINGS})
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if run.returncode:
        raise LucieError(f"JupyterLite could not build the course:\n{run.stderr[-2000:]}")


def _give_boards_time(anywidget: Path) -> None:
    """anywidget gives up on a widget after 2 seconds, which Run All can pass on a slow laptop."""
    for script in anywidget.rglob("*.js"):
        code = script.read_bytes()
        script.write_bytes(re.sub(rb"(AbortSignal\.timeout\()(2000|2e3)\)", rb"\g<1>3e5)", code))


def _write_json(path: Path, value: object) -> None:
    _write_text(path, json.dumps(value, ensure_ascii=False))


def _write_text(path: Path, text: str) -> None:
    path.write_bytes(text.encode())
