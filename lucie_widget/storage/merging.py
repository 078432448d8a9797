"""Bring two versions of one game together, losing nothing that either has gained.

Each is compared with a `Snapshot` of the version that they parted from.
"""

from __future__ import annotations

import dataclasses
import hashlib
from collections.abc import Iterator
from typing import Any

from ..model.game import Game
from ..model.notes import NO_NOTE, Note
from ..model.tree import Node

# A digest of each move, note and tag, by a digest of its place. What is blank has no entry.
Snapshot = dict[str, str]

_PARTS = [field.name for field in dataclasses.fields(Note)]
_MOVE, _MAIN_LINE = "move", "main line"


def digest(*parts: object) -> str:
    return hashlib.blake2s(repr(parts).encode(), digest_size=5).hexdigest()


def snapshot(game: Game) -> Snapshot:
    facts = {digest("tag", name): digest(text) for name, text in game.tags.items()}
    for node, place in _places(game.root, ""):
        facts |= _facts(node, place)
    return facts


def note_facts(node: Node) -> Snapshot:
    """What a snapshot holds of one step's note."""
    place = ""
    for step in node.line()[1:]:
        place = _place(step, place)
    return _note_facts(node.note, place)


def _place(node: Node, parent: str) -> str:
    return digest(parent, str(node.move), str(node.position) if node.move == "redeal" else "")


def _places(top: Node, place: str) -> Iterator[tuple[Node, str]]:
    waiting = [(top, place)]
    while waiting:
        yield (pair := waiting.pop())
        waiting += [(child, _place(child, pair[1])) for child in pair[0].children]


def _facts(node: Node, place: str) -> Snapshot:
    facts = {digest(place, _MOVE): ""} | _note_facts(node.note, place)
    if len(node.children) > 1:
        facts[digest(place, _MAIN_LINE)] = _place(node.children[0], place)
    return facts


def _note_facts(note: Note, place: str) -> Snapshot:
    return {
        digest(place, part): digest(getattr(note, part))
        for part in _PARTS
        if getattr(note, part) != getattr(NO_NOTE, part)
    }


class Merge:
    """Takes into `mine` what `theirs` has changed since `base`.

    Where both changed a comment, a hint or a drawing, both are kept. A line that they deleted
    goes only if `deletes`, and only if `mine` has neither added to it nor stands in it.
    """

    def __init__(self, mine: Game, theirs: Game, base: Snapshot, deletes: bool) -> None:
        self._mine, self._theirs, self._base, self._deletes = mine, theirs, base, deletes
        self._in_play = set(mine.node.line())

    def run(self) -> None:
        self._tags()
        waiting = [(self._mine.root, self._theirs.root, "")]
        while waiting:
            own, other, place = waiting.pop()
            own.note = self._note(own.note, other.note, place)
            waiting += self._children(own, other, place)

    def _tags(self) -> None:
        own, other = self._mine.tags, self._theirs.tags
        for name in dict.fromkeys([*own, *other]):
            text = self._chosen(digest("tag", name), own.get(name), other.get(name), None)
            if text is _BOTH:
                text = other.get(name, own.get(name))
            if text is None:
                own.pop(name, None)
            else:
                own[name] = text

    def _note(self, own: Note, other: Note, place: str) -> Note:
        if own == other:
            return own
        parts = {}
        for part in _PARTS:
            mine, theirs, blank = (getattr(note, part) for note in (own, other, NO_NOTE))
            chosen = self._chosen(digest(place, part), mine, theirs, blank)
            parts[part] = _together(part, mine, theirs) if chosen is _BOTH else chosen
        return Note(**parts)

    def _chosen(self, key: str, mine: Any, theirs: Any, blank: Any) -> Any:
        """The value of the side that changed, or `_BOTH`."""

        def is_as_it_was(value: Any) -> bool:
            return self._base.get(key) == (None if value == blank else digest(value))

        if mine == theirs or is_as_it_was(theirs):
            return mine
        return theirs if is_as_it_was(mine) else _BOTH

    def _children(self, own: Node, other: Node, place: str) -> list[tuple[Node, Node, str]]:
        mine, theirs = ({_place(c, place): c for c in node.children} for node in (own, other))
        first = next(iter(mine), None)
        for below, child in mine.items():
            is_dropped = self._deletes and below not in theirs and child not in self._in_play
            if is_dropped and self._is_old(child, below):
                own.children.remove(child)
                own.visited = None if own.visited is child else own.visited
        pairs = []
        for below, child in theirs.items():
            if below in mine:
                pairs.append((mine[below], child, below))
            elif not self._is_old(child, below):  # else it was deleted here
                mine[below], child.parent = child, own
                own.children.append(child)
        wanted, was = next(iter(theirs), None), self._base.get(digest(place, _MAIN_LINE))
        is_mine_new = first is not None and digest(first, _MOVE) not in self._base
        if wanted in mine and wanted != was and was in (None, first) and not is_mine_new:
            own.children.sort(key=lambda child: child is not mine[wanted])
        return pairs

    def _is_old(self, top: Node, place: str) -> bool:
        """Whether a line holds no move or note that the base lacks."""
        return all(
            digest(at, _MOVE) in self._base
            and _note_facts(node.note, at).items() <= self._base.items()
            for node, at in _places(top, place)
        )


_BOTH = object()


def _together(part: str, mine: Any, theirs: Any) -> Any:
    if isinstance(mine, tuple):
        return tuple(dict.fromkeys(mine + theirs))
    if part not in ("comment", "hint"):
        return mine or theirs
    return mine if theirs in mine else theirs if mine in theirs else f"{mine}\n{theirs}"
