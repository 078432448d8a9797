"""What the coach's sentences assert, as data, so that tests can check each assertion."""

from __future__ import annotations

from dataclasses import dataclass

from ..analysis.solution import Goal
from ..model.cards import Card
from ..model.moves import Move
from ..model.position import Position


@dataclass(frozen=True)
class Can:
    """Some line of this deal meets the goal."""

    position: Position
    goal: Goal


@dataclass(frozen=True)
class Cannot:
    """No line of this deal meets the goal."""

    position: Position
    goal: Goal


@dataclass(frozen=True)
class Under:
    """`card` lies somewhere beneath `cover`."""

    position: Position
    card: Card
    cover: Card


@dataclass(frozen=True)
class Pinned:
    """In this deal the card can leave its fan only by going home."""

    position: Position
    card: Card


@dataclass(frozen=True)
class MustMove:
    """Every line that meets the goal moves the card to another fan."""

    position: Position
    card: Card
    goal: Goal


@dataclass(frozen=True)
class Harmless:
    """As many cards can get home after the move as before it."""

    position: Position
    move: Move


@dataclass(frozen=True)
class Plays:
    """The line is legal, includes `move`, and ends with `score` cards home."""

    position: Position
    line: tuple[Move, ...]
    move: Move
    score: int


@dataclass(frozen=True)
class Holds:
    """The fan of `card` holds `size` cards."""

    position: Position
    card: Card
    size: int


@dataclass(frozen=True)
class Bottoms:
    """No other card lies at the bottom of a fan, nor ever will in this deal."""

    position: Position
    cards: frozenset[Card]


@dataclass(frozen=True)
class Breaks:
    """The rules of thumb strike the move out, by the rule of this name."""

    position: Position
    move: Move
    rule: str


@dataclass(frozen=True)
class Sound:
    """The moves can be played now, in this order, and none of them is a fault.

    With a `goal`, that is to say that it can still be met after them.
    """

    position: Position
    moves: tuple[Move, ...]
    goal: Goal | None = None


@dataclass(frozen=True)
class Accounts:
    """A redeal from `changed` would make up most of what one from `worse` lacks of `better`."""

    better: Position
    worse: Position
    changed: Position


@dataclass(frozen=True)
class Knot:
    """The deal stays lost with every other card laid out alone, but not with any of these too."""

    position: Position
    cards: frozenset[Card]


Claim = (
    Knot
    | Can
    | Cannot
    | Under
    | Pinned
    | MustMove
    | Harmless
    | Plays
    | Holds
    | Sound
    | Accounts
    | Bottoms
    | Breaks
)
