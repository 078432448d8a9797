"""Mark an exercise of the programming lessons."""

from __future__ import annotations

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from typing import Any

from ...formats.pictures import svg
from ...formats.pictures.html import text
from ...model.errors import LucieError, quoted
from ...model.position import Position
from . import chance, inventing, learning, search
from .trying import Wrong

EXERCISES: dict[str, Callable[[Any], str]] = (
    search.EXERCISES | chance.EXERCISES | inventing.EXERCISES | learning.EXERCISES
)


@dataclass(frozen=True, repr=False)
class Check:
    """If it has not `passed`, `position` is the smallest that was found to show why, or None."""

    passed: bool
    message: str
    position: Position | None = None

    def __bool__(self) -> bool:
        return self.passed

    @property
    def _heading(self) -> str:
        return "Passed." if self.passed else "Not yet."

    def __repr__(self) -> str:
        where = f"\nThe position: {self.position!r}" if self.position else ""
        return f"{self._heading} {self.message}{where}"

    def _repr_html_(self) -> str:
        parts = text(self.message).split("`")
        words = "".join(f"<code>{it}</code>" if at % 2 else it for at, it in enumerate(parts))
        table = svg.as_html(svg.draw(self.position), self.position) if self.position else ""
        colour = "#2e9e5b" if self.passed else "#d9822b"
        return (
            f'<div class="tex2jax_ignore mathjax_ignore" style="border-left:4px solid {colour};'
            f'padding-left:10px"><p><b>{self._heading}</b> {words}</p>{table}</div>'
        )


class _Nowhere(io.TextIOBase):
    def write(self, words: str) -> int:
        return len(words)


def check(exercise: str, answer: object) -> Check:
    """Test an answer to an exercise of the course against the engine. What it prints is dropped.

    >>> lucie.check("solver", lambda position: True)
    Not yet. It says that this can be won, but it cannot. Having no move left is not a win.
    The position: <La Belle Lucie, 50 home: QS KS>
    """
    if not isinstance(exercise, str) or exercise not in EXERCISES:
        raise LucieError(f"the exercises are {', '.join(EXERCISES)}, not {quoted(exercise)}")
    try:
        with redirect_stdout(_Nowhere()):
            return Check(True, EXERCISES[exercise](answer))
    except Wrong as wrong:
        return Check(False, wrong.words, wrong.position)
