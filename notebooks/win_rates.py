"""Play the long runs behind lesson 5, on all cores, and write data/win-rates.csv.

python win_rates.py [GAME ...] [--players best] [--jobs 1]
"""

from __future__ import annotations

import argparse
import csv
import math
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import lucie_widget as lucie
from lucie_widget.analysis.estimate import proportion
from lucie_widget.analysis.odds.chances import planning
from lucie_widget.analysis.solution import Score
from lucie_widget.analysis.solve import reaching
from lucie_widget.analysis.work import Budget, finish

PATH = Path(__file__).parent / "data" / "win-rates.csv"
COLUMNS = ["variant", "strategy", "games", "win_rate", "low", "high", "undecided"]
PLAYERS = ["greedy", "careful", "best"]
FREE = replace(lucie.VARIANTS["la-belle-lucie"], name="free-redeals", early_redeal="free")
# Deals for best play, and for the rules of thumb
DEALS = {
    "la-belle-lucie": (20_000, 5_000),
    "free-redeals": (20_000, 0),
    "trefoil": (20_000, 5_000),
    "the-fan": (12_000, 5_000),
    "three-shuffles-and-a-draw": (12_000, 2_000),
    "shamrocks": (2_900, 300),
    "super-flower-garden": (10_000, 300),
}
SLICES = 6_000  # for each search: a limit on work, so that every machine gets the same figures
# Shamrocks ends with a King that was dealt at the bottom of one of the 18 fans.
KING_AT_A_BOTTOM = 1 - math.comb(52 - 18, 4) / math.comb(52, 4)


def best_play(rules: lucie.Rules, number: int) -> bool | None:
    """Whether best play wins a deal; None if it did not, but a search was left unfinished."""
    game, is_proved = lucie.Game(rules, number), True
    while game.status != "won":
        position, budget = game.position, Budget.of_slices(SLICES)
        if position.redeals_left:
            plan = finish(planning(position, budget))
            moves, is_proved = plan.moves, is_proved and plan.proved
        else:
            reach = finish(reaching(position, Score(52), budget))
            if not reach.possible:
                return reach.possible if is_proved else None
            moves = reach.moves
        for move in moves:
            game.play(move)
        if game.status != "won":
            game.redeal()
    return True


def best_rate(rules: lucie.Rules, games: int, pool: Executor) -> tuple[float, float, float, int]:
    """The rate, its interval and the undecided games, which widen that as losses and as wins."""
    numbers, share = list(range(1, games + 1)), 1.0
    if rules.name == "shamrocks":  # a share that is known exactly need not be sampled
        numbers = [number for number in numbers if has_a_king_at_a_bottom(rules, number)]
        share = KING_AT_A_BOTTOM
    results = list(pool.map(partial(best_play, rules), numbers, chunksize=20))
    wins, undecided = results.count(True), results.count(None)
    low, high = proportion(wins, len(numbers)).low, proportion(wins + undecided, len(numbers)).high
    return share * wins / len(numbers), share * low, share * high, undecided


def has_a_king_at_a_bottom(rules: lucie.Rules, number: int) -> bool:
    return any(fan[0].rank == 13 for fan in lucie.Game(rules, number).position.fans)


def row_for(name: str, player: str, games: int, pool: Executor) -> list[str]:
    rules = lucie.VARIANTS.get(name, FREE)
    if player == "best":
        *figures, undecided = best_rate(rules, games, pool)
    else:
        rate = lucie.simulate(rules, player, range(1, games + 1), pool).win_rate
        figures, undecided = [rate.value or 0, rate.low, rate.high], 0
    return [name, player, str(games), *(f"{figure:.4f}" for figure in figures), str(undecided)]


def save(row: list[str]) -> None:
    """Put a row in place of the old one, so that an interrupted run loses little."""
    with PATH.open(newline="", encoding="utf-8") as file:
        _, *rows = csv.reader(file)
    kept = {tuple(each[:2]): each for each in (*rows, row)}
    with PATH.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows([COLUMNS, *kept.values()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(DEALS), metavar="GAME")
    parser.add_argument("--players", nargs="+", default=PLAYERS, choices=PLAYERS)
    parser.add_argument("--jobs", type=int, help="processes; one a core by default")
    options = parser.parse_args()
    if unknown := sorted(set(options.games) - set(DEALS)):
        parser.error(f"{unknown[0]} is not a game; choose from {', '.join(DEALS)}")
    with ProcessPoolExecutor(options.jobs) as pool:
        for name in options.games:
            for player in options.players:
                if games := DEALS[name][player != "best"]:
                    row = row_for(name, player, games, pool)
                    save(row)
                    print(*row, flush=True)


if __name__ == "__main__":
    main()
