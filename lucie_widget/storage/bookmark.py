"""What an autosave file holds beside its record, in one tag that other readers pass over."""

from __future__ import annotations

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass, field

from ..formats.record.tags import BOOKMARK_TAG
from ..formats.text.limits import MAX_BYTES
from .merging import Snapshot

_FORMAT = "1"
_LINE = re.compile(rf'^\[{BOOKMARK_TAG} "{_FORMAT} ([\w :,=-]*)"\]\r?$'.encode(), re.MULTILINE)


@dataclass
class Bookmark:
    """`game` tells one game from another of the same deal, and `serial` counts its writes.

    `call` is a digest of what the code asked for, and `code` a snapshot of the game that it gave.
    `switches` are the board's settings that are on. `redo` is the step where Redo leads in the end.
    """

    game: str = field(default_factory=lambda: secrets.token_hex(4))
    serial: int = 0
    call: str = ""
    switches: frozenset[str] = frozenset()
    redo: str = ""
    code: Snapshot = field(default_factory=dict)

    def added_to(self, record: str) -> bytes:
        first, rest = record.encode().split(b"\n", 1)
        code = ",".join(f"{place}:{value}" for place, value in self.code.items())
        fields = {
            "game": self.game,
            "serial": self.serial,
            "call": self.call,
            "on": ",".join(sorted(self.switches)),
            "redo": self.redo.replace(" ", ","),
            "code": code if len(rest) + len(code) < MAX_BYTES * 0.9 else "",
        }
        words = " ".join(f"{name}={value}" for name, value in fields.items() if value)
        data = b"\n".join([first, f'[{BOOKMARK_TAG} "{_FORMAT} {words}"]'.encode(), rest])
        return data if len(data) <= MAX_BYTES else record.encode()


def bookmark_in(data: bytes) -> Bookmark | None:
    """None if there is none, or it is damaged: the record is whole without it."""
    if line := _LINE.search(data):
        with suppress(ValueError, KeyError):
            fields = dict(word.split("=") for word in line[1].decode().split())
            code = [pair.split(":") for pair in fields.get("code", "").split(",") if pair]
            return Bookmark(
                fields["game"],
                int(fields["serial"]),
                fields.get("call", ""),
                frozenset(fields.get("on", "").replace(",", " ").split()),
                fields.get("redo", "").replace(",", " "),
                dict(code),
            )
    return None
