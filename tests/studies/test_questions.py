from dataclasses import replace

import pytest
from hypothesis import given, settings

from lucie_widget import Game, LucieError, Puzzle, win_chance
from lucie_widget.analysis.solution import Free, Score
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.app.starting import start_puzzle
from lucie_widget.training.exercises.fewest import shortest
from lucie_widget.training.exercises.kinds import exercise_for
from tests.app.page import Page
from tests.coach.examples import LOCK, last
from tests.generate import any_rules, house, small_positions


def reachable(start):
    """Each position's distance, by a plain breadth-first search."""
    distances, waiting = {start: 0}, [start]
    for position in waiting:
        for after in map(position.after, position.legal_moves()):
            after = replace(after, fans=tuple(sorted(after.fans, reverse=True)))
            if after not in distances:
                distances[after] = distances[position] + 1
                waiting.append(after)
    return distances


tiny = small_positions(any_rules).filter(lambda position: 0 < len(position.cards) <= 6)


@settings(max_examples=30)
@given(tiny)
def test_the_fewest_moves_and_the_dead_cards_are_those_of_an_exhaustive_search(start):
    distances = reachable(start)
    for target in (Score(52), Score(start.score + 2), Free(start.cards[0])):
        least = min((far for end, far in distances.items() if target.is_met(end)), default=None)
        found = finish(shortest(start, target, Budget(30)))
        assert (len(found.moves) if found.possible else None) == least
    question = exercise_for(start, "point dead")
    finish(question.preparing(Budget(30)))
    dead = [card for card in start.cards if all(end.fan_of(card) for end in distances)]
    assert question.checked(question.tidy(" ".join(map(str, dead)) or "none")).solved


@pytest.mark.parametrize(
    ("position", "goal", "wrong", "reply", "right"),
    [
        (last("QC KC / KD"), "point dead", "KD KC", "1 card should not be there, and 1", "kc, Q♣"),
        (last("JC QC / KC"), "point dead", "JC", "1 card should not", "none"),
        (LOCK, "point safe", "JS", "1 card is missing", "TS"),
        (LOCK, "Point 9♠ kd", "9S", "1 card is missing", "KD 9S"),
        (Game(deal=8).position, "chance", "35", "35% is too high", "33 %"),
        (Game(deal=8).position, "chance within 2", "20", "20% is too low", "22,5"),
        (LOCK, "choose Yes | *No | *Never", "1", "Not that one", "3"),
    ],
)
def test_a_question_is_answered_and_its_answers_kept(position, goal, wrong, reply, right):
    page = Page(start_puzzle, position, goal, autosave="q")
    page.send("answer", answer=wrong)
    assert (page["outcome"], page["advice"]["shapes"]) == ("wrong", [])
    assert reply in page["reply"]
    page.send("answer", answer=right)
    page = Page(start_puzzle, position, goal, autosave="q", store=page.store)
    assert (page["outcome"], page.game.tags["Attempts"]) == ("solved", "2")
    assert page.game.tags["Tries"].count("answer") == 2
    assert "takes no answer" in page.send("answer", answer=wrong)


def test_the_chance_asked_for_is_the_engines():
    page = Page(start_puzzle, Game(deal=8), "chance")
    page.send("reveal")
    assert f"about {win_chance(Game(deal=8)).value:.0%}" in page["reply"]
    assert "Solved" not in page.game.tags


def test_a_prediction_takes_any_answer_and_a_slip_of_the_keys_is_no_try():
    page = Page(start_puzzle, LOCK, "choose Yes | No")
    assert "from 1 to 2" in page.send("answer", answer="3")
    page.send("answer", answer="2")
    assert (page["outcome"], page.game.tags["Tries"]) == ("solved", "answer 2")


def test_a_longer_way_is_wrong_where_the_fewest_moves_are_asked():
    puzzle = Puzzle(last("JC QC / KC / KD"), "fewest free JC")
    puzzle.game.play("KD-F")
    assert "could be done in 1 move" in puzzle._view["reply"]
    puzzle.game.undo()
    puzzle.game.play("QC-KC")
    assert (puzzle.solved, puzzle.attempts) == (True, 2)


def test_the_fewest_moves_are_counted_down():
    puzzle, replies = Puzzle(last("JC QC / KC"), "fewest win"), []
    for move in ("QC-KC", "JC-F", "QC-F", "KC-F"):
        puzzle.game.play(move)
        replies.append(puzzle._view["reply"])
    assert replies[:3] == ["Good. 3 moves to go.", "Good. 2 moves to go.", "Good. 1 move to go."]
    assert "It takes 4 moves" in replies[3]


@pytest.mark.parametrize(
    ("goal", "complaint"),
    [
        ("point", "say what to point at"),
        ("point AS", "home already"),
        ("point nine", "not a card"),
        ("chance of rain", "chance within 5"),
        ("choose Yes", "from 2 to 8"),
        ("fewest redeal", "fewest win"),
        ("fewest win", "impossible"),
        ("dance", "a question is like"),
    ],
)
def test_a_question_that_is_none_is_refused(goal, complaint):
    with pytest.raises(LucieError, match=complaint):
        Puzzle(last("QC KC"), goal)


def test_a_chance_that_is_not_known_is_not_asked():
    with pytest.raises(LucieError, match="not known well enough"):
        Puzzle(Game.from_layout("QC KC", house("super-flower-garden", fan_limit=9)), "chance")


def test_a_lone_puzzle_keeps_its_tries_in_order():
    page = Page(start_puzzle, LOCK, "win", autosave="p")
    for _ in range(2):
        page.play("JS-QS")
        page.send("retry")
        page = Page(start_puzzle, LOCK, "win", autosave="p", store=page.store)
    page.send("hint")
    page.send("reveal")
    page.send("back")
    page.play("TS-JS")
    assert page.game.tags["Tries"].startswith("1. JS-QS; 1. JS-QS; hint; reveal; 1. TS-JS")
