"""Write on a game from the board."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from ...model.cards import parse_card
from ...model.game import Game
from ...model.moves import parse_move
from ...model.tree import Node
from ..messages import Handler, Message

T = TypeVar("T")


def authoring(game: Game, step_named: Callable[[Message], Node]) -> dict[str, Handler]:
    def write(message: Message) -> None:
        # Typing is sent after a pause, by when the game may have moved to another step.
        node = step_named(message)
        parts = {part: message.get(part, str) for part in ("comment", "hint") if part in message}
        node.note = node.note.changed(**parts)
        game._announce(edited=True)

    def title(message: Message) -> None:
        if text := message.get("title", str):
            game.tags["Title"] = text
        else:
            game.tags.pop("Title", None)

    def glyph(message: Message) -> None:
        chosen = message.get("glyph", str)
        game.annotate(glyph="" if chosen == game.node.note.glyph else chosen)

    def arrow(message: Message) -> None:
        game.annotate(arrows=_toggled(game.node.note.arrows, parse_move(message.get("value", str))))

    def mark(message: Message) -> None:
        game.annotate(marks=_toggled(game.node.note.marks, parse_card(message.get("value", str))))

    return {
        "write": Handler(write, "annotate", timely=False),
        "title": Handler(title, "annotate", timely=False),
        "glyph": Handler(glyph, "annotate"),
        "arrow": Handler(arrow, "annotate"),
        "mark": Handler(mark, "annotate"),
        "promote": Handler(lambda _: game.promote(), "annotate"),
        "delete": Handler(lambda _: game.delete(), "annotate"),
    }


def _toggled(items: tuple[T, ...], item: T) -> list[T]:
    return [other for other in items if other != item] if item in items else [*items, item]
