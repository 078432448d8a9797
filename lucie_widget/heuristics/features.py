"""What can be read off the table without a search."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from ..model.cards import Card, Fan
from ..model.moves import HOME, Move
from ..model.position import Position
from ..model.rules import Rules


def played(position: Position, moves: Iterable[Move]) -> Position:
    return reduce(Position.after, moves, position)


def score_after(position: Position, moves: Iterable[Move]) -> int:
    """Of moves known to be legal."""
    return position.score + sum(move.target == HOME for move in moves)


def is_home(position: Position, card: Card) -> bool:
    return position.height(card.suit) >= card.rank


def beneath(position: Position, card: Card) -> Fan:
    """The cards under a card, the nearest first."""
    fan = position.fan_of(card)
    return fan[: fan.index(card)][::-1] if fan else ()


def above(position: Position, card: Card) -> Fan:
    """The cards on a card, the top one first."""
    fan = position.fan_of(card)
    return fan[: fan.index(card) : -1] if fan else ()


def without_merci(position: Position) -> Position:
    return replace(position, merci_left=False)


def builds_are_final(rules: Rules) -> bool:
    """Whether a card has one card to go on, and always room there, as in La Belle Lucie."""
    return not rules.reversible and rules.fan_limit is None and not rules.wrap


def is_pinned(position: Position, card: Card) -> bool:
    """Whether, merci aside, a card can leave only by going home. Needs `builds_are_final`."""
    below = beneath(position, card)
    if card.rank == position.rules.top_rank:
        return not (position.rules.kings_fill and below)
    return Card(card.rank + 1, card.suit) in below


def lower_beneath(position: Position, card: Card) -> list[Card]:
    """The cards under a card that must go home before it, lowest first."""
    return sorted(
        low for low in beneath(position, card) if low.suit == card.suit and low.rank < card.rank
    )


def sweep(position: Position) -> list[Move]:
    """The foundation moves that can be made with no other move between, lowest card first."""
    moves: list[Move] = []
    while True:
        tops = (fan[-1] for fan in position.fans if fan)
        ready = [card for card in tops if position.height(card.suit) == card.rank - 1]
        if not ready:
            return moves
        moves.append(Move(min(ready), HOME))
        position = position.after(moves[-1])


def is_as_good_as_won(position: Position) -> bool:
    """Whether at most Finish is left to press."""
    return len(sweep(position)) == len(position.cards)


def gain(position: Position, move: Move) -> int:
    """How many cards a move sends home at once, itself and those that it uncovers."""
    return len(sweep(position.after(move))) + (move.target == HOME)
