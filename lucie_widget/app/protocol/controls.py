"""The controls that a teacher can hide."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, get_args

from ...model.errors import LucieError, quoted

Control = Literal[
    "undo",
    "redo",
    "restart",
    "redeal",
    "merci",
    "finish",
    "hint",
    "explain",
    "reveal",
    "coach",
    "ranking",
    "review",
    "practice",
    "rules",
    "new-game",
    "share",
    "moves",
    "annotate",
    "play-from-here",
    "edit",
]
CONTROLS: dict[str, Control] = {name: name for name in get_args(Control)}
# Hiding a control also hides those that would get round it.
_IMPLIED: dict[Control, tuple[Control, ...]] = {
    "undo": ("redo", "restart"),
    "moves": ("annotate", "ranking"),
    "hint": ("explain", "ranking"),
    "coach": ("ranking",),
}


def hidden_controls(names: Iterable[str] | str | None) -> list[Control]:
    """Check the controls to hide, which may be named as on their buttons."""
    if names is not None and not isinstance(names, Iterable):
        raise LucieError(f'hide lists controls, such as ["hint", "undo"], not {quoted(names)}')
    hidden: list[Control] = []
    for name in [names] if isinstance(names, str) else () if names is None else names:
        control = CONTROLS.get("-".join(str(name).lower().replace("_", " ").split()))
        if control is None:
            raise LucieError(f"{quoted(name)} is not a control; choose from {', '.join(CONTROLS)}")
        hidden += [control, *_IMPLIED.get(control, ())]
    return list(dict.fromkeys(hidden))
