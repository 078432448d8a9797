"""Time the coach, and count how many of greedy's errors it can name a cause for.

python -m benchmarks.coach [--read 50] [--soundness] [--puzzles]
"""

from __future__ import annotations

import argparse
import random
from collections import Counter
from collections.abc import Iterable
from itertools import chain, product

from lucie_widget import VARIANTS, Rules, find_puzzle, judge, review
from lucie_widget.coach.grades import is_fault
from lucie_widget.simulation.runner import play_out
from lucie_widget.training.puzzles.finding import DIFFICULTIES, themes_of
from lucie_widget.training.puzzles.old_seeds import THEMES

from . import soundness
from .timing import spread, timed

DEALS = range(1, 501)
SEEDS = range(1, 11)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--read", type=int, default=0, help="print this many of the errors")
    parser.add_argument("--soundness", action="store_true", help="check the recommended moves")
    parser.add_argument("--puzzles", action="store_true", help="time each game's puzzles")
    options = parser.parse_args()
    if options.puzzles:
        for game in VARIANTS:
            asked = product(themes_of(game), DIFFICULTIES)
            print(f"{game}: {spread([timed(find_puzzle, *each, 1, game)[0] for each in asked])}")
        return
    if options.soundness:
        _report("random games", soundness.in_random_games(DEALS))
        for theme in THEMES:
            puzzles = (find_puzzle(theme, level, s) for level in DIFFICULTIES for s in SEEDS[:3])
            _report(f"{theme} puzzles", chain.from_iterable(map(soundness.in_puzzle, puzzles)))
        return
    games = [play_out(Rules(), "greedy", number) for number in DEALS]
    steps = [
        (n.parent.position, n.move) for g in games for n in g.node.line() if n.parent and n.move
    ]
    runs = [(*timed(judge, position, move), position, move) for position, move in steps]
    faults = [run for run in runs if is_fault(run[1])]
    print(f"{len(runs)} verdicts: {spread([run[0] for run in runs])}")
    print(f"{len(faults)} errors: {spread([run[0] for run in faults])}")
    themes = Counter(verdict.theme for _, verdict, _, _ in faults)
    print(f"with a specific reason: {1 - themes[''] / len(faults):.1%} {dict(themes)}")
    for _, verdict, position, move in random.Random(1).sample(faults, options.read):
        print(f"\n{position}\n{move}: {verdict}")
    print(f"review of a whole game: {spread([timed(review, game)[0] for game in games])}")
    for theme in THEMES:
        times = [timed(find_puzzle, theme, level, s)[0] for level in DIFFICULTIES for s in SEEDS]
        print(f"find_puzzle {theme!r}: {spread(times)}")


def _report(where: str, checks: Iterable[soundness.Check]) -> None:
    made = list(checks)
    unsound = [check for check in made if check[2]]
    print(f"{where}: {len(unsound)} of {len(made)} recommendations are unsound", *unsound, sep="\n")


if __name__ == "__main__":
    main()
