"""A step's note as a record has it: `{Text. [%arrow JC-F] [%mark KD] [%chance 0.2031]}`."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from ...model.cards import Card, parse_card
from ...model.errors import LucieError, quoted
from ...model.findings import ROLES, Finding, Role, Shape
from ...model.moves import Move, parse_move
from ...model.notes import Note, has_lines
from ..text.source import CARD_WORD, Escaper, Source
from .findings import finding_text, with_facts

_COMMAND = re.compile(r"\[% *(?P<name>\w*):?(?P<body>[^\[\]]*)(?P<closed>\])?")
_COMMANDS = ("arrow", "mark", "hint", "chance", "coach", "found", *ROLES)
_SHAPE = re.compile(rf"{CARD_WORD}(?:\s*->?\s*{CARD_WORD})?|[^\s,;]+")
_ARROW = re.compile(rf"\*?{CARD_WORD}\s*->?\s*{CARD_WORD}|[^\s,;]+")
_MARK = re.compile(rf"{CARD_WORD}|[^\s,;]+")
_ROLES: dict[str, Role] = {role: role for role in ROLES}
_CHANCE = re.compile(r"([0-9]+|[0-9]*[.,][0-9]+) ?(%)?")
_escape_comment = Escaper(r"[{}]|\[(?=%)")
_escape_hint = Escaper(r"[{}\[\]]")


def comment_text(note: Note) -> str:
    """All of a note but its glyph, in braces; "" if there is nothing to write."""
    words, comment = note.finding.words if note.finding else "", note.comment
    if words and _with_words(own := note.without_finding().comment, words) == comment:
        comment = own
    parts = [_escape_comment(comment)] if comment else []
    if words:
        parts.append(f"[%coach {_escape_hint(words)}]")
    if note.arrows:
        parts.append(f"[%arrow {' '.join(map(str, note.arrows))}]")
    if note.marks:
        parts.append(f"[%mark {' '.join(map(str, note.marks))}]")
    if note.hint:
        parts.append(f"[%hint {_escape_hint(note.hint)}]")
    if note.chance is not None:
        parts.append(f"[%chance {note.chance:.4f}]")
    if note.finding:
        parts.append(finding_text(note.finding))
    return f"{{{' '.join(parts)}}}" if parts else ""


def _with_words(comment: str, words: str) -> str:
    """The coach's words end a comment, unless it has them elsewhere."""
    return comment if has_lines(comment, words) else "\n".join(filter(None, (comment, words)))


@dataclass(slots=True)
class NoteBuilder:
    """A note being gathered from all that a record says about one step."""

    comments: list[str] = field(default_factory=list)
    glyph: str = ""
    arrows: dict[Move, None] = field(default_factory=dict)
    marks: dict[Card, None] = field(default_factory=dict)
    hints: list[str] = field(default_factory=list)
    chance: float | None = None
    words: list[str] = field(default_factory=list)
    shapes: dict[Shape, None] = field(default_factory=dict)
    finding: Finding | None = None

    def note(self) -> Note:
        comment, hint = ("\n".join(filter(None, texts)) for texts in (self.comments, self.hints))
        finding = self.finding
        if self.words or self.shapes:
            words = "\n".join(filter(None, self.words))
            comment = _with_words(comment, words)
            finding = replace(finding or Finding(), words=words, shapes=tuple(self.shapes))
        arrows, marks = tuple(self.arrows), tuple(self.marks)
        return Note(comment, self.glyph, arrows, marks, hint, self.chance, finding)

    def read_comment(self, source: Source, start: int, end: int) -> None:
        """Add what lies between a comment's braces."""
        pieces = []
        for command in _COMMAND.finditer(source.plain, start, end):
            if (
                name := command["name"].lower().removesuffix("s")
            ) not in _COMMANDS:  # another program's, kept as text
                continue
            pieces.append(source.free_text(start, command.start()))
            self._read_command(source, name, command)
            start = command.end()
        pieces.append(source.free_text(start, end))
        self.comments.append(" ".join(filter(None, pieces)))

    def _read_command(self, source: Source, name: str, command: re.Match[str]) -> None:
        body = command.span("body")
        if not command["closed"]:
            reason = f"this [%{name} has no closing ]; inside it write \\[ for ["
            raise source.error(command.start(), reason)
        if name == "hint":
            self.hints.append(source.free_text(*body))
        elif name == "chance":
            with source.at(command.start()):
                self._set_chance(_parse_chance(command["body"].strip()))
        elif name == "coach":
            self.words.append(source.free_text(*body))
        elif name == "found":
            with source.at(command.start()):
                self.finding = with_facts(self.finding or Finding(), command["body"])
        else:
            self._read_drawing(source, name, body)

    def _set_chance(self, chance: float) -> None:
        if self.chance not in (None, chance):
            raise LucieError(f"this step has two chances, {self.chance} and {chance}")
        self.chance = chance

    def _read_drawing(self, source: Source, name: str, body: tuple[int, int]) -> None:
        pattern = {"arrow": _ARROW, "mark": _MARK}.get(name, _SHAPE)
        for item in pattern.finditer(source.plain, *body):
            word = "".join(item[0].split())
            try:  # `source.at` would cost more than the reading
                if name == "arrow":
                    self.arrows[parse_move(word)] = None
                elif name == "mark":
                    self.marks[parse_card(word)] = None
                else:
                    ends = parse_move(word)[:2] if "-" in word else (parse_card(word),)
                    self.shapes[Shape(_ROLES[name], *ends)] = None
            except LucieError as error:
                raise source.error(item.start(), str(error)) from None


def _parse_chance(text: str) -> float:
    if found := _CHANCE.fullmatch(text):
        chance = float(found[1].replace(",", ".")) / (100 if found[2] else 1)
        if chance <= 1:
            return round(chance, 4)
    raise LucieError(f"a chance is a number from 0 to 1, such as 0.2031, not {quoted(text)}")
