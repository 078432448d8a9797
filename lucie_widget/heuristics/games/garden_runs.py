"""Runs in Super Flower Garden: how they swing, and the builds that swings can prepare.

Neighbours are cards of one suit, a rank apart. A run is cards that each lie on a neighbour, and
its base is the card under them. It swings, top card first, to the neighbour at its other end.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import pairwise

from ...model.cards import ACE, DECK, KING, Card
from ...model.moves import Move
from ...model.position import Position
from ..features import above, beneath, is_home, played

_NEIGHBOURS = {
    card: [Card(rank, card.suit) for rank in (card.rank + 1, card.rank - 1) if ACE <= rank <= KING]
    for card in DECK
}


@dataclass(frozen=True)
class Build:
    """A card leaves the place where it was dealt, after any swings that make way for it."""

    swings: tuple[Move, ...]
    card: Card
    target: Card
    uncovers: Card | None
    after: Position

    @property
    def moves(self) -> tuple[Move, ...]:
        return (*self.swings, Move(self.card, self.target))

    @property
    def other_neighbour(self) -> Card | None:
        """The one card that it could move on to, if there is any."""
        return next((card for card in _NEIGHBOURS[self.card] if card != self.target), None)

    @property
    def base(self) -> Card:
        """The card under the run that this build makes or joins."""
        base = self.card
        for below in beneath(self.after, self.card):
            if below not in _NEIGHBOURS[base]:
                break
            base = below
        return base


def swings_to_uncover(position: Position, card: Card) -> tuple[Move, ...] | None:
    """The moves that swing a card's run away: no moves for a top card, None if it cannot."""
    if is_home(position, card):
        return None
    run = [*above(position, card), card]
    if len(run) == 1:
        return ()
    if any(below not in _NEIGHBOURS[upper] for upper, below in pairwise(run)):
        return None
    far_end = next((other for other in _NEIGHBOURS[run[0]] if other != run[1]), None)
    if far_end is None or (first := swings_to_uncover(position, far_end)) is None:
        return None
    return (*first, *map(Move, run[:-1], [far_end, *run]))


def bases(position: Position) -> dict[Card, Card | None]:
    """The cards under nothing but a run, and in none themselves, each with the card beneath it."""
    found: dict[Card, Card | None] = {}
    for fan in filter(None, position.fans):
        depth = len(fan) - 1
        while depth and fan[depth - 1] in _NEIGHBOURS[fan[depth]]:
            depth -= 1
        found[fan[depth]] = fan[depth - 1] if depth else None
    return found


def in_reach(position: Position) -> set[Card]:
    """The cards under nothing but a run."""
    return {card for base in bases(position) for card in (base, *above(position, base))}


def builds(position: Position) -> list[Build]:
    """Every build that swings can prepare, fan by fan."""
    found, reach = [], in_reach(position)
    for card, below in bases(position).items():
        targets = [target for target in _NEIGHBOURS[card] if target in reach]
        if not targets or (off_card := swings_to_uncover(position, card)) is None:
            continue
        uncovered = played(position, off_card)
        for target in targets:
            if (off_target := swings_to_uncover(uncovered, target)) is not None:
                ready = played(uncovered, off_target)
                if not above(ready, card):
                    after = ready.after(Move(card, target))
                    found.append(Build((*off_card, *off_target), card, target, below, after))
    return found
