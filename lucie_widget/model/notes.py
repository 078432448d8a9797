"""What people write on a game: notes on its steps, and tags on the whole."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from dataclasses import dataclass, replace
from typing import Any

from .cards import Card, parse_card
from .errors import LucieError, quoted
from .findings import FAULT_GLYPHS, Finding
from .moves import Move, parse_move

GLYPHS = ("!", "!!", "!?", "?!", "?", "??")

# A record writes these from the game itself.
RESERVED_TAGS = (
    "Format",
    "Variant",
    "Rules",
    "Deal",
    "Layout",
    "RedealsLeft",
    "MerciLeft",
    "Current",
)
_RESERVED = {name.lower() for name in RESERVED_TAGS}
_TAG_NAME = re.compile(r"[^\W\d_][\w-]*")


@dataclass(frozen=True, slots=True)
class Note:
    """The annotation of one step. Arrows need not be legal moves.

    `chance` is the win chance that a review gave the position, to four decimal places;
    a record writes it as `[%chance 0.2031]`. `finding` is the rest of what the coach found.
    """

    comment: str = ""
    glyph: str = ""
    arrows: tuple[Move, ...] = ()
    marks: tuple[Card, ...] = ()
    hint: str = ""
    chance: float | None = None
    finding: Finding | None = None

    def changed(
        self,
        comment: str | None = None,
        glyph: str | None = None,
        arrows: Iterable[Move | str] | None = None,
        marks: Iterable[Card | str] | None = None,
        hint: str | None = None,
    ) -> Note:
        """A checked copy with the given parts replaced."""
        if glyph and glyph not in GLYPHS:
            raise LucieError(f"a glyph is one of {' '.join(GLYPHS)}, not {quoted(glyph)}")
        note = Note(
            self.comment if comment is None else _text(comment, "a comment"),
            self.glyph if glyph is None else glyph,
            self.arrows if arrows is None else tuple(dict.fromkeys(map(parse_move, _each(arrows)))),
            self.marks if marks is None else tuple(dict.fromkeys(map(parse_card, _each(marks)))),
            self.hint if hint is None else _text(hint, "a hint"),
            self.chance,
        )
        if self.finding is None:
            return note
        # What an author rewrites is the author's from then on.
        finding = replace(
            self.finding,
            words=self.finding.words if has_lines(note.comment, self.finding.words) else "",
            added_glyph=self.finding.added_glyph and note.glyph == self.glyph,
            added_marks=self.finding.added_marks and note.marks == self.marks,
        )
        return replace(note, finding=finding)

    def with_finding(self, finding: Finding, marks: tuple[Card, ...] = ()) -> Note:
        """The author's note, then the coach's words, and its glyph and marks where it has none."""
        own = self.without_finding()
        glyph = FAULT_GLYPHS.get(finding.grade, "")
        return replace(
            own,
            comment="\n".join(filter(None, (own.comment, finding.words))),
            glyph=own.glyph or glyph,
            marks=own.marks or marks,
            finding=replace(
                finding,
                added_glyph=bool(glyph) and not own.glyph,
                added_marks=bool(marks) and not own.marks,
            ),
        )

    def without_finding(self) -> Note:
        """The note as its author wrote it."""
        if self.finding is None:
            return self
        comment = self.comment
        if self.finding.words:
            comment = "\n".join(f"\n{comment}\n".rsplit(f"\n{self.finding.words}\n", 1))[1:-1]
        return replace(
            self,
            comment=comment,
            glyph="" if self.finding.added_glyph else self.glyph,
            marks=() if self.finding.added_marks else self.marks,
            finding=None,
        )


NO_NOTE = Note()


def has_lines(text: str, lines: str) -> bool:
    """Whether a text holds another as whole lines."""
    return f"\n{lines}\n" in f"\n{text}\n"


def _each(items: Iterable[Any]) -> Iterable[Any]:
    """Take a lone item, or several in one string, as a list of them."""
    if isinstance(items, str):
        return items.replace(",", " ").split()
    return [items] if isinstance(items, Card | Move) or not isinstance(items, Iterable) else items


def _text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise LucieError(f"{what} must be text, not {quoted(value)}")
    try:
        value.encode()
    except UnicodeEncodeError as error:
        raise LucieError(f"{what} has half a character at place {error.start + 1}") from None
    return value


class Tags(MutableMapping[str, str]):
    """A game's tags, such as Title and Player: a dict of text that reports its changes."""

    def __init__(self, on_change: Callable[[], None]) -> None:
        self._values: dict[str, str] = {}
        self._on_change = on_change

    def __setitem__(self, name: str, value: object) -> None:
        if not isinstance(name, str) or not _TAG_NAME.fullmatch(name):
            raise LucieError(f"a tag's name is one word, such as Player, not {quoted(name)}")
        if name.lower() in _RESERVED:
            raise LucieError(f"the {name} tag comes from the game itself and cannot be set")
        self._values[name] = _text(str(value), f"the {name} tag")
        self._on_change()

    def __delitem__(self, name: str) -> None:
        del self._values[name]
        self._on_change()

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return repr(self._values)
