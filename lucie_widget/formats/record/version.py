"""The record format's number."""

from __future__ import annotations

import re

from ...model.errors import quoted
from ...model.game import Game

FORMAT = 2  # the newest; it added the coach's findings


def format_of(game: Game) -> int:
    """The oldest format that can hold a game, so that older versions open all that they can."""
    return FORMAT if any(node.note.finding for node in game.root.walk()) else 1


def format_objection(version: str) -> str | None:
    """Why a record with this Format tag cannot be read; None if it can."""
    if version in map(str, range(1, FORMAT + 1)):
        return None
    if re.fullmatch(r"[1-9][0-9.]*", version):
        return (
            f"this record is in format {quoted(version)}, newer than the format {FORMAT} that"
            " this version reads; to open it, upgrade lucie-widget"
        )
    return f"{quoted(version)} is not a format of Lucie records; the newest is {FORMAT}"
