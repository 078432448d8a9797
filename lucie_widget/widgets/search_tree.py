"""A traced search, drawn as a tree."""

from __future__ import annotations

from html import escape
from typing import Any

import traitlets

from ..formats.pictures import svg
from ..formats.pictures.assets import asset
from ..model.errors import LucieError, quoted
from ..simulation.tracing import Trace
from ..simulation.tree_view import tree_view
from .pictured import Pictured


class SearchTree(Pictured):
    """One result of `trace`, or two side by side. Looking through it needs no kernel.

    >>> def look_round(position):
    ...     return [position.after(move).score for move in position.legal_moves()]
    >>> lucie.SearchTree(lucie.trace(look_round, lucie.Game.from_layout("KC QC / KS QS")))
    look_round visited 3 positions and returned [49, 49].
    """

    _esm = asset("tree.js")
    _css = asset("tree.css")

    _trees: traitlets.List[Any] = traitlets.List().tag(sync=True)

    def __init__(self, search: Trace, other: Trace | None = None, **widget_options: Any) -> None:
        self._searches = (search,) if other is None else (search, other)
        for given in self._searches:
            if not isinstance(given, Trace):
                raise LucieError(f"SearchTree draws what trace returns, not {quoted(given)}")
        super().__init__(_trees=[*map(tree_view, self._searches)], **widget_options)

    def __repr__(self) -> str:
        return "\n".join(map(repr, getattr(self, "_searches", ())))

    def _repr_html_(self) -> str:
        start = self._searches[0].positions[0]
        return f"<p>{escape(repr(self))}</p>{svg.as_html(svg.draw(start), start)}"
