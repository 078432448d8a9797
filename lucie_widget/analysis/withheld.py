"""In a race's own process, the searches and the odds tables can be put out of bounds."""

from __future__ import annotations

from ..model.errors import LucieError

_is_withheld = False


class WithheldError(LucieError):
    pass


def withhold_the_solver() -> None:
    global _is_withheld
    _is_withheld = True


def check_allowed() -> None:
    if _is_withheld:
        raise WithheldError("this race does not allow the solver, the coach or the odds")
