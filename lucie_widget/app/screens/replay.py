"""A game to step through. The page steps by itself, and tells Python where it is."""

from __future__ import annotations

from html import escape

from ...coach.review import mistakes
from ...formats.pictures.frames import Json
from ...model.game import Game
from ...model.tree import Node
from ..messages import Handler, Message
from ..session import Stage
from . import coaching
from .play import PlayScreen
from .screen import Screen
from .series import Mistakes


class ReplayScreen(Screen):
    """The game must be its own: it moves about in it."""

    way_back = "Back to the replay"
    has_frames = True

    def __init__(self, stage: Stage, game: Game, start: Node | None = None) -> None:
        game.goto(start or ())
        for node in game.root.walk():
            node.visited = None
        super().__init__(stage, game)
        self._chooser, self._choices = "", 0
        self._mistakes = mistakes(game)
        self.handlers |= {
            "at": Handler(self._follow_page, timely=False),
            "play-from": Handler(self._play_from, "play-from-here", timely=False),
            "learn": Handler(lambda _: Mistakes(self, self._mistakes).serve(), timely=False),
        }

    def view(self) -> Json:
        at = {"id": self.ids[self.game.node], "by": self._chooser, "serial": self._choices}
        return super().view() | {"mode": "replay", "at": at, "mistakes": len(self._mistakes)}

    def fallback(self) -> str:
        """The picture, and every comment of the main line."""
        notes = "".join(
            f"<li><b>{node.depth}. {node.label}{node.note.glyph}</b> {escape(node.note.comment)}"
            for node in self.game.root.main_line()
            if node.note.comment
        )
        return super().fallback() + (f"<ul>{notes}</ul>" if notes else "")

    def go_to(self, node: Node, chooser: str = "") -> None:
        with self.stage.batch():
            self.stage.return_to(self)
            self.game.goto(node)
            self._chooser, self._choices = chooser, self._choices + 1

    def _follow_page(self, message: Message) -> None:
        self.go_to(self.step_named(message), message.get("by", str))

    def _play_from(self, message: Message) -> None:
        self.go_to(self.step_named(message))
        self.stage.push(PlayScreen(self.stage, self.game.copy(), coaching.Settings()))
