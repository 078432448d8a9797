"""Run one entry under its limits: `main`, in a new Python and a folder that holds its task.

Each game is written down as it ends, so that what was finished outlasts whatever comes next.
"""

from __future__ import annotations

import json
import math
import pickle
import random
import sys
from pathlib import Path
from typing import Literal, NamedTuple

from ...analysis.withheld import withhold_the_solver
from ...model.errors import IllegalMoveError, LucieError
from ...model.rules import Rules
from ..results import summary
from ..runner import play_out
from ..strategies import Strategy
from .programs import Program, located, strategy_in

TASK, GAMES, OUTCOME = "task.pickle", "games.jsonl", "outcome.json"
_LONGEST_PROBLEM = 300

EntryStatus = Literal["ok", "timeout", "error", "illegal"]


class RaceTask(NamedTuple):
    """`entry` is a program, a built-in's name or a pickled function."""

    entry: Program | str | bytes
    rules: Rules
    deals: list[int]
    seconds: float
    megabytes: int
    allows_solver: bool


def _play(task: RaceTask, folder: Path) -> tuple[EntryStatus, str]:
    entry = task.entry
    if not task.allows_solver and not isinstance(entry, str):
        withhold_the_solver()
    random.seed(0)  # so that a race can be repeated
    try:
        with (folder / GAMES).open("w", encoding="utf-8") as games:
            strategy: Strategy | str
            if isinstance(entry, Program):
                strategy = strategy_in(entry)
            else:
                strategy = pickle.loads(entry) if isinstance(entry, bytes) else entry
            for deal in task.deals:
                print(json.dumps(summary(play_out(task.rules, strategy, deal))), file=games)
                games.flush()
    except IllegalMoveError as error:
        return "illegal", str(error).partition(": ")[2][:_LONGEST_PROBLEM]
    except SystemExit:
        return "error", "it exited"
    except BaseException as error:
        cause = error.__cause__ if isinstance(error, LucieError) and error.__cause__ else error
        if isinstance(cause, MemoryError):
            raise MemoryError from None
        return "error", located(cause)[:_LONGEST_PROBLEM]
    return "ok", ""


def _limited(task: RaceTask, folder: Path) -> tuple[EntryStatus, str]:
    import pynisher

    memory = (task.megabytes, "MB") if pynisher.supports("memory") else None
    context = "fork" if sys.platform == "linux" else "spawn"
    limited = pynisher.limit(
        _play, memory=memory, wall_time=math.ceil(task.seconds), context=context
    )
    try:
        outcome: tuple[EntryStatus, str] = limited(task, folder)
    except pynisher.TimeoutException:
        return "timeout", f"it ran past {math.ceil(task.seconds)} seconds"
    except MemoryError:
        return "error", f"it needed more than {task.megabytes:,} MB of memory"
    except pynisher.PynisherException:
        return "error", "it exited"
    return outcome


def main() -> None:
    folder = Path.cwd()
    outcome = _limited(pickle.loads((folder / TASK).read_bytes()), folder)
    (folder / OUTCOME).write_text(json.dumps(outcome), encoding="utf-8")
