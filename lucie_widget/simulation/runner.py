"""Play many numbered deals with one strategy."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import Executor, Future
from contextlib import closing

from ..heuristics.player import taught
from ..model.deals import deal_number
from ..model.errors import IllegalMoveError, LucieError, quoted
from ..model.game import Game
from ..model.moves import REDEAL, parse_step
from ..model.position import Position, Status
from ..model.rules import Rules, rules_for
from .progress_bar import with_progress
from .results import Simulation, Summary, start_game, summary
from .strategies import STRATEGIES, BuiltIn, Strategy

_MOST_MOVES_A_DEAL = 2_000
_LARGEST_TASK = 50  # games
_TASK_SECONDS = 0.2  # Ctrl+C waits for the tasks that a pool has taken, so each must be short


_Placed = tuple[int, Summary]  # a game, and its place among the deals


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

    >>> result = lucie.simulate("trefoil", "greedy", range(1, 101))
    >>> result.rows[0]["deal"], len(result.rows)
    (1, 100)
    """
    if isinstance(strategy, BuiltIn):
        strategy = strategy.__name__
    if not callable(strategy) and (not isinstance(strategy, str) or strategy not in STRATEGIES):
        names = ", ".join(STRATEGIES)
        raise LucieError(f"a strategy is a function or one of {names}, not {quoted(strategy)}")
    if isinstance(deals, str | bytes) or not isinstance(deals, Iterable):
        raise LucieError(f"deals lists deal numbers, such as range(1, 101), not {quoted(deals)}")
    if executor is not None and (isinstance(executor, type) or not hasattr(executor, "submit")):
        example = "such as concurrent.futures.ProcessPoolExecutor(4)"
        raise LucieError(f"executor is a pool of workers, {example}, not {quoted(executor)}")
    numbers = [deal_number(number) for number in deals]
    if isinstance(start, Game):
        start = start.position
    origin = start if isinstance(start, Position) else rules_for(start)
    rules = origin.rules if isinstance(origin, Position) else origin
    if strategy == "course":  # refuse house rules that it does not know before any game is played
        taught(rules)
    played = _playing(origin, strategy, numbers, executor)
    with closing(played):  # Ctrl+C may land in the progress bar, and must still cancel the tasks
        placed = dict(with_progress(played, len(numbers), "game") if progress else played)
    return Simulation.of(origin, [placed[index] for index in range(len(numbers))])


def _playing(
    start: Rules | Position, strategy: str | Strategy, numbers: list[int], executor: Executor | None
) -> Generator[_Placed, None, None]:
    if executor is None:
        yield from enumerate(summary(play_out(start, strategy, number)) for number in numbers)
        return
    tasks: deque[tuple[int, int, Future[list[Summary]]]] = deque()

    def submit(first: int, end: int) -> None:
        tasks.append((first, end, executor.submit(_rows, start, strategy, numbers[first:end])))

    size = max(1, min(_LARGEST_TASK, len(numbers) // 32))
    failure, failed_at = None, len(numbers)
    try:
        for first in range(0, len(numbers), size):
            submit(first, min(first + size, len(numbers)))
        while tasks:
            first, end, task = tasks[0]
            try:
                rows = task.result() if first < failed_at else []
            except LucieError as error:  # an earlier deal's comes first, as it would with no pool
                failure, failed_at, rows = error, first, []
            if not rows:
                task.cancel()
            elif first + len(rows) < end:
                submit(first + len(rows), end)
            tasks.popleft()
            yield from enumerate(rows, first)
    finally:
        for *_, task in reversed(tasks):
            task.cancel()
    if failure:
        raise failure


def _rows(start: Rules | Position, strategy: str | Strategy, numbers: list[int]) -> list[Summary]:
    """The first deal's row, and as many more as a task has time for."""
    deadline, rows = time.monotonic() + _TASK_SECONDS, []
    for number in numbers:
        rows.append(summary(play_out(start, strategy, number)))
        if time.monotonic() >= deadline:
            break
    return rows


def play_out(start: Rules | Position, strategy: str | Strategy, number: int) -> Game:
    """One whole game. A deal also ends when a position repeats, or after 2,000 moves."""
    game = start_game(start, number)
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
