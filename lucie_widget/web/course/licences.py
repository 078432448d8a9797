"""The licences of what the course ships."""

from __future__ import annotations

import json
from importlib.metadata import Distribution
from pathlib import Path

from ..distributions import installed, licence_of
from .packages import KERNEL


def gather(distributions: list[Distribution], built: Path) -> list[tuple[str, str]]:
    """Of the Python packages, of JupyterLite, and of the scripts bundled in the `built` folder."""
    lite = [installed(name) for name in ("jupyterlite-core", KERNEL)]
    found = {f"{one.name} {one.version}": licence_of(one) for one in (*distributions, *lite)}
    jupyters = licence_of(installed("jupyter-core"))
    for listing in sorted(built.rglob("third-party-licenses.json")):
        for script in json.loads(listing.read_bytes())["packages"]:
            name, text = script["name"], script["extractedText"]
            if not text:  # Project Jupyter's own scripts come with only the name of its licence
                text = jupyters if name.startswith(("@jupyter", "@lumino")) else script["licenseId"]
            found.setdefault(f"{name} {script['versionInfo']}", text)
    return sorted(found.items(), key=lambda entry: entry[0].lower())
