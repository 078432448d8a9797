"""Record the positions that someone's own solver visits."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from threading import get_ident

from ..analysis.solve import position_of
from ..analysis.work import Budget
from ..model.errors import LucieError, quoted
from ..model.game import Game
from ..model.moves import Move, parse_move
from ..model.position import Position
from .time_limit import OutOfTime, within

MOST_POSITIONS = 100_000


class _Full(BaseException):
    pass


@dataclass(repr=False)
class Trace:
    """`positions` lists what a solver visited, in order. `result` is what it returned.

    Each but the first came by one of `moves` from the position that `parents` numbers. `cut_off`
    says why the solver was stopped, if it was.
    """

    name: str
    positions: list[Position]
    parents: list[int] = field(default_factory=lambda: [-1])
    moves: list[Move | None] = field(default_factory=lambda: [None])
    result: object = None
    cut_off: str = ""

    def __len__(self) -> int:
        return len(self.positions)

    @property
    def repeats(self) -> int:
        """How many visits were to a position that had been visited before."""
        return len(self.positions) - len(set(self.positions))

    def __repr__(self) -> str:
        count = len(self)
        visited = f"{self.name} visited {count:,} position{'s' * (count != 1)}"
        repeats = f", {self.repeats:,} of them repeats," if self.repeats > 1 else ""
        if self.cut_off:
            return f"{visited}{repeats} and was cut off: {self.cut_off}."
        result = repr(self.result)
        return f"{visited}{repeats} and returned {result if len(result) < 60 else 'its answer'}."


def trace(
    solver: Callable[[Position], object],
    position: Position | Game,
    most: int = MOST_POSITIONS,
    seconds: float = 60,
) -> Trace:
    """Call `solver(position)`, and record each position that it makes with `after`.

    The solver is stopped after `most` positions, or after `seconds`.

    >>> def can_win(position):
    ...     onward = map(position.after, position.legal_moves())
    ...     return not position.cards or any(map(can_win, onward))
    >>> lucie.trace(can_win, lucie.Game.from_layout("KC 9S QS / KS KD TS / JS"))
    can_win visited 10 positions and returned True.
    """
    if not callable(solver):
        raise LucieError(f"trace takes a function, with no brackets after it, not {quoted(solver)}")
    if type(most) is not int or not 0 < most <= 10 * MOST_POSITIONS:
        raise LucieError(f"most is a count from 1 to {10 * MOST_POSITIONS:,}, not {quoted(most)}")
    start, limit = position_of(position), Budget(seconds).left
    search = Trace(getattr(solver, "__name__", "The solver"), [start])
    numbers, after, thread = {id(start): 0}, Position.after, get_ident()

    def recording(self: Position, move: Move | str) -> Position:
        reached = after(self, move)
        if get_ident() == thread and (parent := numbers.get(id(self))) is not None:
            if len(search) >= most:
                raise _Full
            numbers[id(reached)] = len(search)
            search.positions.append(reached)
            search.parents.append(parent)
            search.moves.append(parse_move(move))
        return reached

    Position.after = recording  # type: ignore[method-assign]
    try:
        search.result = within(limit, solver, start)
    except _Full:
        search.cut_off = f"a trace holds {most:,}"
    except OutOfTime:
        search.cut_off = f"it ran for {seconds:g} seconds"
    except RecursionError:
        search.cut_off = "it went deeper than Python allows"
    finally:
        Position.after = after  # type: ignore[method-assign]
    return search
