"""Four ways to raise the score or lower the bound. No one of them settles most hard deals."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from itertools import islice
from operator import le

from ....model.cards import DECK
from .backward import Backward
from .best_so_far import BestSoFar
from .ends import Ends
from .explore import Attempt, Step
from .forward import Forward
from .states import StateSpace, score_of, unpacked
from .weights import backward_costs, costs_toward, forward_costs

# A strand yields how many steps it has just taken, about a millisecond's worth.
Strand = Iterator[int]

_UP, _DOWN = range(len(DECK)), range(len(DECK), -1, -1)
_FIRST_FORWARD, _FIRST_BACKWARD, _A_MEETING = 4_000, 8_000, 2_500  # steps in an attempt
_GROWTH = 1.25
_MOST_STATES = 250_000  # in one attempt, or known to be unreachable: about 45 MB
_ENDS_A_ROUND = 48
_BOREDOM, _BORED_AFTER = 100.0, 400
_FOLLOWED_EVERY = 600  # steps: playing a line with real cards costs as much as a round
_A_PAUSE = 500


def forward(found: BestSoFar) -> Strand:
    """With real cards, trying one of all the states that differ only in suits.

    To run dry so proves nothing, so after that it searches the easier game to its end.
    """
    size, spread, is_proof = float(_FIRST_FORWARD), 0.0, False
    while True:
        board = found.easier if is_proof else found.real
        steps = Forward(board, forward_costs(board, found.chance, spread)).steps
        attempt, due = Attempt(steps, 0, -1 if is_proof else board.kinds), 0
        attempt.start_at(board.start)
        while not attempt.is_dry and (is_proof or attempt.visits < size):
            if len(attempt.came_from) > _MOST_STATES:
                return
            attempt.boredom = _BOREDOM * (attempt.visits > _BORED_AFTER and not is_proof)
            taken = attempt.round(_UP)
            is_last = attempt.score >= found.goal or attempt.is_dry or attempt.visits >= size
            if attempt.score > found.score and (is_last or attempt.visits >= due):
                due = attempt.visits + _FOLLOWED_EVERY
                if not found.follow(board, attempt.trail(attempt.best)[::-1]):
                    break
            yield taken
        if attempt.is_dry and is_proof:
            found.cap(attempt.score)
        is_proof = is_proof or attempt.is_dry
        size, spread = size * _GROWTH, 1.0
        yield 0


def backward(found: BestSoFar) -> Strand:
    """From every state with the goal's score. Each time that it runs dry, the bound falls.

    Once the easier game has given a line that real cards cannot follow, every other attempt is
    with real cards, as in `forward`.
    """
    size, spread, in_doubt, is_real = float(_FIRST_BACKWARD), 0.0, 0, False
    while size < _MOST_STATES:
        board, goal = found.real if is_real else found.easier, found.goal
        attempt = yield from _from_the_goal(found, board, size, spread)
        if attempt is None:
            size, spread = size * _GROWTH, 1.0
        elif attempt.has_met(board.start):
            in_doubt, spread = goal, float(is_real)
            found.follow(board, attempt.trail(board.start))
        elif not is_real:
            if len(found.unreachable) + len(attempt.came_from) < _MOST_STATES:
                found.unreachable.update(attempt.came_from)
            found.cap(goal - 1)
        is_real = in_doubt == found.goal and not is_real
        yield 0


def _from_the_goal(
    found: BestSoFar, board: StateSpace, size: float, spread: float
) -> Generator[int, None, Attempt | None]:
    """The attempt, if it reached the position or ran dry."""
    costs, goal = backward_costs(board, found.chance, spread), found.goal
    is_real = board is found.real
    boredom = _BOREDOM * (found.chance.random() < 0.3 * spread)
    mask = board.kinds if is_real else -1
    attempt = Attempt(Backward(board, costs).steps, boredom, mask, found.unreachable)
    if is_blind := is_real or not board.named:
        found.behind = attempt
    ends, spent = (found.ends if is_blind else Ends(board)).with_score(goal), 0
    while spent < size and goal == found.goal and len(attempt.came_from) < _MOST_STATES:
        batch = list(islice(ends, _ENDS_A_ROUND))
        for end in batch:
            if end is not None:
                state = board.with_suits(end, found.chance) if is_real else end
                attempt.start_at(state, costs.of(board, state))
        taken = len(batch) + attempt.round(_DOWN)
        if not taken or attempt.has_met(board.start):
            return attempt
        spent += taken
        yield taken
    return None


def counting(found: BestSoFar) -> Strand:
    """The bound that room alone gives."""
    most = 0
    for most in found.ends.highest():
        if most >= found.goal:
            return
        yield 0
    found.cap(most)


def meeting(found: BestSoFar) -> Strand:
    """Forward to a state of the search backward, where each direction is stuck on its own."""
    while True:
        behind = found.behind
        if behind is None or behind.lowest_score >= found.score:
            yield _A_PAUSE
            continue
        way = [state for state in behind.trail(behind.lowest) if score_of(state) <= found.score]
        yield from _toward(found, behind, way[int(found.chance.random() * len(way))])


def _toward(found: BestSoFar, behind: Attempt, target: int) -> Strand:
    board, limits = found.real, unpacked(target)
    onward = Forward(board, costs_toward(board, target, found.chance))
    met: list[int] = []

    def steps(state: int) -> list[Step]:
        if state & board.kinds in behind.came_from:
            met.append(state)
        return [
            step
            for step in onward.steps(state)
            if not step[2] or all(map(le, unpacked(step[0]), limits))
        ]

    attempt = Attempt(steps, _BOREDOM * (found.chance.random() < 0.5), board.kinds)
    attempt.start_at(board.start)
    while not met and not attempt.is_dry and attempt.visits < _A_MEETING:
        yield attempt.round(_UP)
    if met:
        found.follow(board, attempt.trail(met[0])[:0:-1] + behind.trail(met[0] & board.kinds))
