"""Answer requests for `hard_games`, with whichever checkout of the package is on the path.

A request is a line of JSON, and so is its answer. Every clock counts this process's CPU time, so
that other work on the machine does not change the figures.
"""

from __future__ import annotations

import json
import resource
import sys
import time

time.perf_counter = time.process_time  # before the package takes it as its budgets' clock

import lucie_widget as lucie  # noqa: E402


def answer(
    variant: str, layout: str, redeals: int, move: str | None, seconds: float
) -> dict[str, object]:
    position = lucie.Game.from_layout(layout, variant, redeals_left=redeals).position
    start = time.process_time()
    if move:
        grade = lucie.judge(position, move, seconds).grade
        return {"seconds": time.process_time() - start, "known": grade != "unknown"}
    solution = lucie.solve(position, seconds)
    taken = time.process_time() - start
    for step in solution.moves:
        position = position.after(step)
    assert position.score == solution.score
    return {
        "seconds": taken,
        "known": solution.winnable is not None,
        "proved": solution.optimal,
        "score": solution.score,
        "bound": getattr(solution, "bound", solution.score if solution.optimal else 52),
        "moves": len(solution.moves),
    }


if __name__ == "__main__":
    for line in sys.stdin:
        found = answer(*json.loads(line))
        found["megabytes"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e3
        print(json.dumps(found), flush=True)
