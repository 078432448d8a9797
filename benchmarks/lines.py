"""How much longer `solve`'s lines are than the shortest, where breadth-first search can tell.

python -m benchmarks.lines
"""

from __future__ import annotations

import argparse
from random import Random
from statistics import fmean

from lucie_widget import VARIANTS, Position, solve
from lucie_widget.model.cards import DECK
from lucie_widget.model.moves import HOME
from lucie_widget.model.position import in_fans

LOWEST_RANK = {"shamrocks": 11, "super-flower-garden": 9}


def fewest_builds(start: Position, score: int) -> int:
    level, seen, builds = [start], {start}, 0
    while True:
        built = []
        for position in level:  # it grows, since a card home costs no build
            if position.score == score:
                return builds
            for move in position.legal_moves():
                if move.target != HOME:
                    built.append(position.after(move))
                elif (after := position.after(move)) not in seen:
                    seen.add(after)
                    level.append(after)
        level, builds = list(set(built) - seen), builds + 1
        seen.update(level)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=200)
    options = parser.parse_args()
    for name, lowest in LOWEST_RANK.items():
        cards, chance, counts = [card for card in DECK if card.rank >= lowest], Random(1), []
        for _ in range(options.positions):
            chance.shuffle(cards)
            position = Position.of(in_fans(cards, 3), VARIANTS[name])
            solution = solve(position)
            builds = sum(move.target != HOME for move in solution.moves)
            counts.append((builds, fewest_builds(position, solution.score)))
        ours, fewest = (fmean(column) for column in zip(*counts, strict=True))
        print(
            f"{name}, {len(cards)} cards: {ours:.2f} builds where {fewest:.2f} would do; "
            f"{fmean(a == b for a, b in counts):.0%} of lines are the shortest"
        )


if __name__ == "__main__":
    main()
