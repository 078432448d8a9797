"""What a session needs from the place where it runs: a kernel, a web worker or a test."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ..storage.store import Store
from .protocol.views import Delivery, Update


class Scheduler(Protocol):
    @property
    def can_wait(self) -> bool:
        """False where nothing would come back to it, as in a script. Then work is done at once."""

    def later(self, seconds: float, action: Callable[[], None]) -> None: ...


class EventLoop:
    """The calling thread's asyncio loop, if one is running. Nothing here starts a thread."""

    @property
    def can_wait(self) -> bool:
        try:
            asyncio.get_running_loop()
        except RuntimeError:
            return False
        return True

    def later(self, seconds: float, action: Callable[[], None]) -> None:
        asyncio.get_running_loop().call_later(seconds, action)


@dataclass(frozen=True)
class Host:
    publish: Callable[[Update], None]
    deliver: Callable[[Delivery], None]
    scheduler: Scheduler
    store: Store
