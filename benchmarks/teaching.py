"""How well the coach explains full deals: reasons, knots, plans and hints.

python -m benchmarks.teaching [GAME ...] [--deals 200] [--first 1001] [--seconds 1] [--read]
"""

from __future__ import annotations

import argparse
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random
from statistics import median

from lucie_widget import VARIANTS, Game, Move, Position, explain, solve
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.coach.analyst import Analyst
from lucie_widget.coach.grades import is_fault
from lucie_widget.coach.plans.hints import advising
from lucie_widget.coach.verdicts.judge import judging
from lucie_widget.heuristics.features import played
from lucie_widget.model.moves import HOME
from lucie_widget.simulation.runner import play_out

from .timing import spread, timed

_MOST_JUDGED = 20  # moves of one game, drawn at random, where moves never run out
_SLICES = 60  # for a verdict or a hint there


@dataclass
class Tally:
    themes: Counter[str] = field(default_factory=Counter)
    outcomes: Counter[str] = field(default_factory=Counter)
    beats: list[int] = field(default_factory=list)
    words: list[int] = field(default_factory=list)
    times: list[float] = field(default_factory=list)
    builds: int = 0
    repeats: list[str] = field(default_factory=list)

    def add(self, variant: str, number: int, seconds: float, reads: bool) -> None:
        position = Game(variant, number).position
        time, told = timed(explain, position, seconds)
        if reads:
            print(f"\nDeal {number}: {position}", *(beat.text for beat in told.beats), sep="\n  ")
        self.times.append(time)
        self.beats.append(len(told.beats))
        self.words += [beat.words for beat in told.beats]
        self.outcomes[told.beats[0].theme] += 1
        if not position.rules.reversible:
            self.outcomes["short"] += played(position, told.moves).score < solve(position).score
        builds, repeats = repeated_hints(position)
        self.builds += builds
        self.repeats += repeats
        self.themes.update(themes_of_errors(variant, number))

    def __str__(self) -> str:
        errors, knots = self.themes.total(), self.outcomes["knot"]
        return "\n  ".join(
            [
                f"specific reasons: {errors - self.themes['']} of {errors} {dict(self.themes)}",
                f"small knots: {knots} of {knots + self.outcomes['no-knot']} unwinnable deals",
                f"winnable: {self.outcomes['plan']}; undecided: {self.outcomes['']}",
                f"lines that stop short of solve's score for the redeal: {self.outcomes['short']}",
                f"beats: median {median(self.beats)}, most {max(self.beats)}",
                f"most words in a beat: {max(self.words)}",
                f"hints repeated: {len(self.repeats)} of {self.builds} builds {self.repeats}",
                f"explain: {spread(self.times)}",
            ]
        )


def _budget(position: Position) -> Budget:
    return Budget.of_slices(_SLICES if position.rules.reversible else 5_000)


def themes_of_errors(variant: str, number: int) -> list[str]:
    """The theme of each error that `careful` makes in a game; "" where it has none."""
    nodes, analyst = play_out(VARIANTS[variant], "careful", number).node.line()[1:], Analyst()
    if VARIANTS[variant].reversible:
        nodes = Random(number).sample(nodes, min(len(nodes), _MOST_JUDGED))
    steps = [(node.parent.position, node.move) for node in nodes if node.parent and node.move]
    verdicts = (finish(judging(at, step, _budget(at), analyst)) for at, step in steps)
    return [verdict.theme for verdict in verdicts if is_fault(verdict)]


def repeated_hints(position: Position) -> tuple[int, list[str]]:
    """Follow the hints through a deal: how many builds, and which ideas came twice running."""
    analyst, ideas = Analyst(), []
    while isinstance((hint := finish(advising(position, _budget(position), analyst))).step, Move):
        if hint.step.target != HOME:
            ideas.append(hint.texts[0])
        position = position.after(hint.step)
    return len(ideas), [idea for idea, then in pairwise(ideas) if idea == then]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(VARIANTS))
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=1001)
    parser.add_argument("--seconds", type=float, default=1, help="for each explanation")
    parser.add_argument("--read", action="store_true", help="print the explanations")
    options = parser.parse_args()
    for variant in options.games:
        tally = Tally()
        for number in range(options.first, options.first + options.deals):
            tally.add(variant, number, options.seconds, options.read)
        print(f"{variant}:\n  {tally}", flush=True)


if __name__ == "__main__":
    main()
