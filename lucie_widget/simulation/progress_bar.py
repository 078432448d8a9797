"""A progress bar for a long run."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def with_progress(items: Iterable[T], total: int, unit: str) -> Iterable[T]:
    from tqdm import tqdm  # slow to import, and only needed here

    # With a monitor it would start a thread, which Pyodide cannot.
    bar = type("Bar", (tqdm,), {"monitor_interval": 0})
    # A notebook paints standard error red, as if something had gone wrong.
    stream = sys.stdout if sys.modules.keys() & {"ipykernel", "pyodide_kernel"} else sys.stderr
    shown: Iterable[T] = bar(
        items, total=total, unit=unit, delay=1, miniters=1, leave=False, file=stream
    )
    return shown
