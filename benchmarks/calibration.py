"""Hold the odds to real games: the chance stated at the first redeal, and the share then won.

python -m benchmarks.calibration [GAME ...] [--deals 2000]
"""

from __future__ import annotations

import argparse
from collections import Counter
from statistics import fmean

from lucie_widget import VARIANTS, Move, redeal_odds
from lucie_widget.analysis.estimate import Estimate
from lucie_widget.model.moves import REDEAL
from lucie_widget.simulation.runner import play_out


def calibrate(name: str, deals: range) -> None:
    results, early = [], Counter[int]()
    for number in deals:
        game = play_out(VARIANTS[name], "best", number)
        steps = [(n.parent.position, n.move) for n in game.node.line() if n.parent]
        if redealt := [position for position, move in steps if move == REDEAL]:
            results.append((redeal_odds(redealt[0]).value or 0, game.status == "won"))
        for position, move in steps:
            if isinstance(move, Move) and move.merci and position.redeals_left:
                early[position.redeals_left] += position.redeals_left > game.position.redeals_left
    results.sort(key=lambda result: result[0])
    print(f"{name}: {len(results)} of {len(deals)} games had a redeal")
    for third in range(3):
        part = results[len(results) * third // 3 : len(results) * (third + 1) // 3]
        stated = fmean(chance for chance, _ in part)
        won = Estimate.from_counts(sum(is_won for _, is_won in part), len(part))
        verdict = "inside" if won.low <= stated <= won.high else "OUTSIDE"
        print(f"  {part[0][0]:.1%} to {part[-1][0]:.1%}: stated {stated:.1%}, won {won}, {verdict}")
    for left, count in sorted(early.items()):
        print(f"  a merci spent without winning, with {left} left to redeal: {count} games")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    redealing = [name for name, rules in VARIANTS.items() if rules.redeals]
    parser.add_argument("games", nargs="*", default=redealing)
    parser.add_argument("--first", type=int, default=100_001, help="the first deal")
    parser.add_argument("--deals", type=int, default=2000)
    options = parser.parse_args()
    for name in options.games:
        calibrate(name, range(options.first, options.first + options.deals))


if __name__ == "__main__":
    main()
