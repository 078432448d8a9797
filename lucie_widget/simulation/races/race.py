"""Give every entry the same deals, and gather what each made of them."""

from __future__ import annotations

import json
import os
import pickle
import secrets
import subprocess
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from ...analysis.work import Budget
from ...formats.file_names import FilePath
from ...model.deals import LAST_DEAL
from ...model.errors import LucieError, quoted
from ...model.rules import Rules, check_plain, rules_for
from ..progress_bar import with_progress
from ..results import Simulation, Summary
from ..strategies import STRATEGIES, BuiltIn, Strategy
from .programs import Program, programs_in
from .runner import GAMES, OUTCOME, TASK, EntryStatus, RaceTask
from .standings import Performance, Race

_MOST_GAMES = 100_000
_MOST_AT_ONCE = 4


def race(
    entries: FilePath | Sequence[FilePath] | Mapping[str, Strategy | str],
    variant: str | Rules = "la-belle-lucie",
    games: int = 200,
    seconds: float = 60,
    *,
    seed: int | None = None,
    allow_solver: bool = False,
    megabytes: int = 1000,
    progress: bool = True,
) -> Race:
    """Play every entry on the same secret deals. This runs their code, and is no sandbox.

    `entries` are `.py` files and notebooks that define `play(position)`, folders or zips of them,
    or a dict of functions. Each has `seconds` for all its games, in a process of its own.

    >>> race = lucie.race({"Ada": "careful", "Bo": lambda position: "KC-F"}, games=5, seed=1)
    >>> [(row["player"], row["games"], row["status"]) for row in race.rows]
    [('Ada', 5, 'ok'), ('Bo', 0, 'illegal')]
    """
    rules = rules_for(variant)
    check_plain(rules)
    Budget(seconds)
    if type(games) is not int or not 0 < games <= _MOST_GAMES:
        raise LucieError(f"games is a count from 1 to {_MOST_GAMES:,}, not {quoted(games)}")
    if type(megabytes) is not int or megabytes < 100:
        raise LucieError(f"megabytes is a whole number, 100 or more, not {quoted(megabytes)}")
    if seed is not None and type(seed) is not int:
        raise LucieError(f"seed is the whole number that a race reported, not {quoted(seed)}")
    if sys.platform == "emscripten":
        raise LucieError("a race needs processes, which Python in a browser lacks; use simulate")
    seed = secrets.randbelow(10**15) if seed is None else seed
    chance = Random(seed)
    deals = [chance.randrange(LAST_DEAL // 10, LAST_DEAL) for _ in range(games)]
    entered = _entered(entries)
    run = partial(_performance, RaceTask("", rules, deals, seconds, megabytes, allow_solver))
    pool = ThreadPoolExecutor(min(_MOST_AT_ONCE, os.cpu_count() or 1))
    try:
        done = pool.map(run, entered.values())
        performances = [*(with_progress(done, len(entered), "entry") if progress else done)]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    return Race(rules, games, seed, dict(zip(entered, performances, strict=True)))


def _entered(entries: object) -> Mapping[str, Program | str | bytes | LucieError]:
    paths = [entries] if isinstance(entries, str | os.PathLike) else entries
    found: Mapping[str, Program | str | bytes | LucieError] = {}
    if isinstance(entries, Mapping):
        found = {str(name): _packed(entry) for name, entry in entries.items()}
    elif isinstance(paths, Sequence):
        found = programs_in(paths)
        if len(found) == len(paths) and all(isinstance(it, LucieError) for it in found.values()):
            raise LucieError(f"{paths[0]}: {next(iter(found.values()))}" if paths else "no entries")
    if not found:
        raise LucieError(
            f"entries are files, a folder or a dict of functions, not {quoted(entries)}"
        )
    return found


def _packed(entry: object) -> str | bytes | LucieError:
    import cloudpickle

    name = entry.__name__ if isinstance(entry, BuiltIn) else entry
    if isinstance(name, str) and name in STRATEGIES:
        return name
    if not callable(entry):
        return LucieError(f"{quoted(entry)} is neither a function nor a built-in player")
    try:
        return bytes(cloudpickle.dumps(entry))
    except Exception as error:  # whatever it refers to may refuse
        return LucieError(f"it cannot be sent to another process: {error}")


def _performance(task: RaceTask, entry: Program | str | bytes | LucieError) -> Performance:
    if isinstance(entry, LucieError):
        return Performance(Simulation.of(task.rules, []), "error", str(entry))
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        (folder / TASK).write_bytes(pickle.dumps(task._replace(entry=entry)))
        (folder / GAMES).touch()
        code = f"from {RaceTask.__module__} import main; main()"
        settings = {
            "PYTHONPATH": os.pathsep.join(str(Path(path).resolve()) for path in sys.path),
            "PYTHONHASHSEED": "0",
            "OPENBLAS_NUM_THREADS": "1",  # NumPy's threads would use the memory up
        }
        nowhere = subprocess.DEVNULL
        subprocess.run(
            [sys.executable, "-c", code],
            cwd=folder,
            env=os.environ | settings,
            stdin=nowhere,
            stdout=nowhere,
            stderr=nowhere,
            check=False,
        )
        status, problem = _outcome(folder)
        *lines, _ = (folder / GAMES).read_text(encoding="utf-8").split("\n")
    games: list[Summary] = [*map(json.loads, lines)]
    if problem and games:
        problem = f"in game {len(games) + 1}, {problem}"
    return Performance(Simulation.of(task.rules, games), status, problem)


def _outcome(folder: Path) -> tuple[EntryStatus, str]:
    if not (folder / OUTCOME).exists():
        return "error", "its process was ended"
    status, problem = json.loads((folder / OUTCOME).read_text(encoding="utf-8"))
    return status, problem
