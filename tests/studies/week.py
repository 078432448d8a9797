"""A study of six chapters, and a page on which to work it."""

import io
import re
import zipfile
from pathlib import Path

from lucie_widget import load_all, solve
from lucie_widget.app.study.opening import start_study
from tests.app.page import Page

WEEK = Path(__file__).parent / "data" / "week1.lucie"


def homework(games=None, **options):
    return Page(start_study, games or load_all(WEEK), hand_in=True, **options)


def solve_on(page):
    for move in solve(page.game).moves:
        if page.view.get("outcome") != "solved":
            page.play(move)


def do(page, chapter):
    """Work a chapter with no error."""
    page.send("chapter", chapter=chapter)
    if chapter in (2, 3):
        page.send("answer", answer={2: "KC QC", 3: "1"}[chapter])
    elif chapter == 5:
        page.play("QD-KD")
        page.send("next")
        page.play("QH-F")
    else:
        solve_on(page)


def handed_in(page, name):
    page.send("hand-in", name=name)
    return page.files[-1]["text"]


def work(name, *chapters):
    page = homework()
    for chapter in chapters:
        do(page, chapter)
    return handed_in(page, name)


def with_id(text, id):
    """With an empty id, it is a hand-in of a release that gave none."""
    return re.sub(r'\[HandIn "\w+"\]\n', f'[HandIn "{id}"]\n' if id else "", text)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def cells(marks, player):
    return [
        (row["status"], row["wrong_moves"], row["hints"], row["points"])
        for row in marks.rows
        if row["player"] == player and row["chapter"]
    ]
