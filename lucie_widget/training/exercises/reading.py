"""An annotated game, to be stepped through to its end."""

from __future__ import annotations

from ...analysis.work import Work, at_once
from ...model.tree import Node
from .events import Event
from .exercise import SOLVED, Exercise, Reply


class Reading(Exercise):
    tag, words, title, form = "Mode", ("replay",), "Replay", "read"

    def __init__(self, source: Node, goal: str) -> None:
        super().__init__(source.line()[0], goal)

    def replying(self, event: Event, before: Reply) -> Work[Reply | None]:
        return at_once(lambda: SOLVED if event.kind == "read" else None)
