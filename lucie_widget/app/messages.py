"""What the page sends. Nothing in it is trusted."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from ..model.errors import LucieError, quoted

T = TypeVar("T")

CONTROLS = (
    "undo",
    "redo",
    "restart",
    "redeal",
    "merci",
    "finish",
    "hint",
    "reveal",
    "coach",
    "review",
    "practice",
    "rules",
    "new-game",
    "share",
    "moves",
    "annotate",
    "play-from-here",
)
# Hiding a control also hides those that would get round it.
_IMPLIED = {"undo": ("redo", "restart"), "moves": ("annotate",)}


class Message:
    def __init__(self, fields: dict[str, Any]) -> None:
        self._fields = fields

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self._fields.get(name, default)
        if type(value) is not kind:
            raise LucieError(f"the page sent a message with no usable {name!r}")
        return value

    def __contains__(self, name: str) -> bool:
        return self._fields.get(name) is not None


class Handler(NamedTuple):
    """`control` is the button that sends it. One that is `timely` is refused once stale."""

    act: Callable[[Message], None]
    control: str = ""
    timely: bool = True


def hidden_controls(names: Iterable[str] | str) -> list[str]:
    """Check the controls to hide, which may be named as on their buttons."""
    hidden: list[str] = []
    for name in [names] if isinstance(names, str) else names:
        control = "-".join(str(name).lower().replace("_", " ").split())
        if control not in CONTROLS:
            raise LucieError(f"{quoted(name)} is not a control; choose from {', '.join(CONTROLS)}")
        hidden += [control, *_IMPLIED.get(control, ())]
    return list(dict.fromkeys(hidden))
