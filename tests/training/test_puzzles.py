import csv
import math
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import VARIANTS, Game, LucieError, find_puzzle, judge, solve
from lucie_widget.analysis.solution import Free, Score
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.coach.grades import is_fault
from lucie_widget.model.moves import parse_step
from lucie_widget.training.exercises.kinds import exercise_for, exercise_in
from lucie_widget.training.exercises.own_mistake import posing
from lucie_widget.training.puzzles.finding import themes_of
from lucie_widget.training.puzzles.mining import careful_wins
from lucie_widget.training.puzzles.old_seeds import THEMES
from tests.analysis.exhaustive import best_score, can_reach, replay
from tests.generate import at, house, named_rules, played_positions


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


def prepared(exercise):
    finish(exercise.preparing(Budget(math.inf)))
    return exercise


def reply(exercise, position, move):
    return finish(exercise.answering(position, parse_step(move), Budget(math.inf)))


def solved(game):
    """The moves that it takes to be told "Solved", where they lead, and that reply."""
    exercise, position = prepared(exercise_for(game.position, "win")), game.position
    for count, move in enumerate(finish(exercise.revealing(position, Budget(math.inf))), 1):
        answer, position = reply(exercise, position, move), position.after(move)
        if answer.solved:
            return count, position, answer
    raise AssertionError("the solution does not solve it")


KINDS = [(game, theme) for game in VARIANTS for theme in themes_of(game) if theme != "redeal"]
with (Path(__file__).parents[1] / "data" / "puzzles-by-game.tsv").open(encoding="utf-8") as file:
    PINNED = {(row[0], row[1]): row[2] for row in csv.reader(file, delimiter="\t")}


@pytest.mark.parametrize(("variant", "theme"), KINDS)
def test_every_game_has_puzzles_that_are_short_decisions(variant, theme):
    game = find_puzzle(theme, 1, 2, variant=variant)
    assert game.rules == VARIANTS[variant]
    assert str(game.position) == PINNED[variant, theme]
    assert len(themes_of(variant)) > 2
    verdicts = [judge(game, move) for move in game.position.legal_moves()]
    faults = {verdict.theme for verdict in verdicts if is_fault(verdict)}
    assert faults & (themes_of(variant).keys() if theme == "mixed" else {theme})
    count, position, answer = solved(game)
    assert count <= 16
    assert replay(position, answer.rest).score == 52


@pytest.mark.parametrize("theme", ["lock", "order"])
def test_rules_of_thumb_fail_the_higher_levels(theme):
    game = find_puzzle(theme, 4, variant="la-belle-lucie")
    assert game.dumps() == find_puzzle(theme, 4, variant="La Belle Lucie").dumps()
    assert solve(game).winnable
    assert not careful_wins(game.position)


def test_mixed_practice_does_not_name_the_trap():
    assert {find_puzzle("mixed", seed=seed).tags["Title"] for seed in (1, 2, 3)} == {
        "Mixed practice"
    }


def test_a_theme_of_another_game_and_house_rules_are_refused():
    with pytest.raises(LucieError, match="not a theme of Shamrocks; choose from filled-fan"):
        find_puzzle("lock", variant="shamrocks")
    with pytest.raises(LucieError, match="not for house rules"):
        find_puzzle("lock", variant=house(redeals=1))


def test_a_long_puzzle_is_solved_once_its_choices_are_made():
    count, position, answer = solved(find_puzzle("empty-fan"))
    assert count < 20 < len(answer.rest)
    assert replay(position, answer.rest).score == 52


def test_a_free_move_does_not_solve_a_puzzle_whose_trap_remains():
    start = at("KC 9S QS / KS KD TS / JS / KH", redeals_left=0)
    exercise = prepared(exercise_for(start, "win"))
    assert not reply(exercise, start, "KH-F").solved
    assert reply(exercise, start, "TS-JS").solved


def test_a_puzzle_with_no_wrong_turn_is_played_to_its_end():
    assert solved(Game.from_layout("KC QC JC"))[0] == 3


def test_a_puzzle_states_its_house_rule():
    exercise = exercise_for(find_puzzle("redeal", variant="trefoil").position, "redeal")
    exercise.own_prompt = "When?"
    assert exercise.prompt == "When? House rule: you may redeal while moves remain."
    assert exercise_for(at("KC QC"), "win").prompt == "Win this deal."


@pytest.mark.parametrize("theme", [theme for theme in THEMES if theme != "redeal"])
def test_a_wrong_try_gives_no_answer_away(theme):
    start = find_puzzle(theme).position
    exercise = prepared(exercise_for(start, "win"))
    answers = {move: reply(exercise, start, move) for move in start.legal_moves()}
    wrong = [answer for answer in answers.values() if not answer.accepted]
    assert wrong
    for answer in wrong:
        assert not re.search("better|should|had to|best line", answer.text, re.IGNORECASE)
        assert "better" not in {shape.role for shape in answer.explanation.shapes}


def test_only_a_move_that_settles_a_mistake_solves_it():
    game = Game(deal=1)
    for move in ["7D-8D", "AH-F", "8C-9C"]:
        game.play(move)
    before = game.node.parent.position
    unprepared = exercise_for(before, "better 8C-9C")
    answer = reply(unprepared, before, "2H-F")
    assert (answer.accepted, answer.solved) == (True, False)

    exercise = exercise_in(finish(posing(before, game.node.move, "You played")))
    position = exercise.start
    assert position != before
    assert re.match(r"You played 8♣ on 9♣\. .* moved on by \d+ moves", exercise.prompt)
    assert not reply(exercise, position, "8C-9C").accepted
    *lead, point = finish(exercise.revealing(position, Budget(math.inf)))
    for move in lead:
        answer, position = reply(exercise, position, move), position.after(move)
        assert (answer.accepted, answer.solved) == (True, False)
    assert str(point) == "9C-TC"
    assert reply(exercise, position, point).solved
