"""The record format's number."""

from __future__ import annotations

import re

from ...model.errors import quoted
from ...model.game import Game
from ...model.rules import has_invented_rules

FORMAT = 3  # the newest; 2 added the coach's findings, and 3 more house rules


def format_of(game: Game) -> int:
    """The oldest format that can hold a game, so that older versions open all that they can."""
    if has_invented_rules(game.rules):
        return 3
    return 2 if any(node.note.finding for node in game.root.walk()) else 1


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
