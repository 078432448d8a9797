"""Positions and steps as the front end draws them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import Literal, TypedDict

from ...model import findings
from ...model.cards import DECK, Card
from ...model.game import Game
from ...model.moves import HOME, REDEAL, Move
from ...model.notes import Note
from ...model.position import Position
from ...model.tree import Node
from .. import words
from ..record.records import record_of

_NAMES = {card: str(card) for card in DECK}
_GRADES = {glyph: grade for grade, glyph in findings.FAULT_GLYPHS.items()}
_QUESTION_MARKS = frozenset("?？؟")


class _Numbered(TypedDict, total=False):
    number: int  # of a move that is sound only after others


class Shape(_Numbered):
    """A card that the coach picks out; with a `target`, an arrow from it."""

    role: Literal["culprit", "victim", "wait", "better"]
    card: str
    target: str


class _SmallDeck(TypedDict, total=False):
    deck: int  # how many cards the game has, if not 52


class Frame(_SmallDeck):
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
    arrows: list[str]  # the author's, written as moves
    marks: list[str]
    shapes: list[Shape]


class _StepExtras(TypedDict, total=False):
    """What few steps have. The rest leave it out, since a move sends every step again."""

    isRedeal: bool
    grade: str  # of an error: the coach's, or else the author's
    asks: bool  # the note leaves the reader something to think about
    best: int  # the best score of the deal from here, as a review proved it
    isCoachLine: bool  # it starts a line that a review added
    frame: Frame


class Step(_StepExtras):
    id: int
    parent: int | None
    depth: int
    label: str
    reds: str  # the words of the label that are red cards
    glyph: str
    comment: str
    hint: str
    chance: float | None


class Scoresheet(TypedDict):
    """The whole game: each step comes after its parent, main lines first."""

    steps: list[Step]
    record: str  # to be downloaded when Python does not answer
    filename: str


class Page(TypedDict):
    """What an exported page holds."""

    title: str
    subtitle: str
    scoresheet: Scoresheet


class StepIds(dict[Node, int]):
    """Numbers steps as they are met, so that a number outlasts changes to the tree."""

    def __missing__(self, node: Node) -> int:
        self[node] = len(self)
        return self[node]


def frame(game: Game, node: Node) -> Frame:
    position, note = node.position, node.note
    status = position.status
    fans = [" ".join(map(_NAMES.__getitem__, fan)) for fan in position.fans]
    deck: _SmallDeck = {} if position.rules.deck == DECK else {"deck": len(position.rules.deck)}
    return {
        **deck,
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
        "marks": [str(card) for card in authors_marks(note)],
        "shapes": shapes(note.finding.shapes if note.finding else ()),
    }


def frames_along(game: Game, position: Position, moves: Iterable[Move]) -> list[Frame]:
    """The table after each of some moves, which the game itself does not play."""
    node, drawn = Node(position), []
    for move in moves:
        node = Node(node.position.after(move), node, move)
        drawn.append(frame(game, node))
    return drawn


def authors_marks(note: Note) -> tuple[Card, ...]:
    """Where the coach has drawn in its own shapes, the plain marks that it added say no more."""
    finding = note.finding
    return () if finding and finding.shapes and finding.added_marks else note.marks


def shapes(drawn: Iterable[findings.Shape]) -> list[Shape]:
    return [
        {"role": role, "card": str(card), "target": str(target or "")}
        for role, card, target in drawn
    ]


def step(node: Node, ids: StepIds, drawn: Frame | None = None) -> Step:
    note, (label, reds) = node.note, _named(node.move)
    finding = note.finding
    shown: Step = {
        "id": ids[node],
        "parent": None if node.parent is None else ids[node.parent],
        "depth": node.depth,
        "label": label,
        "reds": reds,
        "glyph": note.glyph,
        "comment": note.comment,
        "hint": note.hint,
        "chance": note.chance,
    }
    if node.move == REDEAL:
        shown["isRedeal"] = True
    if grade := finding.grade if finding else _GRADES.get(note.glyph):
        shown["grade"] = grade
    if note.hint or not _QUESTION_MARKS.isdisjoint(note.comment):
        shown["asks"] = True
    if finding and finding.best is not None:
        shown["best"] = finding.best
    if finding and finding.is_coach_line:
        shown["isCoachLine"] = True
    if drawn:
        shown["frame"] = drawn
    return shown


def scoresheet(game: Game, ids: StepIds, with_frames: bool) -> Scoresheet:
    steps = [
        step(node, ids, frame(game, node) if with_frames else None) for node in game.root.walk()
    ]
    return {"steps": steps, "record": record_of(game), "filename": f"{words.file_stem(game)}.lucie"}


@cache
def _named(move: Move | str | None) -> tuple[str, str]:
    if not isinstance(move, Move):
        return (move or "start").title(), ""
    reds = [card.label for card in move[:2] if isinstance(card, Card) and card.suit in "DH"]
    return Move(move.card, move.target).label + " (merci)" * move.merci, " ".join(reds)


def _spoken(node: Node) -> str:
    move = node.move
    if not isinstance(move, Move):
        return "The cards are redealt." if move else "The start of the game."
    if isinstance(move.target, Card):
        return f"{move.card.name} on {move.target.name}."
    if move.target == HOME:
        return f"{move.card.name} home. Score {node.position.score}."
    return f"{move.card.name} to an empty fan."
