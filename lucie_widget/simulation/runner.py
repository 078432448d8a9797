"""Play many numbered deals with one strategy."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import TypedDict

from ..analysis.estimate import Estimate, proportion
from ..model.deals import deal_number
from ..model.errors import IllegalMoveError, LucieError, quoted
from ..model.game import Game
from ..model.moves import REDEAL, parse_step
from ..model.position import Position, Status
from ..model.rules import Rules, rules_for
from .strategies import STRATEGIES, Strategy

_MOST_MOVES_A_DEAL = 2_000
_LARGEST_TASK = 50  # games


class Row(TypedDict):
    deal: int
    won: bool
    score: int
    moves: int
    redeals: int


@dataclass(frozen=True)
class Simulation:
    """`rows` has a dict for each game, in the order of the deals: `pandas.DataFrame(rows)`."""

    win_rate: Estimate
    rows: list[Row] = field(repr=False)


def simulate(
    start: str | Rules | Position | Game,
    strategy: str | Strategy,
    deals: Iterable[int] = range(1, 1001),
    executor: Executor | None = None,
    *,
    progress: bool = True,
) -> Simulation:
    """Play the numbered deals of a variant, or one position with the numbers seeding its redeals.

    `strategy` is a built-in's name, or a function from a position to a move or "redeal".
    """
    if not callable(strategy) and (not isinstance(strategy, str) or strategy not in STRATEGIES):
        names = ", ".join(STRATEGIES)
        raise LucieError(f"a strategy is a function or one of {names}, not {quoted(strategy)}")
    if isinstance(deals, str) or not isinstance(deals, Iterable):
        raise LucieError(f"deals lists deal numbers, such as range(1, 101), not {quoted(deals)}")
    numbers = [deal_number(number) for number in deals]
    if isinstance(start, Game):
        start = start.position
    origin = start if isinstance(start, Position) else rules_for(start)
    played = _playing(origin, strategy, numbers, executor)
    rows = list(_with_progress(played, len(numbers)) if progress else played)
    return Simulation(proportion(sum(row["won"] for row in rows), len(rows)), rows)


def _with_progress(rows: Iterator[Row], total: int) -> Iterable[Row]:
    from tqdm import tqdm  # slow to import, and only needed here

    # A notebook paints standard error red, as if something had gone wrong.
    stream = sys.stdout if "ipykernel" in sys.modules else sys.stderr
    return tqdm(rows, total=total, unit="game", delay=1, leave=False, file=stream)


def _playing(
    start: Rules | Position, strategy: str | Strategy, numbers: list[int], executor: Executor | None
) -> Iterator[Row]:
    if executor is None:
        for number in numbers:
            yield from _rows(start, strategy, [number])
        return
    size = max(1, min(_LARGEST_TASK, len(numbers) // 32))
    tasks = [
        executor.submit(_rows, start, strategy, numbers[first : first + size])
        for first in range(0, len(numbers), size)
    ]
    try:
        for task in tasks:
            yield from task.result()
    finally:
        for task in tasks:
            task.cancel()


def _rows(start: Rules | Position, strategy: str | Strategy, numbers: list[int]) -> list[Row]:
    games = (play_out(start, strategy, number) for number in numbers)
    return [
        Row(
            deal=game.deal,
            won=game.status == Status.WON,
            score=game.score,
            moves=game.node.depth,
            redeals=game.root.position.redeals_left - game.position.redeals_left,
        )
        for game in games
    ]


def play_out(start: Rules | Position, strategy: str | Strategy, number: int) -> Game:
    """One whole game. A deal also ends when a position repeats, or after 2,000 moves."""
    game = Game(start, number) if isinstance(start, Rules) else Game.from_position(start, number)
    choose = STRATEGIES[strategy](number) if isinstance(strategy, str) else strategy
    seen: set[Position] = set()
    while game.status in (Status.PLAYING, Status.STUCK):
        position = game.position
        goes_round = position in seen or len(seen) >= _MOST_MOVES_A_DEAL
        seen.add(position)
        where = f"deal {number}, move {game.node.depth + 1}"
        try:
            choice = REDEAL if goes_round else choose(position)
        except Exception as error:
            raise LucieError(f"{where}: the strategy raised {error!r} at {position}") from error
        try:
            if (step := parse_step(choice)) != REDEAL:
                game.play(step)
            elif position.redeals_left:
                game.redeal(early=True)
                seen.clear()
            else:
                break
        except LucieError as error:
            reason = f"{where}: the strategy chose {quoted(choice)}, but {error}"
            raise IllegalMoveError(f"{reason}. The position: {position}") from None
    return game
