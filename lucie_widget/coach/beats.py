"""An explanation is a list of beats. Its words and its drawing both come from them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ..model.cards import Card
from ..model.findings import Role, Shape
from ..model.moves import Move
from .claims import Claim


@dataclass(frozen=True)
class Beat:
    """One thought: a sentence or a few, what they assert, what to draw, and the moves covered.

    `theme` names the pattern that wrote it, if one did. `is_answer` is set where it names the
    move to find.
    """

    text: str
    claims: tuple[Claim, ...] = field(default=(), repr=False, compare=False)
    theme: str = field(default="", repr=False)
    shapes: tuple[Shape, ...] = field(default=(), repr=False)
    moves: tuple[Move, ...] = ()
    is_answer: bool = field(default=False, repr=False)

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards to look at."""
        return cards_of(self.shapes)

    def drawn(self, *shapes: Shape) -> Beat:
        return replace(self, shapes=tuple(dict.fromkeys(self.shapes + shapes)))


@dataclass(frozen=True)
class Explanation:
    """Beats, in the order to tell them. `str` gives them as prose."""

    beats: tuple[Beat, ...] = ()

    def __str__(self) -> str:
        return " ".join(beat.text for beat in self.beats)

    @property
    def claims(self) -> tuple[Claim, ...]:
        return tuple(claim for beat in self.beats for claim in beat.claims)

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple(dict.fromkeys(shape for beat in self.beats for shape in beat.shapes))

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for beat in self.beats for move in beat.moves)

    @property
    def theme(self) -> str:
        return next((beat.theme for beat in self.beats if beat.theme), "")

    def without_the_answer(self) -> Explanation:
        """What may be told to someone who is still looking for the move."""
        return replace(self, beats=tuple(beat for beat in self.beats if not beat.is_answer))


def cards_of(shapes: Iterable[Shape]) -> tuple[Card, ...]:
    ends = (end for shape in shapes for end in (shape.card, shape.target))
    return tuple(dict.fromkeys(end for end in ends if isinstance(end, Card)))


def marked(role: Role, *cards: Card) -> tuple[Shape, ...]:
    return tuple(Shape(role, card) for card in cards)


def better(move: Move) -> Shape:
    return Shape("better", move.card, move.target)
