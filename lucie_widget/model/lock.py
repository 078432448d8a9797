"""One lock for all games and boards, since a host may deliver clicks on another thread.

Boards can share a game, and a game's change calls its boards, so separate locks could deadlock.
"""

from __future__ import annotations

import os
import threading
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

LOCK = threading.RLock()

if hasattr(os, "register_at_fork"):  # a worker process must not inherit it from a thread now gone
    os.register_at_fork(
        before=LOCK.acquire, after_in_parent=LOCK.release, after_in_child=LOCK.release
    )


def locked(function: Callable[P, T]) -> Callable[P, T]:
    @wraps(function)
    def alone(*args: P.args, **kwargs: P.kwargs) -> T:
        with LOCK:
            return function(*args, **kwargs)

    return alone
