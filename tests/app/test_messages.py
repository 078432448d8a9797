"""Whatever the page sends, the board answers, and a refusal changes nothing."""

import base64
from collections import Counter
from dataclasses import fields
from random import Random

import pytest

from lucie_widget import loads, review
from lucie_widget.app.protocol.parsing import KINDS
from lucie_widget.app.starting import start_board, start_puzzle, start_replay
from lucie_widget.app.study.opening import start_study
from lucie_widget.training.history.journal import Journal
from lucie_widget.training.history.outcomes import identity, tries_in
from tests.app.page import Page
from tests.coach.examples import LOCK
from tests.generate import at
from tests.history.learner import Learner, lost

JUNK = [None, True, -1, 10**30, 1.5, "", "\0", "\ud800", "<b>", "9" * 5000, "-", "*", [{}], {}]
TEXTS = ["KC 9S QS / KS KD TS / JS", "JC QC / KC", "QC\nKX", '[Layout "QC / KC"] QC-F {Good.}']
LIKELY = {
    "layout": [None, *TEXTS],
    "text": TEXTS,
    "file": [base64.b64encode(text.encode()).decode() for text in TEXTS],
    "about": ["9S", "*9S", "KC-F", "JS"],
    "variant": ["", "trefoil", "klondike"],
    "deal": ["1", "0"],
    "glyph": ["!", "???"],
    "shape": ["arrow", "mark"],
    "value": ["JS-QS", "JS"],
    "kind": ["lucie", "html", "svg", "link"],
    "theme": ["lock"],
    "winnable": [False],
    "game": [0],
    "answer": ["1", "2"],
    "chapter": [1, 2],
    "to": [1],
    "name": ["Ada", "picked"],
    "mode": ["play"],
    "goal": ["win", "chance"],
    "allow": [""],
    "tab": ["today", "play", "practice", "progress"],
    "errand": ["deal", "mistakes", "puzzles"],
    "past": [identity(lost())],
    "isLast": [False],  # the last piece is always answered with a notice
    "seconds": [1_800_000_000],
}
BY_TYPE = {"bool": [True, False], "int": [0, 1, 2], "str": ["Some words."]}


def first_pages():
    coached = Page(start_board, LOCK, coach=True)
    coached.play("JS-QS")
    boards = [Page(start_board, at(layout)) for layout in ("JC QC / KC", "QC KC / KD", "KC QC")]
    boards[-1].send("new", deal="1")
    others = Page(start_puzzle, LOCK, "win"), Page(start_replay, review(coached.game))
    guess = loads('[Mode "guess"] [Layout "JC QC / KC"] QC-KC! JC-F')
    question = loads('[Goal "choose Yes | *No"] [Layout "KC"]')
    studies = (
        Page(start_study, [guess, question]),
        Page(start_study, [question], hand_in=True, autosave="work"),
    )
    return coached, *boards, *others, *studies


def trainer_pages(name):
    today, progress = Learner(), Learner()
    Journal(progress.store).keep(*tries_in(lost()))
    progress.tab("progress")
    pages = today, progress
    return tuple(page for page in pages if KINDS[name] in page.session.screens[-1].handlers)


def message(page, chance, name=None):
    takers = filter(None, [page.session.screens[-1], page.session.study])
    offered = [name for taker in takers for name, kind in KINDS.items() if kind in taker.handlers]
    junk_share = 0 if name else 0.15
    name = name or chance.choice(offered + ["move"] * 5 if chance.random() < 0.9 else [*KINDS])
    likely = LIKELY | {"move": page.view.get("moves") or ["KC-F"]}
    if name == "lesson":
        likely["file"] = ["01-play.ipynb"]
    if name == "whose":
        likely["file"] = [""]
    if name == "link":
        likely["kind"] = ["deal", "game"]
    if "variants" in page.view:
        likely["variant"] = [*dict(page["variants"])]
    return name, {
        field.name: chance.choice(
            JUNK
            if chance.random() < junk_share
            else likely.get(field.name) or next(v for t, v in BY_TYPE.items() if t in field.type)
        )
        for field in fields(KINDS[name])
    }


@pytest.mark.thorough
def test_every_message_is_answered_and_a_refused_one_changes_nothing(monkeypatch):
    monkeypatch.setattr("lucie_widget.app.board.own_rules._ENOUGH_GAMES", 5)
    chance, taken = Random(1), Counter()
    for first, page in [
        (name, page) for name in KINDS for page in first_pages() + trainer_pages(name)
    ]:
        for turn in range(10):
            name, content = message(page, chance, None if turn else first)
            before, record, screen = page.game, page.game.dumps(), page["screen"]
            notice = page.send(name, id="asked", **content)
            assert page["ack"] == "asked"
            assert "fault in Lucie" not in notice, (name, content)
            if notice and page["screen"] == screen:
                assert (page.game, page.game.dumps()) == (before, record), (name, content)
            else:
                taken[name] += 1
            page.send("ping")
        page.session.close()
    assert KINDS.keys() - taken.keys() <= {"why-not"}  # which is always answered with a notice


@pytest.mark.parametrize("content", [*JUNK, {"type": "move"}, {"type": ["move"], "id": 3}])
def test_what_is_no_message_changes_nothing(content):
    page = Page(start_board, LOCK)
    page.post(content)
    assert (page.game.moves, page["step"]["depth"]) == ([], 0)
    assert "fault" not in page["notice"]
