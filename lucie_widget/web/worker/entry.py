"""What the worker's script calls: `receive` for each order, and `run_due` when it is time."""

from __future__ import annotations

import heapq
import json
import time
from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING, Protocol

from .protocol import Order, Report
from .store import BrowserStore, Database
from .visit import Visit

if TYPE_CHECKING:
    from .teachers import TeachersPage


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class Timers:
    """A `Scheduler` that runs nothing by itself, since storage must be locked first."""

    can_wait = True

    def __init__(self) -> None:
        self._waiting: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        heapq.heappush(self._waiting, (time.monotonic() + seconds, next(self._order), action))

    @property
    def wait(self) -> float | None:
        return max(0.0, self._waiting[0][0] - time.monotonic()) if self._waiting else None

    def run_one(self) -> None:
        if self.wait == 0:
            heapq.heappop(self._waiting)[2]()


class Worker:
    def __init__(self, post: Callable[[str], None], database: Database) -> None:
        self._post, self._store, self._timers = post, BrowserStore(database), Timers()
        self._visit = Visit(self._report, self._timers, self._store)
        self._teachers: TeachersPage | None = None

    def receive(self, text: str, data: Buffer | None = None) -> None:
        order: Order = json.loads(text)
        if order["type"] == "go":
            self._visit.go(order["address"], order["study"])
        elif order["type"] == "send":
            self._visit.receive(order["message"])
        elif order["type"] == "teach":
            from .teachers import TeachersPage  # a learner need not wait for it

            self._teachers = TeachersPage(self._report, self._timers, self._store, order["studies"])
        elif self._teachers:
            self._teachers.receive(order, b"" if data is None else data.to_bytes())

    def run_due(self) -> None:
        """One piece of work at most, so that a click waits for no more."""
        self._timers.run_one()

    def wait(self) -> float | None:
        """The seconds until there is work, if there is any."""
        return self._timers.wait

    def _report(self, report: Report) -> None:
        self._post(json.dumps(report))
