"""Start JupyterLab on the first lesson, for someone who has never seen it."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .lessons import FIRST_LESSON, starting_cells

# Its offer of Jupyter's news would lie on the board's buttons.
_PAGE: dict[str, object] = {
    "disabledExtensions": {"@jupyterlab/apputils-extension:announcements": True}
}


def serve(folder: Path) -> int:
    """Returns JupyterLab's exit code. The user's own settings are read, and none is changed."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # as in a container
    command = [sys.executable, "-m", "jupyterlab", *["--allow-root"] * is_root]
    # Given so, and not as a file to open, the addresses that it prints lead to the lesson too.
    command.append(f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}")
    with TemporaryDirectory() as settings:
        page = Path(settings, "labconfig", "page_config.json")
        page.parent.mkdir()
        cells = {"lucieLessonCells": json.dumps(starting_cells())}  # for `js/src/lab/`
        page.write_text(json.dumps(_PAGE | cells), encoding="utf-8")
        paths = filter(None, (os.environ.get("JUPYTER_CONFIG_PATH"), settings))
        environment = {**os.environ, "JUPYTER_CONFIG_PATH": os.pathsep.join(paths)}
        with subprocess.Popen(command, cwd=folder, env=environment) as server:
            while True:
                try:
                    return server.wait()
                except KeyboardInterrupt:  # JupyterLab hears it too, and asks before it stops
                    continue
