"""Explain, Show me, Practice and Learn from your mistakes."""

import math

import pytest

from lucie_widget import VARIANTS, Game, explain, find_puzzle, loads, solve
from lucie_widget.app.board import coaching
from lucie_widget.app.starting import start_board, start_puzzle
from tests.app.page import Clock, Page
from tests.coach.examples import LOCK


def test_explain_shows_each_beat_at_its_position_and_counts_as_a_hint():
    page = Page(start_board, "la-belle-lucie", 13)
    page.send("explain")
    told, pages = explain(Game(deal=13)), page["pages"]
    texts = [it.text for beat in told.beats for it in (beat, *beat.steps)]
    assert [*dict.fromkeys(it["text"] for it in pages)] == [*texts, "Every card is home."]
    tables = [*dict.fromkeys(tuple(it["frame"]["fans"]) for it in pages)]
    assert len(tables) == len(told.moves) + 1
    for shown in pages:
        green = [it for it in shown["frame"]["shapes"] if it["role"] == "better"]
        assert [it.get("number", 1) for it in green] == [*range(1, len(green) + 1)]
    page.send("back")
    assert (page.game.moves, page.game.tags["Hints"]) == ([], "1")


def test_a_board_that_hides_hints_explains_nothing():
    assert (
        Page(start_board, LOCK, hide=["hint"]).send("explain") == "This board does not offer that."
    )


def test_show_me_and_learn_point_at_the_real_choice():
    record = '[Deal "1"] 7D-8D AH-F 8C-9C'
    page = Page(start_board, loads(record), coach=True)
    page.send("show")
    assert any(it["text"].startswith("9♣ on 10♣") for it in page["pages"])
    page.send("back")
    assert (page.game.node.depth, page.game.tags["Hints"]) == (2, "1")
    page = Page(start_board, loads(record))
    page.send("review")
    page.send("learn")
    for move in page["moves"]:
        if move.endswith("-F"):
            page.play(move)
            assert page["outcome"] == "right"
            page.send("retry")
    while page["outcome"] != "solved":
        while not page.advised:
            page.send("hint")
        page.play(page.advised)
    assert page.game.node.move.target != "F"


def test_learn_keeps_its_place_and_ends_with_a_summary():
    layout = '[Layout "TS QS / KS / JS / TD QD / KD / JD"] [RedealsLeft "0"]'
    page = Page(start_board, loads(f"{layout} JS-QS JD-QD"))
    page.send("review")
    page.send("learn")
    page.play("JS-QS")
    page.send("retry")
    page.play("QS-KS")
    page.send("next")
    for kind in ("back", "back", "review", "learn"):
        page.send(kind)
    assert (page["title"], page["next"]) == ("Mistake 2 of 2", "See how you did")
    summary = "You put right 1 of 2 mistakes. Move 1: found in 2 tries. Move 2: still to find."
    assert (page.send("next"), page["mode"]) == (summary, "replay")


@pytest.mark.parametrize("variant", VARIANTS)
def test_practice_is_of_the_game_in_play_and_keeps_its_theme_and_level(variant, monkeypatch):
    monkeypatch.setattr("lucie_widget.app.screens.series.random_number", lambda: 1)
    page = Page(start_board, Game.from_layout("QC / KC", variant))
    page.send("practice")
    assert page.game.rules.name == variant
    page.send("next", theme="mixed", difficulty=1)
    page.send("back")
    page.send("practice")
    assert (page["title"], page["choice"]["theme"]) == ("Mixed practice", "mixed")


def test_the_board_plays_out_a_solved_puzzle_and_python_may_too():
    game = find_puzzle("empty-fan", 1, 3)
    page = Page(start_puzzle, game)
    for move in solve(game).moves:
        was_open = page["outcome"] != "solved"
        page.game.play(move)
        if was_open and page["outcome"] == "solved":
            assert page["playout"][-1]["status"] == "won"
    assert (page["outcome"], page["playout"], page.game.tags["Attempts"]) == ("solved", [], "1")


def test_the_coach_betters_an_unproved_answer_while_the_player_thinks(monkeypatch):
    monkeypatch.setattr(coaching, "SECONDS", 0)
    monkeypatch.setattr(coaching, "SECONDS_TO_THINK_ON", math.inf)
    game, clock = Game("shamrocks", 21), Clock()
    game.play(solve(game, seconds=math.inf).moves[0])
    page = Page(start_board, game, coach=True, clock=clock)
    clock.run()
    first, *_, last = [view["coach"] for view in page.views if view["coach"]["best"]]
    assert (first["best"].endswith(" or more"), first["verdict"]["grade"]) == (True, "unknown")
    assert (last["best"], last["verdict"]["grade"]) == ("52", "best")
