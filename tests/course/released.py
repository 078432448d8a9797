"""The code cells of each lesson, in each release that changed them."""

import json
from pathlib import Path

_DATA = Path(__file__).parents[1] / "release" / "data"

RELEASED = {}
for release, file in {"81f4217": "lessons.json", "5e41b1d": "lessons-5e41b1d.json"}.items():
    for name, cells in json.loads((_DATA / file).read_text(encoding="utf-8")).items():
        RELEASED.setdefault(name, {})[release] = cells
