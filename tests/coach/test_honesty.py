"""Cases where the coach once said more than it had proved."""

import math

import pytest

from benchmarks import soundness
from lucie_widget import Game, find_puzzle, judge, review
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.coach.grades import is_fault
from lucie_widget.training.exercises.kinds import exercise_for
from lucie_widget.training.puzzles.old_seeds import THEMES
from tests.generate import at, house


def test_a_move_that_must_wait_is_named_with_what_comes_before_it():
    game = Game(deal=1)
    assert judge(game, "9C-TC").grade == "blunder"
    verdict = judge(game, "8C-9C")
    assert verdict.theme == "order"
    assert [*map(str, verdict.explanation.moves)].index("9C-TC") > 0


def test_no_move_recommended_in_random_games_is_a_fault():
    checks = list(soundness.in_random_games([6, 7, 8, 9, 12, 13, 14, 17, 18]))
    assert len(checks) > 20
    assert [check for check in checks if check[2]] == []


@pytest.mark.parametrize("theme", THEMES)
def test_no_move_recommended_in_a_puzzle_is_refused(theme):
    checks = list(soundness.in_puzzle(find_puzzle(theme, 1, 16)))
    assert checks
    assert [check for check in checks if check[2]] == []


def test_a_stated_cause_accounts_for_most_of_the_difference():
    reason = judge(
        at("KD KS TS / 8H JH TH / 9H QH QS / 9S 8S JS / KH", redeals_left=1), "JS-QS"
    ).reason
    assert "All 6 would be hearts" in reason
    assert "short fan" not in reason


def test_a_safe_build_is_said_to_cost_no_card_and_no_more():
    safe, _ = judge(at("KD QS / TS KS / JS", redeals_left=1), "QS-KS").explanation.beats
    assert safe.text.endswith("no card.")


def test_a_lower_bound_is_not_graded_as_a_value():
    rules = house(merci="last-deal")
    certain = judge(at("KD KS QS", rules), "redeal")
    assert not is_fault(certain)
    assert not certain.chance_lost
    # Three spades may fall under their King in every deal, so this does give up a sure win.
    assert judge(at("KS QS JS", rules), "redeal").grade == "blunder"


def test_a_lower_bound_makes_no_luck_and_fails_no_puzzle():
    game = Game(house(redeals=4), 1)
    game.redeal(early=True)
    assert "Luck" not in review(game).root.note.comment
    stuck = at("QS KS / JH KH / QH", house(redeals=4, early_redeal="free"))
    exercise = exercise_for(stuck, "redeal")
    finish(exercise.preparing(Budget(math.inf)))
    for step in [*stuck.legal_moves(), "redeal"]:
        answer = finish(exercise.answering(stuck, step, Budget(math.inf)))
        assert answer.accepted != is_fault(judge(stuck, step))
