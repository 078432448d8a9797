"""Positions and steps as the front end draws them."""

from __future__ import annotations

from typing import Literal, TypedDict

from ...model.cards import DECK, Card
from ...model.errors import LucieError
from ...model.findings import FAULT_GLYPHS
from ...model.game import Game
from ...model.moves import HOME, REDEAL, Move
from ...model.tree import Node
from .. import words

_NAMES = {card: str(card) for card in DECK}
_GRADES = {glyph: grade for grade, glyph in FAULT_GLYPHS.items()}


class Drawn(TypedDict):
    arrows: list[str]  # written as moves
    marks: list[str]


class Frame(Drawn):
    """One position, ready to draw."""

    fans: list[str]  # each fan's cards, bottom first, split by spaces
    fillable: bool  # whether an empty fan is a place that a card could go to
    home: list[int]  # cards home in clubs, diamonds, hearts and spades
    score: int
    stock: str  # what is left in hand: "2 redeals left"
    status: Literal["playing", "stuck", "won", "lost"]
    headline: str
    moved: str  # the card that moved last
    said: str  # the last step in words, for screen readers


class Step(TypedDict):
    id: int
    parent: int | None
    depth: int
    words: list[tuple[str, str]]  # its name in pieces, each with its suit if it is a card
    isRedeal: bool
    glyph: str
    grade: str  # of an error: the coach's, or else the author's
    comment: str
    hint: str
    chance: float | None
    frame: Frame | None


class Sheet(TypedDict):
    """The whole game: each step comes after its parent, main lines first."""

    steps: list[Step]
    record: str  # to be downloaded when Python does not answer
    filename: str


class Page(TypedDict):
    """What an exported page holds."""

    title: str
    subtitle: str
    sheet: Sheet


class StepIds(dict[Node, int]):
    """Numbers steps as they are met, so that a number outlasts changes to the tree."""

    def __missing__(self, node: Node) -> int:
        self[node] = len(self)
        return self[node]


def frame(game: Game, node: Node) -> Frame:
    position, note = node.position, node.note
    status = position.status
    fans = [" ".join(map(_NAMES.__getitem__, fan)) for fan in position.fans]
    return {
        # The table keeps its size as it empties.
        "fans": fans + [""] * (len(game.root.position.fans) - len(fans)),
        "fillable": position.rules.kings_fill,
        "home": list(position.foundations),
        "score": position.score,
        "stock": words.stock(position),
        "status": status.value,
        "headline": words.headline(position, status),
        "moved": str(node.move.card) if isinstance(node.move, Move) else "",
        "said": _spoken(node),
        "arrows": [str(arrow) for arrow in note.arrows],
        "marks": [str(card) for card in note.marks],
    }


def step(node: Node, ids: StepIds, drawn: Frame | None = None) -> Step:
    note = node.note
    return {
        "id": ids[node],
        "parent": None if node.parent is None else ids[node.parent],
        "depth": node.depth,
        "words": _words(node),
        "isRedeal": node.move == REDEAL,
        "glyph": note.glyph,
        "grade": note.finding.grade if note.finding else _GRADES.get(note.glyph, ""),
        "comment": note.comment,
        "hint": note.hint,
        "chance": note.chance,
        "frame": drawn,
    }


def sheet(game: Game, ids: StepIds, with_frames: bool) -> Sheet:
    steps = [
        step(node, ids, frame(game, node) if with_frames else None) for node in game.root.walk()
    ]
    try:
        record = game.dumps()
    except LucieError:  # past the limits of a record
        record = ""
    return {"steps": steps, "record": record, "filename": f"{words.file_stem(game)}.lucie"}


def _words(node: Node) -> list[tuple[str, str]]:
    if not isinstance(node.move, Move):
        return [(node.label, "")]
    card, target, merci = node.move
    if isinstance(target, Card):
        where = [(" on ", ""), (target.label, target.suit)]
    else:
        where = [(" home" if target == HOME else " to an empty fan", "")]
    return [(card.label, card.suit), *where, *[(" (merci)", "")] * merci]


def _spoken(node: Node) -> str:
    move = node.move
    if not isinstance(move, Move):
        return "The cards are redealt." if move else "The start of the game."
    if isinstance(move.target, Card):
        return f"{move.card.name} on {move.target.name}."
    if move.target == HOME:
        return f"{move.card.name} home. Score {node.position.score}."
    return f"{move.card.name} to an empty fan."
