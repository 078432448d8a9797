"""Ask other solvers about a deal. Times are by their own clocks, which leave out start-up."""

from __future__ import annotations

import json
import math
import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from lucie_widget import Position

_SECONDS_TO_START = 0.2


class Answer(NamedTuple):
    milliseconds: float
    winnable: bool | None


OUT_OF_TIME = Answer(math.inf, None)


def _fans(position: Position) -> list[list[str]]:
    return [[str(card).replace("T", "10") for card in fan] for fan in position.fans]


def solvitaire(program: Path, seconds: float, position: Position) -> Answer:
    """Its clock rounds down to whole milliseconds."""
    rules = {
        "tableau piles": {
            "count": len(position.fans),
            "build policy": "same-suit",
            "spaces policy": "kings" if position.rules.kings_fill else "no-build",
        },
        "foundations": {"initial cards": "all" if position.rules.aces_home else "none"},
    }
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "rules.json").write_text(json.dumps(rules))
        Path(folder, "deal.json").write_text(json.dumps({"tableau piles": _fans(position)}))
        options = [
            "--custom-rules",
            "rules.json",
            "--classify",
            "--timeout",
            f"{seconds * 1e3:.0f}",
        ]
        command = [str(program.absolute()), *options, "deal.json"]
        row = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    _, outcome, milliseconds, *_ = row.split(", ")
    if outcome not in ("solved", "unsolvable"):
        return OUT_OF_TIME
    return Answer(float(milliseconds), outcome == "solved")


def lblsolve(checkout: Path, seconds: float, position: Position) -> Answer:
    """It forks a process for each first move, so it uses every core."""
    command = [sys.executable, "-m", "lblsolve.cards"]
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, cwd=checkout, stdin=pipe, stdout=pipe, text=True, start_new_session=True
    ) as process:
        layout = "\n".join(map(" ".join, _fans(position)))
        try:
            output, _ = process.communicate(layout, seconds + _SECONDS_TO_START)
        except subprocess.TimeoutExpired:
            os.killpg(process.pid, signal.SIGKILL)
            return OUT_OF_TIME
    found = re.search(r"(solved|exhausted) in ([\d.]+)ms", output)
    if not found:
        raise SystemExit(f"lblsolve gave no answer for {position}")
    return Answer(float(found[2]), found[1] == "solved")
