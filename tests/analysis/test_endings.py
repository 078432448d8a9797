"""Every ending of a deal, held to a separate solver and to plain enumeration."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import Game, redeal_odds, win_chance
from lucie_widget.analysis.bits import Layout, heights_of
from lucie_widget.analysis.odds.chances import planning
from lucie_widget.analysis.solvers.build_down.covering import first_ending, moves_to
from lucie_widget.analysis.solvers.build_down.places import places_within
from lucie_widget.analysis.solvers.build_down.stuck import Endings
from lucie_widget.analysis.work import Budget, Pace, finish
from tests.analysis import reference
from tests.analysis.exhaustive import reachable, replay
from tests.generate import house, played_positions

positions = played_positions(st.just(house()), 20).filter(lambda it: it.redeals_left and it.cards)


def endings(position, expected):
    """Each that is expected is found and played to; then one search rules out the rest."""
    layout = Layout.of(position)
    finish((safe := Endings(layout)).explore(Pace()))
    places = {
        heights_of(home): home for row in places_within(layout.home, [*safe.stuck]) for home in row
    }
    for heights in expected:
        found = finish(first_ending(layout, [places.pop(heights)], Pace()))
        end = replay(position, moves_to(layout, found))
        assert (end.foundations, end.legal_moves()) == (heights, [])
    return finish(first_ending(layout, [*places.values()], Pace()))


@pytest.mark.thorough
def test_the_endings_are_those_of_a_separate_solver():
    rows = reference.rows("endings.tsv")
    assert len(rows) == 243
    for row in rows:
        expected = [tuple(map(int, each.split())) for each in row["endings"].split(",")]
        assert endings(Game.from_layout(row["layout"]).position, expected) is None


@given(positions)
def test_the_endings_and_the_best_of_them_are_those_of_plain_enumeration(position):
    ends = [reached for reached in reachable(position) if not reached.legal_moves()]
    assert endings(position, {end.foundations for end in ends}) is None
    assert win_chance(position, math.inf).value == max(redeal_odds(end).value for end in ends)


def test_past_its_budget_the_chance_is_a_labelled_bound():
    position = Game(deal=70413).position
    hurried = finish(planning(position, Budget.of_slices(1)))
    assert (hurried.proved, hurried.chance.kind) == (False, "lower-bound")
    assert hurried.chance.value <= win_chance(position, math.inf).value
