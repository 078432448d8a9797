"""How long a player waits for a verdict, if the coach has valued her moves while she thought.

python -m benchmarks.waiting [GAME ...] [--deals 100] [--first 300001] [--thought 3]
"""

from __future__ import annotations

import argparse
import time

from lucie_widget import VARIANTS, Move
from lucie_widget.analysis.work import Budget, Work, finish
from lucie_widget.app.board import coaching
from lucie_widget.app.jobs import Task
from lucie_widget.coach.analyst import Analyst
from lucie_widget.coach.verdicts.judge import judging
from lucie_widget.model.tree import Node
from lucie_widget.simulation.runner import play_out

_SHARE_OF_THE_TIME = 0.6  # a board rests between its slices
_A_TURN = 0.008  # seconds
_PROMPT = 0.09  # seconds, which leaves the board 10 ms to show it


def is_prompt(node: Node, analyst: Analyst, thought: float) -> bool:
    """The coach stops thinking once it has this verdict, so it knows less than on a board."""
    assert node.parent and node.move
    findings = coaching.CoachFindings(node.parent, analyst, lambda: None)

    def thinking(budget: Budget) -> Work[None]:
        yield from findings.studying(coaching.CoachSettings(True), budget.within(coaching.SECONDS))
        yield from findings.thinking_on(budget)

    task = Task(thinking, coaching.SECONDS_TO_THINK_ON)
    end = time.perf_counter() + thought * _SHARE_OF_THE_TIME
    while (node.parent.position, node.move) not in analyst.verdicts:
        if time.perf_counter() >= end or task.run(_A_TURN):
            break
    start = time.perf_counter()
    verdict = finish(judging(node.parent.position, node.move, Budget(_PROMPT), analyst))
    return verdict.grade != "unknown" and time.perf_counter() - start <= _PROMPT


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(VARIANTS))
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first", type=int, default=300_001)
    parser.add_argument("--thought", type=float, default=3, help="seconds before each move")
    options = parser.parse_args()
    for variant in options.games:
        prompt: list[bool] = []
        for number in range(options.first, options.first + options.deals):
            game, analyst = play_out(VARIANTS[variant], "careful", number), Analyst()
            moves = (node for node in game.node.line() if isinstance(node.move, Move))
            prompt += [is_prompt(node, analyst, options.thought) for node in moves]
        print(f"{variant}: {sum(prompt)} of {len(prompt)} verdicts within 100 ms", flush=True)


if __name__ == "__main__":
    main()
