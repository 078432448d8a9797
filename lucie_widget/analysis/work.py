"""Long computations as generators, so that a board can run them in slices and drop them.

A `Work` yields about once a millisecond and returns its result. Closing it cancels it.
"""

from __future__ import annotations

import itertools
import math
import time
from collections.abc import Callable, Generator
from typing import TypeVar

from ..model.errors import LucieError, quoted

T = TypeVar("T")
Work = Generator[None, None, T]


class Budget:
    """A limit in wall-clock seconds, counted from now."""

    def __init__(self, seconds: float, clock: Callable[[], float] = time.perf_counter) -> None:
        if not isinstance(seconds, int | float) or math.isnan(seconds) or seconds < 0:
            raise LucieError(f"seconds must be a number, 0 or more, not {quoted(seconds)}")
        self._clock = clock
        self._deadline = clock() + seconds

    @classmethod
    def of_slices(cls, count: int) -> Budget:
        """A limit on work and not on time, for results that are the same on every machine."""
        return cls(count, itertools.count().__next__)

    @property
    def left(self) -> float:
        return max(0.0, self._deadline - self._clock())

    @property
    def spent(self) -> bool:
        return self._clock() >= self._deadline

    def within(self, seconds: float) -> Budget:
        """A budget for at most so much of what is left."""
        return Budget(min(self.left, seconds), self._clock)

    def share(self, fraction: float) -> Budget:
        """A budget for a part of what is left."""
        return Budget(self.left * fraction, self._clock)


def at_once(action: Callable[..., T], *arguments: object) -> Work[T]:
    """A call too short to need slices, where work is expected."""
    yield from ()
    return action(*arguments)


def finish(work: Work[T]) -> T:
    """Run `work` to its end."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


class Pace:
    """Counts the steps of a search, and says when it should yield and when it must stop.

    With no budget it never stops a search: whoever runs that does.
    """

    def __init__(self, budget: Budget | None = None, steps_a_slice: int = 48) -> None:
        self._budget = budget
        self._steps_a_slice = steps_a_slice
        self.steps = 0
        self.stopped = False

    def step(self) -> bool:
        """Count one step. True when it is time to yield."""
        self.steps += 1
        return not self.steps % self._steps_a_slice and self._end_slice()

    def add(self, steps: int) -> bool:
        """Count several steps. True when it is time to yield."""
        self.steps += steps
        return self.steps % self._steps_a_slice < steps and self._end_slice()

    def _end_slice(self) -> bool:
        self.stopped = self._budget is not None and self._budget.spent
        return True
