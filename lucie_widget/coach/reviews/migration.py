"""Findings for games that hold none: reviews saved in format 1, and games annotated by hand.

This is the one place that reads glyphs and prose for facts, since such records have nothing else.
The patterns are format 1's own wording, and must not follow the coach's.
"""

from __future__ import annotations

import re

from ...model.cards import parse_card
from ...model.findings import FAULT_GLYPHS, Finding
from ...model.game import Game
from ...model.notes import Note
from ...model.tree import Node

_GRADES = {glyph: grade for grade, glyph in FAULT_GLYPHS.items()}
_LINE = "The coach's line."
_SUMMARY = re.compile(
    r"Review: (no errors found|(\d+ (blunder|mistake|inaccurac)\w*(, )?)+)\."
    r"( Errors cost about \d+ points of win chance\.)?"
    r"( Luck in the redeals \w+ about \d+ points?\.)?"
    r"( The search could not settle \d+ of the moves\.)?"
)
_VERDICT = re.compile(
    r"(?P<grade>Blunder|Mistake|Inaccuracy)\. (?P<cause>.*) Better: "
    r"(redeal now|start with [^.]*|[^.]*\. That ends with \d+ cards home)\."
)
_LUCK = re.compile(r"(An average|A lucky|An unlucky) redeal: the win chance was .* after it\.")
_CARD = re.compile(r"(?:10|[A2-9JQK])[♣♦♥♠]")


def findings_of(game: Game) -> dict[Node, Finding]:
    """A game's findings. If it has none as data, those that its notes imply."""
    nodes = list(game.root.walk())
    if found := {node: node.note.finding for node in nodes if node.note.finding}:
        return found
    if _has_old_review(game):
        return {node: note.finding for node in nodes if (note := _migrated(node.note)).finding}
    return {
        node: Finding(_GRADES[node.note.glyph])
        for node in nodes
        if node.note.glyph in _GRADES and node.parent and len(node.parent.children) > 1
    }


def migrate_old_review(game: Game) -> None:
    """Mark what a format 1 review wrote as the coach's, so that a new review replaces it."""
    if _has_old_review(game):
        for node in game.root.walk():
            node.note = _migrated(node.note)


def _has_old_review(game: Game) -> bool:
    note = game.root.note
    is_marked = "Annotator" in game.tags and note.finding is None
    is_signed = game.tags.get("Annotator") == "Lucie (engine-generated)"
    return is_marked and (is_signed or any(map(_SUMMARY.fullmatch, note.comment.split("\n"))))


def _migrated(note: Note) -> Note:
    lines = note.comment.split("\n")
    words = [line for line in lines if _is_the_coachs(line)]
    if not words or note.finding:
        return note
    own = note.changed("\n".join(line for line in lines if line not in words))
    verdict = next(filter(None, map(_VERDICT.fullmatch, reversed(words))), None)
    if verdict is None:
        return own.with_finding(Finding(is_coach_line=_LINE in words, words="\n".join(words)))
    grade = verdict["grade"].lower()
    named = tuple(dict.fromkeys(map(parse_card, _CARD.findall(verdict["cause"]))))
    own = own.changed(
        glyph="" if note.glyph == FAULT_GLYPHS[grade] else None,
        marks=() if note.marks == named else None,
    )
    return own.with_finding(Finding(grade, words="\n".join(words)), note.marks)


def _is_the_coachs(line: str) -> bool:
    return line == _LINE or any(kind.fullmatch(line) for kind in (_SUMMARY, _VERDICT, _LUCK))
