"""What can be read off the table without a search."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from itertools import zip_longest

from ..model.cards import KING, Card, Fan
from ..model.errors import IllegalMoveError
from ..model.moves import HOME, Move, Target
from ..model.position import Position
from ..model.rules import Rules


def played(position: Position, moves: Iterable[Move]) -> Position:
    return reduce(Position.after, moves, position)


def with_first(position: Position, line: tuple[Move, ...], card: Target) -> tuple[Move, ...]:
    """The line with a card's own move brought to the front, if it can be played there."""
    index = next((index for index, move in enumerate(line) if move.card == card), 0)
    reordered = line[index : index + 1] + line[:index] + line[index + 1 :]
    try:
        return reordered if played(position, reordered) == played(position, line) else line
    except IllegalMoveError:
        return line


def lead_up(position: Position, line: tuple[Move, ...], move: Move) -> tuple[Move, ...]:
    """The moves of a line that `move` builds on: the rest can as well be played after it."""
    earlier = line[: line.index(move) + 1]
    touched: list[set[object]] = []
    for step in earlier:
        before, position = position, position.after(step)
        places = enumerate(zip_longest(before.fans, position.fans, fillvalue=()))
        touched.append({place for place, (was, now) in places if was != now})
        if step.target == HOME:
            touched[-1].add(step.card.suit)
    needed, involved = [], touched[-1]
    for step, parts in zip(earlier[-2::-1], touched[-2::-1], strict=True):
        if parts & involved:
            needed.append(step)
            involved |= parts
    return tuple(reversed(needed))


def is_home(position: Position, card: Card) -> bool:
    return position.height(card.suit) >= card.rank


def beneath(position: Position, card: Card) -> Fan:
    """The cards under a card, the nearest first."""
    fan = position.fan_of(card)
    return fan[: fan.index(card)][::-1] if fan else ()


def without_merci(position: Position) -> Position:
    return replace(position, merci_left=False)


def builds_are_final(rules: Rules) -> bool:
    """Whether a card has one card to go on, and always room there, as in La Belle Lucie."""
    return not rules.reversible and rules.fan_limit is None


def is_pinned(position: Position, card: Card) -> bool:
    """Whether, merci aside, a card can leave only by going home. Needs `builds_are_final`."""
    below = beneath(position, card)
    if card.rank == KING:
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


def gain(position: Position, move: Move) -> int:
    """How many cards a move sends home at once, itself and those that it uncovers."""
    return len(sweep(position.after(move))) + (move.target == HOME)
