"""Stop a student's function in this process. JupyterLite has no threads, signals or processes."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, TypeVar

T = TypeVar("T")


class OutOfTime(BaseException):
    """No `Exception`, so that the function does not catch it by mistake."""


def within(seconds: float, function: Callable[..., T], *arguments: object) -> T:
    """Call a function, and raise `OutOfTime` in it at the first line that it starts too late."""
    deadline, here = time.monotonic() + seconds, sys._getframe()

    def on_call(frame: FrameType, *_: object) -> Any:
        return None if frame.f_globals.get("__name__", "").startswith("lucie_widget.") else on_line

    def on_line(*_: object) -> Any:
        if time.monotonic() > deadline:
            sys.setprofile(trace_again)
            raise OutOfTime
        return on_line

    def trace_again(frame: FrameType, event: str, _: object) -> None:
        """Raising ends the tracing, and a bare `except` would then go on for ever."""
        if frame is not here and event in ("call", "c_call"):
            sys.settrace(on_call)
            caller: FrameType | None = frame
            while caller and caller is not here:
                caller.f_trace, caller = on_call(caller), caller.f_back

    tracer, profiler = sys.gettrace(), sys.getprofile()
    sys.settrace(on_call)
    try:
        return function(*arguments)
    finally:
        sys.setprofile(profiler)
        sys.settrace(tracer)
