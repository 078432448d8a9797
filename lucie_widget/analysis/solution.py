"""What a search is asked, and what it answers."""

from __future__ import annotations

from dataclasses import dataclass

from ..model.cards import DECK, Card
from ..model.moves import Move
from ..model.position import Position


@dataclass(frozen=True)
class Solution:
    """The best line found in this deal.

    `score` counts the cards home after `moves`. `optimal` is True once no line is proved to do
    better. `winnable` is None unless proved either way. `searched` counts positions. No line gets
    more than `bound` cards home; it equals `score` when `optimal`.
    """

    moves: tuple[Move, ...]
    score: int
    optimal: bool
    winnable: bool | None
    searched: int
    bound: int = len(DECK)

    def __post_init__(self) -> None:
        if self.optimal:
            object.__setattr__(self, "bound", self.score)

    @classmethod
    def within(
        cls,
        moves: tuple[Move, ...],
        score: int,
        bound: int,
        searched: int = 0,
        *,
        deck: int = len(DECK),
    ) -> Solution:
        """A line and a bound, with what they prove of a deck of this size."""
        winnable = score == deck or (None if bound == deck else False)
        return cls(moves, score, score >= bound, winnable, searched, bound)


@dataclass(frozen=True)
class Score:
    """The goal of having at least `cards` home."""

    cards: int

    def is_met(self, position: Position) -> bool:
        return position.score >= self.cards


def win(position: Position) -> Score:
    """The goal of having every card home."""
    return Score(len(position.rules.deck))


@dataclass(frozen=True)
class Home:
    """The goal of getting one card home."""

    card: Card

    def is_met(self, position: Position) -> bool:
        return position.height(self.card.suit) >= self.card.rank


@dataclass(frozen=True)
class Free:
    """The goal of having one card on top of its fan, or home."""

    card: Card

    def is_met(self, position: Position) -> bool:
        fan = position.fan_of(self.card)
        return fan is None or fan[-1] == self.card


Goal = Score | Home | Free


@dataclass(frozen=True)
class Reach:
    """Whether a goal can be met in this deal (None: not proved), and by which `moves`."""

    possible: bool | None
    moves: tuple[Move, ...] = ()
