"""Time `solve` and `win_chance`, beside other solvers where they are given.

python -m benchmarks.solver --solvitaire PROGRAM --lblsolve CHECKOUT
"""

from __future__ import annotations

import argparse
import resource
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from lucie_widget import Game, Position, Rules, solve, win_chance

from . import peers
from .timing import percentile, spread, timed

QUICK_GAMES = ("la-belle-lucie", "trefoil", "the-fan")
GAMES = (*QUICK_GAMES, "three-shuffles-and-a-draw")  # `hard_games` has the other two
Peer = Callable[[Position], peers.Answer]


def deals(variant: str | Rules, count: int) -> list[Position]:
    return [Game(variant, number).position for number in range(1, count + 1)]


def time_game(name: str, count: int, rivals: dict[str, Peer]) -> None:
    positions = deals(name, count)
    runs = [timed(solve, position, 5) for position in positions]
    times, answers = [time for time, _ in runs], [solution.winnable for _, solution in runs]
    print(
        f"{name}, {count} deals: {spread(times)}, slowest {max(times):.0f} ms; "
        f"{answers.count(True)} winnable, {answers.count(None)} undecided, "
        f"{sum(solution.optimal for _, solution in runs)} proved optimal",
        flush=True,
    )
    for rival, ask in rivals.items():
        theirs = [ask(position) for position in positions]
        median = percentile((answer.milliseconds for answer in theirs), 50)
        pairs = [(a.winnable, ours) for a, ours in zip(theirs, answers, strict=True)]
        print(
            f"  {rival}: median {median:.0f} ms, {median / percentile(times, 50):.0f} times ours; "
            f"{theirs.count(peers.OUT_OF_TIME)} out of time, "
            f"{sum(other not in (None, ours) for other, ours in pairs)} disagree",
            flush=True,
        )


def time_odds(count: int) -> None:
    for rules in (Rules(), replace(Rules(), early_redeal="free")):
        win_chance(Game(rules, count + 1))  # reads the table
        times = [timed(win_chance, position)[0] for position in deals(rules, count)]
        print(f"win_chance, early_redeal={rules.early_redeal!r}: {spread(times)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--deals", type=int, default=1000, help="a tenth with a merci")
    parser.add_argument("--solvitaire", type=Path, help="its built program")
    parser.add_argument("--lblsolve", type=Path, help="a checkout of it")
    parser.add_argument("--patience", type=float, default=1, help="a peer's seconds for a deal")
    options = parser.parse_args()
    time_odds(options.deals)
    for name in options.games:
        rivals: dict[str, Peer] = {}
        if options.solvitaire and name in QUICK_GAMES:
            rivals["Solvitaire"] = partial(peers.solvitaire, options.solvitaire, options.patience)
        if options.lblsolve and name in ("la-belle-lucie", "trefoil"):
            rivals["lblsolve"] = partial(peers.lblsolve, options.lblsolve, options.patience)
        time_game(name, options.deals if name in QUICK_GAMES else options.deals // 10, rivals)
    print(f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3:.0f} MB")


if __name__ == "__main__":
    main()
