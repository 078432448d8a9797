"""Run searches between clicks, on the kernel's event loop. JupyterLite has no threads."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from ..analysis.work import Budget, Work

T = TypeVar("T")

_SLICE = 0.008
_REST = 0.005  # less than this starves JupyterLite's messages


def running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


class Jobs:
    """Named jobs. With no event loop, as in a script, a job runs to its end at once."""

    def __init__(self) -> None:
        self._jobs: dict[str, _Job[Any]] = {}

    def start(
        self,
        name: str,
        work: Callable[[Budget], Work[T]],
        seconds: float,
        done: Callable[[T], None],
        at_once: bool = False,
    ) -> None:
        """Replace the job of this name. `at_once` runs the first slice before returning."""
        self.drop(name)
        job = self._jobs[name] = _Job(work, seconds, done)
        job.advance() if at_once else job.schedule()

    def drop(self, *names: str) -> None:
        """Cancel the named jobs, or all of them."""
        for name in names or tuple(self._jobs):
            if job := self._jobs.pop(name, None):
                job.is_dropped = True


class _Job(Generic[T]):
    def __init__(
        self, work: Callable[[Budget], Work[T]], seconds: float, done: Callable[[T], None]
    ) -> None:
        self.is_dropped = False
        self._worked = 0.0
        self._resumed = time.perf_counter()
        self._done = done
        self._work = work(Budget(seconds, self._clock))

    def _clock(self) -> float:
        """Only its own slices count, so a long cell does not use up a search's time."""
        return self._worked + time.perf_counter() - self._resumed

    def schedule(self) -> None:
        if loop := running_loop():
            loop.call_later(_REST, self.advance)
        else:
            self.advance()

    def advance(self) -> None:
        self._resumed = time.perf_counter()
        may_rest = running_loop() is not None
        while not self.is_dropped:
            try:
                next(self._work)
            except StopIteration as end:
                if not self.is_dropped:
                    self._done(end.value)
                return
            if may_rest and time.perf_counter() - self._resumed > _SLICE:
                self._worked = self._clock()
                self.schedule()
                return
        self._work.close()
