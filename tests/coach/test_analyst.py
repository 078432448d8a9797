import math
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import Game, judge, solve
from lucie_widget.analysis.odds.chances import planning
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.coach.analyst import Analyst
from lucie_widget.coach.verdicts.judge import judging
from tests.analysis.exhaustive import replay
from tests.generate import house, played_positions

HARD = {"shamrocks": 49, "super-flower-garden": 21}
REVERSIBLE = played_positions(st.sampled_from([house(name) for name in HARD]), 20)


@pytest.mark.parametrize(("variant", "number"), HARD.items())
def test_an_unproved_answer_improves_with_no_work_done_twice(variant, number):
    position, analyst = Game(variant, number).position, Analyst()
    answers = [finish(analyst.solving(position, Budget(0)))]
    dropped = analyst.improving(position, Budget(math.inf))
    next(dropped)
    dropped.close()
    while finish(analyst.improving(position, Budget(math.inf))):
        answers.append(finish(analyst.solving(position, Budget(0))))
    gaps = [answer.bound - answer.score for answer in answers]
    assert gaps == sorted(set(gaps), reverse=True)
    assert gaps[0] > gaps[-1] == 0
    whole = solve(position, math.inf)
    assert replay(position, answers[-1].moves).score == whole.score
    assert answers[-1].searched <= whole.searched


@given(REVERSIBLE, st.randoms(use_true_random=True))
def test_answers_carried_from_move_to_move_are_those_of_a_fresh_search(position, chance):
    analyst = Analyst()
    for _ in range(6):
        plan = finish(analyst.planning(position, Budget(math.inf)))
        solution = finish(analyst.solving(position, Budget(math.inf)))
        fresh = finish(planning(position, Budget(math.inf)))
        assert plan.chance.value == fresh.chance.value
        assert replay(position, plan.moves).score == plan.score == fresh.score
        assert replay(position, solution.moves).score == solution.bound == fresh.score
        if moves := position.legal_moves():
            position = position.after(chance.choice(moves))


@pytest.mark.thorough
@pytest.mark.parametrize(("variant", "number"), HARD.items())
def test_a_move_that_can_be_taken_back_needs_no_new_search(variant, number):
    position, analyst = Game(variant, number).position, Analyst()
    first = finish(analyst.solving(position, Budget(math.inf)))
    detours = 0
    for played, move in enumerate(first.moves[:25], 1):
        position = position.after(move)
        finish(analyst.solving(position, Budget(0)))
        for other in set(position.legal_moves()) - {first.moves[played]}:
            if judge(position, other, 0).theme == "detour":
                solution = finish(analyst.solving(position.after(other), Budget(0)))
                assert (solution.score, solution.optimal) == (first.score, True)
                finish(analyst.solving(position, Budget(0)))
                detours += 1
    assert detours


@given(REVERSIBLE)
def test_an_analyst_that_must_forget_gives_the_same_grades(position):
    analyst = Analyst()
    for move in position.legal_moves()[:4]:
        with patch("lucie_widget.coach.analyst._MOST_REMEMBERED", 2):
            verdict = finish(judging(position, move, Budget(math.inf), analyst))
        assert verdict.grade == judge(position, move, math.inf).grade


def test_no_search_is_begun_again_while_each_move_is_looked_at_in_turn():
    position, analyst = Game("shamrocks", 200017).position, Analyst()
    positions = [position, *map(position.after, position.legal_moves())]
    first, second = (
        [finish(analyst.searching(it, Budget.of_slices(5))) for it in positions] for _ in range(2)
    )
    grown = [new.searched > old.searched for old, new in zip(first, second, strict=True)]
    assert grown == [True] * 3
