"""Write on a game from the board."""

from __future__ import annotations

from typing import TypeVar

from ...model.cards import parse_card
from ...model.game import editing
from ...model.moves import parse_move
from ...storage.resuming import made_by_hand
from ..protocol import messages
from .screen import Screen

T = TypeVar("T")


def offer_authoring(screen: Screen) -> None:
    game = screen.game

    def write(message: messages.Write) -> None:
        # By the time that typing arrives, the game may have moved to another step.
        node = screen.step_numbered(message.step)
        with editing(game):
            node.note = node.note.changed(message.comment, hint=message.hint)
        made_by_hand(node)

    def title(message: messages.Title) -> None:
        if message.title:
            game.tags["Title"] = message.title
        else:
            game.tags.pop("Title", None)

    def glyph(message: messages.Glyph) -> None:
        game.annotate(glyph="" if message.glyph == game.node.note.glyph else message.glyph)
        made_by_hand(game.node)

    def draw(message: messages.Draw) -> None:
        if message.shape == "arrow":
            game.annotate(arrows=_toggled(game.node.note.arrows, parse_move(message.value)))
        else:
            game.annotate(marks=_toggled(game.node.note.marks, parse_card(message.value)))
        made_by_hand(game.node)

    screen.on(messages.Write, write, "annotate", refuse_if_stale=False)
    screen.on(messages.Title, title, "annotate", refuse_if_stale=False)
    screen.on(messages.Glyph, glyph, "annotate")
    screen.on(messages.Draw, draw, "annotate")
    screen.on(messages.Promote, lambda _: game.promote(), "annotate")
    screen.on(messages.Delete, lambda _: game.delete(), "annotate")


def _toggled(items: tuple[T, ...], item: T) -> list[T]:
    return [other for other in items if other != item] if item in items else [*items, item]
