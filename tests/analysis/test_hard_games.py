"""Each short cut of the two hard games' searches, alone, against exhaustive search.

On a small position the first dive would settle everything before the rest had a turn.
"""

import math
from itertools import accumulate
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lucie_widget import Game, Position, solve
from lucie_widget.analysis.solution import Score
from lucie_widget.analysis.solve import reaching
from lucie_widget.analysis.solvers.any_rules.solver import ANY_RULES
from lucie_widget.analysis.solvers.three_to_a_fan import strands
from lucie_widget.analysis.solvers.three_to_a_fan.best_so_far import BestSoFar
from lucie_widget.analysis.solvers.three_to_a_fan.search import ThreeToAFanSearch
from lucie_widget.analysis.solvers.three_to_a_fan.states import packed
from lucie_widget.analysis.solvers.tidy import moves_of
from lucie_widget.analysis.solvers.up_or_down import cases
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.model.cards import DECK
from lucie_widget.model.moves import parse_step
from lucie_widget.model.position import in_fans
from tests.analysis import reference
from tests.analysis.exhaustive import best_score, replay
from tests.generate import at, house, played_positions

SHAMROCKS = played_positions(st.just(house("shamrocks")), 13)
GARDEN = "super-flower-garden"


def settled_by(strand, position, nearby=()):
    found = BestSoFar(position, 52)
    found.nearby = nearby
    for _ in strand(found):
        if found.score >= found.bound:
            break
    return found


@pytest.mark.parametrize("strand", [strands.forward, strands.backward])
@settings(max_examples=150)
@given(SHAMROCKS)
def test_either_direction_alone_proves_the_best_score(strand, position):
    found = settled_by(strand, position)
    end = replay(position, moves_of(found.steps))
    assert end.score == found.score == found.bound == best_score(position)


@pytest.mark.thorough
def test_the_directions_agree_with_a_separate_solver_and_room_never_bounds_too_low():
    rows = [row for row in reference.rows("positions.tsv") if row["variant"] == "shamrocks"]
    tight = 0
    for row in rows:
        position, best = at(row["layout"], "shamrocks"), int(row["best"])
        for strand in (strands.forward, strands.backward):
            assert settled_by(strand, position).bound == best, row
        bound = settled_by(strands.counting, position).bound
        assert bound >= best, row
        tight += best == bound < 52
    assert tight > 5


@given(SHAMROCKS)
def test_a_score_is_reached_just_when_it_can_be(position):
    best = best_score(position)
    for goal in range(position.score + 1, 54):
        search = ThreeToAFanSearch(position, goal, goal)
        finish(search.run())
        assert (search.score >= goal, search.bound >= goal) == (goal <= best,) * 2
        if goal <= best:
            assert replay(position, finish(search.line(Budget(math.inf)))).score == goal


@pytest.mark.parametrize("strand", [strands.forward, strands.backward])
@given(SHAMROCKS)
def test_a_change_of_weights_after_every_round_loses_no_state(strand, position):
    with patch.multiple(strands, _FORWARD_TURN=0, _BACKWARD_TURN=0):
        found = settled_by(strand, position)
    assert found.score == found.bound == best_score(position)


@given(SHAMROCKS, st.randoms(use_true_random=False))
def test_room_allows_the_heights_of_any_line(position, chance):
    found = BestSoFar(position, 52)
    for _ in strands.counting(found):
        pass
    for _ in range(30):
        if moves := position.legal_moves():
            position = position.after(chance.choice(moves))
        assert packed(position.foundations) in found.heights[position.score]


@settings(max_examples=150)
@given(SHAMROCKS, st.randoms(use_true_random=False))
def test_a_nearby_line_changes_no_answer(before, chance):
    line = [*accumulate(solve(before, math.inf).moves, Position.after, initial=before)]
    position = before
    for _ in range(2):
        if moves := position.legal_moves():
            position = position.after(chance.choice(moves))
    found = settled_by(strands.backward, position, line)
    end = replay(position, moves_of(found.steps))
    assert end.score == found.score == found.bound == best_score(position)


def test_a_nearby_line_saves_steps():
    before = Game("shamrocks", 200025).position
    line = [*accumulate(solve(before, math.inf).moves, Position.after, initial=before)]
    alone, joined = (ThreeToAFanSearch(before.after(parse_step("KC-QH")), 0, 52) for _ in range(2))
    joined.try_to_join(line)
    finish(joined.run())
    for _ in alone.run():
        if alone.pace.steps > 2 * joined.pace.steps:
            break
    assert alone.score < joined.score == 52


def test_whole_deals_of_shamrocks_agree_with_the_search_for_any_rules():
    for number in (1, 7, 22, 30):
        position = Game("shamrocks", number).position
        ours = finish(reaching(position, Score(52), Budget(math.inf)))
        theirs = finish(ANY_RULES.reaching(position, Score(52), Budget(math.inf)))
        assert ours.possible == theirs.possible == (replay(position, ours.moves).status == "won")


@pytest.fixture
def easier_games_first(monkeypatch):
    monkeypatch.setattr(cases, "_TURNS_ALONE", 0)
    monkeypatch.setattr(cases, "_ROUND", 1_000)


@pytest.mark.usefixtures("easier_games_first")
def test_an_easier_garden_never_bounds_too_low():
    chance = Random(1)
    for _ in range(80):
        cards = [card for card in DECK if card.rank > 9]
        chance.shuffle(cards)
        position = Position.of(in_fans(cards, 3), house(GARDEN))
        assert solve(position, math.inf).score == best_score(position)
    for row in reference.rows("positions.tsv"):
        if row["variant"] == GARDEN:
            assert solve(at(row["layout"], GARDEN), math.inf).score == int(row["best"]), row


@pytest.mark.usefixtures("easier_games_first")
@pytest.mark.parametrize(
    ("layout", "best"),
    [
        # A card that may not go home is no safe lift for lying between a home card and a lifted one
        (
            "4H 3D 4D / KC TD KS / 6C QS 9H / JS 7D 9D / KD TH / 8S 6D QD / JD 7S / 5D KH 9C / "
            "5C JH 8H 7H 6H / QC QH / 8D 8C TC JC / TS 9S / 7C 5H",
            45,
        ),
        # Cards that are stiff already must stay so in an easier game
        (
            "QH QC KS / 9H TH / 9C 9S JH / 9D / TC JD / TS QS JS / KH 8H KD QD / TD KC JC / 7C 8C",
            38,
        ),
    ],
)
def test_an_easier_garden_keeps_to_its_case(layout, best):
    position = at(layout, GARDEN)
    assert replay(position, solve(position, math.inf).moves).score == best
