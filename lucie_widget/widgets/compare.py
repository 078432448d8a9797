"""Lines side by side."""

from __future__ import annotations

from typing import Any

from ..app.starting import start_compare
from ..model.game import Game
from .shell import Shell


class Compare(Shell):
    """Two or more games' main lines, stepping together. Stepping needs no kernel.

    Given one game, it shows the lines that part at the first fork.

    >>> one, other = lucie.loads('[Deal "1"] 7D-8D'), lucie.loads('[Deal "1"] 6D-7D')
    >>> both = lucie.Compare(one, other)
    """

    def __init__(self, *games: Game, **widget_options: Any) -> None:
        super().__init__(lambda session, _: start_compare(session, games), (), None, widget_options)
