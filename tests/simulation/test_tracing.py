"""Recording someone's own solver."""

from collections import deque

import pytest

import lucie_widget as lucie
from lucie_widget.simulation.tree_view import tree_view
from tests.generate import at

AFTER = lucie.Position.after


def breadth_first(start):
    seen, queue = {start}, deque([start])
    while queue:
        position = queue.popleft()
        for move in position.legal_moves():
            if (child := position.after(str(move))) not in seen:
                seen.add(child)
                queue.append(child)
    return len(seen)


def test_each_visit_follows_from_its_parent_in_any_order_of_search():
    search = lucie.trace(breadth_first, at("JS / KC 9S QS / KS KD TS"))
    steps = [*zip(search.parents, search.moves, search.positions, strict=True)][1:]
    assert all(search.positions[parent].after(move) == child for parent, move, child in steps)
    assert len(search) - search.repeats == search.result > 10
    view = tree_view(search)
    assert [view["kinds"].count(kind) for kind in "rw"] == [search.repeats, 1]
    for number, back in enumerate(view["firsts"]):
        assert search.positions.index(search.positions[number]) == number - back


def spinning(position):
    while True:
        pass


def endless(position):
    return endless(position)


@pytest.mark.parametrize(
    ("solver", "limits", "why", "count"),
    [
        (breadth_first, {"most": 50}, "a trace holds 50", 50),
        (spinning, {"seconds": 0.05}, "it ran for 0.05 seconds", 1),
        (endless, {}, "it went deeper than Python allows", 1),
    ],
)
def test_a_search_that_is_cut_off_says_why(solver, limits, why, count):
    search = lucie.trace(solver, lucie.Game(deal=277), **limits)
    assert (search.cut_off, len(search), lucie.Position.after) == (why, count, AFTER)


def test_the_solvers_own_error_comes_through():
    with pytest.raises(lucie.IllegalMoveError):
        lucie.trace(lambda position: position.after("QC-F"), at("QC KC"))
    assert lucie.Position.after is AFTER
