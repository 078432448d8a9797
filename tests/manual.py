"""The manual's pages, and the code in them."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
}


def blocks(page, languages="python|pycon"):
    return re.findall(rf"```({languages})\n(.*?)```", PAGES[page], re.DOTALL)


def recipe(words):
    (code,) = (code for _, code in blocks("docs/architecture.md") if words in code)
    return code
