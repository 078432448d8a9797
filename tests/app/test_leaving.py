"""Leaving a game loses nothing, and typed cards that look like a slip are asked about."""

import pytest

from lucie_widget import Game, loads
from lucie_widget.app.starting import start_board, start_replay
from tests.app.page import Page
from tests.generate import at

DEAL = [" ".join(map(str, fan)) for fan in Game(deal=1).position.fans]


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("new", {}), ("new", {"variant": "trefoil"}), ("open", {"text": '[Deal "5"]'})],
)
def test_there_is_a_way_back_from_a_new_game(kind, fields):
    page = Page(start_board, "la-belle-lucie", 1, autosave="f")
    page.play("7D-8D")
    page.send("write", step=page["step"]["id"], comment="Mine.")
    assert page.send(kind, **fields) == "The game that you left is kept under New game."
    ((number, name),) = page.menus["earlier"]
    assert name == "La Belle Lucie, Deal 1, 1 move"
    page.send("reopen", game=number)
    assert (page["step"]["comment"], page.menus["earlier"], page.store.names()) == (
        "Mine.",
        [],
        ["f"],
    )


def test_moves_tried_in_a_replay_are_there_the_next_time():
    page = Page(start_replay, loads('[Deal "1"] 7D-8D'))
    page.send("play-from", step=0)
    assert page.send("back") == ""
    page.send("play-from", step=0)
    page.play("TH-JH")
    page.send("write", step=page["step"]["id"], comment="Mine.")
    assert "Your moves are kept" in page.send("back")
    assert len(page.scoresheet["steps"]) == 2
    page.send("play-from", step=0)
    assert [step["comment"] for step in page.scoresheet["steps"]] == ["", "", "Mine."]


def test_moves_tried_in_a_review_outlast_it():
    page = Page(start_board, "la-belle-lucie", 1)
    page.play("7D-8D")
    page.send("review")
    page.send("play-from", step=0)
    page.play("TH-JH")
    page.send("back")
    page.send("back")
    page.send("reopen", game=page.menus["earlier"][0][0])
    assert str(page.game.node.move) == "TH-JH"


@pytest.mark.parametrize(
    ("lines", "doubt"),
    [
        ([" ".join(DEAL[:2]), *DEAL[2:]], "Fan 1 has 6 cards (J♦ K♠ 4♠ 2♦ 9♦ 10♥)"),
        ([line.replace("AS ", "") for line in DEAL], "A♠ is left out, and would start home"),
    ],
)
def test_an_odd_opening_is_asked_about(lines, doubt):
    page, text = Page(start_board, "trefoil", 1), "\n".join(lines)
    assert page.send("open", text=text, variant="la-belle-lucie").startswith(doubt)
    assert (page["needsConfirming"], page.game.deal) == (True, 1)
    assert page.send("open", text=text, variant="la-belle-lucie", sure=True) == ""
    assert page.game.position == Game.from_layout(text).position


@pytest.mark.parametrize("text", ["\n".join(DEAL), "9C KC QC JC TC", '[Layout "KC 9C TC QC JC"]'])
def test_a_whole_deal_a_game_under_way_and_a_record_are_not(text):
    assert Page(start_board, "la-belle-lucie").send("open", text=text) == ""


@pytest.mark.parametrize(
    ("layout", "doubt"),
    [
        ("8C 9C TC JC QC KC / KD", "Fan 1 has 6 cards"),
        ("8C 9C / TC JC QC / KC KD", "Fan 1 has 2 cards"),
    ],
)
def test_a_redeal_that_is_not_in_threes_is_asked_about(layout, doubt):
    page = Page(start_board, at("8C 9C TC / JC QC KC / KD"))
    assert page.send("redeal", layout=layout).startswith(doubt)
    assert (page["needsConfirming"], page.game.moves) == (True, [])
    assert page.send("redeal", layout=layout, sure=True) == ""
    assert str(page.game.position) == layout


def test_a_missing_card_is_an_error_and_no_doubt():
    page = Page(start_board, at("8C 9C TC / JC QC KC / KD"))
    assert "K♦ is missing" in page.send("redeal", layout="8C 9C TC JC QC KC")
    assert not page["needsConfirming"]


def test_a_redeal_asks_how_the_cards_fell_wherever_they_may_be_real():
    assert Page(start_board, Game.from_layout("QC KC"))["realCards"]
    page = Page(start_board, "la-belle-lucie", 1, autosave="f")
    assert not page["realCards"]
    page.send("redeal", layout=str(Game(deal=2).position))
    assert Page(start_board, "la-belle-lucie", autosave="f", store=page.store)["realCards"]


@pytest.mark.parametrize(
    ("position", "card", "reason"),
    [
        (Game("shamrocks", 1).position, "8D", "the fans of 7♦ and 9♣ are full"),
        (at("TC QC KC / 9C JC", "super-flower-garden"), "KC", "none is on top of a fan"),
        (at("QC KC / TC JC"), "JC", "it goes only on Q♣, which is covered"),
    ],
)
def test_a_card_with_no_move_gets_the_true_reason(position, card, reason):
    assert reason in Page(start_board, position).send("why-not", about=card)
