"""The README's animation; and the guide for programmers, with its cells run as written."""

from __future__ import annotations

import re

from playwright.sync_api import expect

from tests.browser.notebook import Notebook, write_notebook

from .positions import FOLDER
from .screenshots import save, save_animation, taken

_SHOWN = {"check": "Not yet", "search-tree": "Visit 1 of", "race": "The seed was"}


def animation(lab: Notebook) -> None:
    lab.page.set_viewport_size({"width": 1400, "height": 640})
    table = lab.show("lucie.Board(deal=13, coach=True, autosave='game.lucie')")
    table.expect_text("100%")
    frames = [(taken(table.root), 1500)]
    table.pick("TD")
    frames.append((taken(table.root), 1100))
    table.place("TD", "JD").click()
    table.expect_text("blunder")
    frames.append((taken(table.root), 5500))
    table.press("Take back")
    frames.append((taken(table.root), 1800))
    table.press("Explain")
    frames.append((taken(table.root), 2200))
    for _ in range(3):
        table.press("Next beat")
        frames.append((taken(table.root), 2200))
    save_animation("board", frames)


def program(lab: Notebook) -> None:
    guide = (FOLDER.parent / "guides" / "program.md").read_text(encoding="utf-8")
    cells = re.findall(r"```python\n(.*?)\n```", guide, re.DOTALL)
    lab.page.set_viewport_size({"width": 1300, "height": 1200})
    lab.open(write_notebook(lab.server.folder, cells))
    for index in range(len(cells)):
        lab.run_cell(index)
    outputs = lab.page.locator(".jp-OutputArea-output")
    expect(outputs.filter(has_text="Traceback")).to_have_count(0)
    for name, words in _SHOWN.items():
        save(name, taken(outputs.filter(has_text=words).first))
