import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import LucieError, find_puzzle, judge, solve
from lucie_widget.analysis.solution import Free, Score
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.training.exercises import exercise_for
from lucie_widget.training.puzzles import THEMES
from tests.analysis.exhaustive import best_score, can_reach
from tests.generate import at, named_rules, played_positions


@pytest.mark.parametrize("theme", THEMES)
def test_a_found_puzzle_can_be_solved_and_is_the_same_each_time(theme):
    game = find_puzzle(theme, 2, seed=3)
    assert game.dumps() == find_puzzle(theme, 2, seed=3).dumps()
    assert game.position != find_puzzle(theme, 2, seed=4).position
    exercise, position = exercise_for(game.position, game.tags["Goal"]), game.position
    finish(exercise.preparing(Budget(math.inf)))
    for step in finish(exercise.revealing(position, Budget(math.inf))):
        answer = finish(exercise.answering(position, step, Budget(math.inf)))
        assert answer.accepted
        position = position if step == "redeal" else position.after(step)
    assert answer.solved


@pytest.mark.parametrize("theme", ["lock", "order", "cycle", "merci", "shamrocks"])
def test_a_found_puzzle_has_a_move_that_fails_for_its_theme(theme):
    position = find_puzzle(theme).position
    themes = {judge(position, move).theme for move in position.legal_moves()}
    assert themes & set(THEMES[theme].patterns)


def test_difficulty_runs_from_a_few_cards_to_a_full_deal():
    easy, hard = (find_puzzle("order", level).position for level in (1, 5))
    assert len(easy.cards) <= 13 < 39 <= len(hard.cards)
    assert solve(hard).winnable


@given(played_positions(named_rules, 9), st.data())
def test_just_the_moves_that_keep_the_goal_are_accepted(position, data):
    goals = {f"score {best_score(position)}": Score(best_score(position))}
    goals |= {f"free {card}": Free(card) for card in position.cards}
    name = data.draw(st.sampled_from(list(goals)))
    if goals[name].is_met(position) or not can_reach(position, goals[name]):
        with pytest.raises(LucieError, match=r"impossible|before any move"):
            finish(exercise_for(position, name).preparing(Budget(math.inf)))
        return
    exercise = exercise_for(position, name)
    for move in position.legal_moves():
        answer = finish(exercise.answering(position, move, Budget(math.inf)))
        assert answer.accepted == can_reach(position.after(move), goals[name])


@pytest.mark.parametrize("goal", ["lose", "score 53", "score", "free 9X", 7])
def test_a_goal_that_cannot_be_read_is_refused(goal):
    with pytest.raises(LucieError, match=r"a goal is like|not a card"):
        exercise_for(at("QC KC"), goal)


@pytest.mark.parametrize(("theme", "level"), [("forks", 1), ("lock", 0), ("lock", 1.5)])
def test_unknown_themes_and_levels_are_refused(theme, level):
    with pytest.raises(LucieError, match=r"choose from|from 1 to 5"):
        find_puzzle(theme, level)
