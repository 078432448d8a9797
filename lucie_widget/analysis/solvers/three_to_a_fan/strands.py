"""Two ways to raise the score or lower the bound. Neither alone settles most hard deals."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from functools import partial
from itertools import islice

from ....model.cards import DECK
from ....model.position import Position
from ...bits import ALL
from .backward import Backward
from .best_so_far import BestSoFar
from .ends import Ends
from .explore import Exploration
from .forward import steps_forward
from .states import StateSpace, score_of
from .weights import backward_costs, forward_costs

# A strand yields how many steps it has just taken, about a millisecond's worth.
Strand = Iterator[int]

_UP, _DOWN = range(len(DECK)), range(len(DECK), -1, -1)
_FORWARD_TURN, _BACKWARD_TURN = 4_000, 12_000  # steps with one set of weights, at first
_GROWTH = 1.1
_MOST_STATES = 250_000  # in one exploration, or known to be unreachable: about 45 MB
_STARTS = 4  # explorations that may fill up before a strand gives up
_ENDS_A_ROUND = 16
_COUNTED_A_STEP = 8
_STEPS_TO_JOIN, _ROUNDS_TO_JOIN = 20_000, 4  # in all, and for each round from the goal
_SCORES_TO_JOIN = 6  # a line is joined within so many cards home of where it first can be
_FOLLOWED_EVERY = 600  # steps: playing a line with real cards costs as much as a round


def forward(found: BestSoFar) -> Strand:
    """With real cards. To run dry so proves nothing, so after that it searches the easier game."""
    for _ in range(_STARTS):
        exploration = yield from _from_the_position(found, found.real)
        if not exploration or exploration.is_dry:
            yield from _in_the_easier_game(found)
            return


def _in_the_easier_game(found: BestSoFar) -> Strand:
    exploration = None
    while not exploration:
        exploration = yield from _from_the_position(found, found.easier)
    if exploration.is_dry:
        found.cap(exploration.score)


def _from_the_position(
    found: BestSoFar, board: StateSpace
) -> Generator[int, None, Exploration | None]:
    """The exploration, once it is dry or full; None if real cards could not follow it."""
    exploration = Exploration(
        board, partial(steps_forward, board), forward_costs(board, found.chance, 0)
    )
    exploration.start_at(board.start)
    to_follow, to_reweigh = 0, float(_FORWARD_TURN)
    while not exploration.is_dry and len(exploration.came_from) < _MOST_STATES:
        taken = exploration.round(_UP)
        is_last = exploration.score >= found.goal or exploration.is_dry
        if exploration.score > found.score and (is_last or exploration.visits >= to_follow):
            to_follow = exploration.visits + _FOLLOWED_EVERY
            if not found.follow(board, exploration.trail(exploration.best)[::-1]):
                return None
        yield taken
        if exploration.visits >= to_reweigh:
            to_reweigh = to_reweigh * _GROWTH + _FORWARD_TURN
            yield from exploration.reweighing(forward_costs(board, found.chance, 1))
    return exploration


def backward(found: BestSoFar) -> Strand:
    """From every state with the goal's score. Each time that it runs dry, the bound falls.

    Once the easier game has given a line that real cards cannot follow, an exploration with real
    cards runs beside it. So does one from a nearby position's line, if there is one.
    """
    yield from counting(found)
    real: Strand = iter(())
    joining: Strand = iter(())
    starts = _STARTS
    while starts:
        board, goal = found.easier, found.goal
        for taken in _from_the_goal(found, board):
            if found.nearby:
                joining, found.nearby = _from_a_line(found, found.nearby), ()
            yield taken + next(real, 0) + sum(islice(joining, _ROUNDS_TO_JOIN))
        if goal == found.goal and board is found.easier:
            starts -= 1
        elif goal == found.goal:
            real = _from_the_goal(found, found.real)


def _from_the_goal(found: BestSoFar, board: StateSpace) -> Strand:
    goal, costs = found.goal, backward_costs(board, found.chance, 0)
    exploration = Exploration(board, Backward(board, found.heights).steps, costs, found.unreachable)
    ends = Ends(board) if board.named and not board.is_real else found.ends
    states, to_reweigh = ends.at(found.heights[goal]), float(_BACKWARD_TURN)
    while goal == found.goal and len(exploration.came_from) < _MOST_STATES:
        batch = list(islice(states, _ENDS_A_ROUND))
        for end in batch:
            if end is not None:
                exploration.start_at(board.with_suits(end, found.chance) if board.is_real else end)
        taken = len(batch) + exploration.round(_DOWN)
        if has_met := exploration.has_met(board.start):
            found.follow(board, exploration.trail(board.start))
        elif not taken and not board.is_real:
            if len(found.unreachable) + len(exploration.came_from) < _MOST_STATES:
                found.unreachable.update(exploration.came_from)
            found.cap(goal - 1)
        yield taken
        if has_met or not taken:
            return
        if exploration.visits >= to_reweigh:
            to_reweigh = to_reweigh * _GROWTH + _BACKWARD_TURN
            yield from exploration.reweighing(backward_costs(board, found.chance, 1))


def _from_a_line(found: BestSoFar, line: Sequence[Position]) -> Strand:
    """A line from a nearby position knows a way through the ending. Search back from its start."""
    board = StateSpace(found.position, ALL)
    costs = backward_costs(board, found.chance, 0)
    exploration, first = Exploration(board, Backward(board, found.heights).steps, costs), -1
    for position in reversed(line):
        if (state := board.state_of(position)) is None:
            break
        exploration.start_at(state, first)
        first = state
    scores = _DOWN[max(0, len(DECK) - score_of(first) - _SCORES_TO_JOIN) :]
    while found.score < line[-1].score and exploration.visits < _STEPS_TO_JOIN:
        taken = exploration.round(scores)
        if exploration.has_met(board.start):
            found.follow(board, exploration.trail(board.start))
            return
        if not taken:
            return
        yield taken


def counting(found: BestSoFar) -> Strand:
    """The heights that room alone allows, and the bound that they give."""
    most = 0
    for most, heights in found.ends.rising():
        found.heights[most].update(heights)
        yield len(heights) // _COUNTED_A_STEP
        if most > found.goal:
            return
    found.cap(most)
