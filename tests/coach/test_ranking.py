import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lucie_widget import Game, features, judge, rank_moves, review, win_chance
from lucie_widget.app.starting import start_board, start_puzzle, start_replay
from lucie_widget.coach.reviews.review import mistakes
from tests.app.page import Page
from tests.coach.truth import POSITIONS, untrue
from tests.generate import at

COVER = at("8D 9D KD / JS TD JD / QS KH QD / KC KS", redeals_left=1)


def test_a_safe_move_that_costs_is_good_and_says_what_was_to_be_had():
    cover, safe = rank_moves(COVER)
    assert [(str(it.move), it.grade) for it in (cover, safe)] == [
        ("JD-QD", "best"),
        ("QD-KD", "good"),
    ]
    assert safe.reason.endswith("a win chance of about 38% in place of about 8%.")
    assert safe.chance_lost == pytest.approx(0.3, abs=0.01)
    assert untrue(safe.explanation.beats) == []
    game = Game.from_position(COVER)
    game.play("QD-KD")
    assert mistakes(review(game)) == []


@pytest.mark.parametrize("kind", ["la-belle-lucie", "the-fan", "three-shuffles", "shamrocks"])
@settings(max_examples=12)
@given(data=st.data())
def test_every_move_is_ranked_as_it_is_judged(kind, data):
    position = data.draw(POSITIONS[kind])
    ranked = rank_moves(position, math.inf)
    assert sorted(map(str, (it.move for it in ranked))) == sorted(map(str, position.legal_moves()))
    assert [it.grade for it in ranked] == [
        judge(position, it.move, math.inf).grade for it in ranked
    ]
    chances = [win_chance(position.after(it.move), math.inf).value for it in ranked]
    assert chances[:1] == sorted(chances)[-1:]


def test_with_no_time_a_move_has_a_proved_range():
    ranked = rank_moves(Game("shamrocks", 26), seconds=0)
    assert "unknown" in {verdict.grade for verdict in ranked}
    assert " to 52 home</td>" in ranked._repr_html_()


def test_the_panel_counts_as_a_hint_and_goes_with_the_coach():
    page = Page(start_board, COVER, None, False, None)
    assert page["ranked"] is None
    page.send("rank", on=True)
    assert [(row["move"], row["worth"]) for row in page["ranked"]] == [
        ("JD-QD", "about 38%"),
        ("QD-KD", "about 8%"),
    ]
    assert page.game.tags["Hints"] == "1"
    page.send("coach", on=False)
    assert page["ranked"] is None


@pytest.mark.parametrize("control", ["coach", "hint"])
def test_a_board_that_hides_help_ranks_nothing(control):
    page = Page(start_board, COVER, None, False, None, hide=[control])
    assert "does not offer" in page.send("rank", on=True)


def test_a_replay_ranks_the_step_shown_and_a_new_move_is_tried_on_a_board():
    game = Game.from_position(COVER)
    game.play("QD-KD")
    page = Page(start_replay, game, 0)
    page.send("rank", on=True)
    page.send("at", step=1, by="me")
    assert {row["move"] for row in page["ranked"]} == {"KH-F", "JD-QD"}
    page.send("play-from", step=0, move="JD-QD")
    assert (page["mode"], page.game.position) == ("play", COVER.after("JD-QD"))


@given(POSITIONS["la-belle-lucie"])
def test_no_safe_move_is_a_fault_and_each_is_priced_truly(position):
    for move in features(position).safe_moves:
        verdict = judge(position, move, math.inf)
        lost = (
            win_chance(position, math.inf).value - win_chance(position.after(move), math.inf).value
        )
        assert (verdict.grade, verdict.chance_lost) == ("good" if lost else "best", lost)


def test_a_safe_move_is_never_a_wrong_move_in_a_puzzle():
    page = Page(start_puzzle, COVER, "redeal")
    page.play("QD-KD")
    assert (page["outcome"], page["mark"]["wrong"]) == ("right", 0)
    assert "38%" in page["reply"]
