"""Run searches in slices, between clicks. JupyterLite has no threads."""

from __future__ import annotations

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from ..analysis.work import Budget, Work
from ..model.lock import locked
from .host import Scheduler

T = TypeVar("T")

_SLICE = 0.008
_REST = 0.005  # less than this starves JupyterLite's messages


class Task(Generic[T]):
    """Work that can be put down. Only its own turns count, so a long cell uses none of its time."""

    result: T

    def __init__(self, work: Callable[[Budget], Work[T]], seconds: float) -> None:
        self._worked = 0.0
        self._resumed = time.perf_counter()
        self._work = work(Budget(seconds, self._clock))
        self.is_dropped = False

    @classmethod
    def of(cls, work: Work[T]) -> Task[T]:
        """Work that sets its own limit."""
        return cls(lambda _: work, math.inf)

    def _clock(self) -> float:
        return self._worked + time.perf_counter() - self._resumed

    def run(self, seconds: float) -> bool:
        """Take a turn. Returns whether there is a result."""
        self._resumed = time.perf_counter()
        try:
            while not self.is_dropped and time.perf_counter() - self._resumed < seconds:
                next(self._work)
        except StopIteration as end:
            self.result = end.value
            return True
        self._worked = self._clock()
        return False


@dataclass
class _Job(Generic[T]):
    task: Task[T]
    done: Callable[[T], None]
    label: str
    failed: Callable[[Exception], None]


class Jobs:
    """Named tasks. `failed` is told when one raises, unless it was started with its own."""

    def __init__(self, scheduler: Scheduler, failed: Callable[[Exception], None]) -> None:
        self._scheduler, self._failed = scheduler, failed
        self._jobs: dict[str, _Job[Any]] = {}

    def __contains__(self, name: str) -> bool:
        return name in self._jobs

    @property
    def can_wait(self) -> bool:
        """If not, a job runs to its end as it is started."""
        return self._scheduler.can_wait

    @property
    def label(self) -> str:
        """What the player is waiting for, if anything."""
        return next((job.label for job in reversed(self._jobs.values()) if job.label), "")

    def start(
        self,
        name: str,
        task: Task[T],
        done: Callable[[T], None],
        label: str = "",
        at_once: bool = False,
        failed: Callable[[Exception], None] | None = None,
    ) -> None:
        """Replace the job of this name. `at_once` runs the first slice before returning."""
        self.drop(name)
        job = self._jobs[name] = _Job(task, done, label, failed or self._failed)
        if at_once or not self._scheduler.can_wait:
            self._advance(name, job)
        else:
            self._scheduler.later(_REST, partial(self._advance, name, job))

    def drop(self, *names: str) -> None:
        """Cancel the named jobs, or all of them."""
        for name in names or tuple(self._jobs):
            if job := self._jobs.pop(name, None):
                job.task.is_dropped = True

    @locked
    def _advance(self, name: str, job: _Job[T]) -> None:
        try:
            is_done = job.task.run(_SLICE if self._scheduler.can_wait else math.inf)
            if job.task.is_dropped:
                return
            if is_done:
                del self._jobs[name]
                job.done(job.task.result)
            else:
                self._scheduler.later(_REST, partial(self._advance, name, job))
        except BaseException as error:
            if self._jobs.get(name) is job:
                del self._jobs[name]
            job.failed(error if isinstance(error, Exception) else InterruptedError())
            if not isinstance(error, Exception):  # Ctrl+C must still stop the cell
                raise
