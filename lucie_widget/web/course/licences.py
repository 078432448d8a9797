"""The licences of what the course ships."""

from __future__ import annotations

import json
import re
from importlib import metadata
from importlib.metadata import Distribution
from pathlib import Path

from .packages import KERNEL

_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)


def gather(distributions: list[Distribution], built: Path) -> list[tuple[str, str]]:
    """Of the Python packages, of JupyterLite, and of the scripts bundled in the `built` folder."""
    lite = [metadata.distribution(name) for name in ("jupyterlite-core", KERNEL)]
    found = {f"{one.name} {one.version}": _licence_of(one) for one in (*distributions, *lite)}
    jupyters = _licence_of(metadata.distribution("jupyter-core"))
    for listing in sorted(built.rglob("third-party-licenses.json")):
        for script in json.loads(listing.read_bytes())["packages"]:
            name, text = script["name"], script["extractedText"]
            if not text:  # Project Jupyter's own scripts come with only the name of its licence
                text = jupyters if name.startswith(("@jupyter", "@lumino")) else script["licenseId"]
            found.setdefault(f"{name} {script['versionInfo']}", text)
    return sorted(found.items(), key=lambda entry: entry[0].lower())


def _licence_of(distribution: Distribution) -> str:
    """Its text, or else its name."""
    texts = [
        file.read_binary().decode(errors="replace")
        for file in distribution.files or ()
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.match(file.name)
    ]
    fields = distribution.metadata
    names = fields.get_all("License-Expression") or fields.get_all("License") or []
    return "\n\n".join(texts or names)
