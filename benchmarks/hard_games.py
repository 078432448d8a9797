"""Solve and judge Shamrocks and Super Flower Garden, beside another checkout of the package.

python -m benchmarks.hard_games --baseline CHECKOUT
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import fmean, median

from lucie_widget import VARIANTS, Game, Move, Position
from lucie_widget.model.moves import HOME
from lucie_widget.simulation.runner import play_out

HERE = Path(__file__).parent
GAMES = ("shamrocks", "super-flower-garden")
Answer = dict[str, float]
Question = tuple[Position, Move | None, float]


class Bench:
    """Puts each question to each checkout in turn, so that all meet the same conditions."""

    def __init__(self, checkouts: list[Path], stack: ExitStack) -> None:
        command, pipe = [sys.executable, str(HERE / "probe.py")], subprocess.PIPE
        paths = ({**os.environ, "PYTHONPATH": str(path.absolute())} for path in checkouts)
        self._probes = [
            stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env))
            for env in paths
        ]

    def ask(self, questions: Iterable[Question]) -> list[list[Answer]]:
        columns: list[list[Answer]] = [[] for _ in self._probes]
        for position, move, seconds in questions:
            request = position.rules.name, str(position), position.redeals_left
            for probe, column in zip(self._probes, columns, strict=True):
                assert probe.stdin and probe.stdout
                probe.stdin.write(json.dumps([*request, move and str(move), seconds]).encode())
                probe.stdin.write(b"\n")
                probe.stdin.flush()
                column.append(json.loads(probe.stdout.readline()))
        return columns


def show(title: str, columns: list[list[Answer]], figure: Callable[[list[Answer]], str]) -> None:
    print("|", " | ".join([title, *map(figure, columns)]), "|", flush=True)


def share(test: Callable[[Answer], object]) -> Callable[[list[Answer]], str]:
    return lambda answers: f"{fmean(bool(test(answer)) for answer in answers):.1%}"


def time_solving(bench: Bench, name: str, deals: range) -> None:
    columns = bench.ask((Game(name, number).position, None, 5) for number in deals)
    title, rows = f"{name}, {len(deals)} deals", list(zip(*columns, strict=True))
    assert all(max(a["score"] for a in row) <= min(a["bound"] for a in row) for row in rows)
    show(f"{title}: `winnable` decided in 5 s", columns, share(lambda answer: answer["known"]))
    show("best score proved in 5 s", columns, share(lambda answer: answer["proved"]))
    show("median", columns, lambda answers: f"{median(a['seconds'] for a in answers):.3f} s")
    won = [row for row in rows if all(answer["score"] == 52 for answer in row)]
    lines = [list(column) for column in zip(*won, strict=True)]
    show("moves in a win", lines, lambda answers: f"{fmean(a['moves'] for a in answers):.0f}")
    show("peak memory so far", columns, lambda answers: f"{answers[-1]['megabytes']:.0f} MB")


def time_judging(bench: Bench, name: str, deals: range, count: int) -> None:
    """A random sample of `careful`'s moves. In Super Flower Garden, cards home need no search."""
    moves: list[Question] = [
        (node.parent.position, node.move, 2)
        for number in deals
        for node in play_out(VARIANTS[name], "careful", number).node.line()
        if node.parent and isinstance(node.move, Move)
        if name == "shamrocks" or node.move.target != HOME
    ]
    columns = bench.ask(Random(1).sample(moves, min(count, len(moves))))
    title = f"{name}, {len(columns[0])} verdicts"
    show(f"{title}: `unknown` at 2 s", columns, share(lambda answer: not answer["known"]))
    show("given within 100 ms", columns, share(lambda a: a["known"] and a["seconds"] <= 0.1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=GAMES)
    parser.add_argument("--baseline", type=Path, help="a checkout to compare with")
    parser.add_argument("--first", type=int, default=100_001, help="the first deal")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--verdicts", type=int, default=400)
    options = parser.parse_args()
    checkouts = [options.baseline] * bool(options.baseline) + [HERE.parent]
    print("| |" + " baseline |" * bool(options.baseline) + " this checkout |")
    with ExitStack() as stack:
        bench = Bench(checkouts, stack)
        for name in options.games:
            if options.deals:
                time_solving(bench, name, range(options.first, options.first + options.deals))
            if options.verdicts:
                games = range(options.first, options.first + options.verdicts // 2)
                time_judging(bench, name, games, options.verdicts)


if __name__ == "__main__":
    main()
