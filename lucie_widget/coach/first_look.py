"""What a player can tell with no search: a table's features, and the rules of thumb's choice."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from ..analysis.solve import position_of
from ..heuristics.features import above, lower_beneath
from ..heuristics.player import advice_at
from ..heuristics.thumb import Advice
from ..model.cards import Card
from ..model.game import Game
from ..model.moves import Move
from ..model.position import Position
from .harmless import safe


@dataclass(frozen=True)
class Features:
    """Each is proved, but none is complete: a search may find more.

    `safe_moves` cost no card. `dead_cards` cannot get home in this deal. Each of `locks` is a card
    and a lower one of its suit that it will cover for good. `waits` gives, for each card that
    cannot move now, the card on it, or else the cards that it could build on.
    """

    safe_moves: tuple[Move, ...]
    dead_cards: tuple[Card, ...]
    locks: tuple[tuple[Card, Card], ...]
    waits: Mapping[Card, tuple[Card, ...]]


def features(position: Position | Game) -> Features:
    """What can be read off the table with no search.

    >>> found = lucie.features(lucie.Game.from_layout("KC 9S QS JS / KS KD TS"))
    >>> found.locks
    ((JS, 9S), (QS, 9S))
    """
    position = position_of(position)
    cards, moves = sorted(position.cards), position.legal_moves()
    home, gone = _at_best(position)
    movers = {move.card for move in moves if not move.merci}
    return Features(
        tuple(move for move in moves if safe(position, move)),
        tuple(card for card in cards if card not in home),
        tuple((it, low) for it in cards if it not in gone for low in lower_beneath(position, it)),
        {
            card: above(position, card)[-1:] or _places(position, card)
            for card in cards
            if card not in movers
        },
    )


def advise(position: Position | Game) -> Advice:
    """The move that the course's rules of thumb choose, and the rule against each other move.

    >>> lucie.advise(lucie.Game.from_layout("KC 9S QS / KS KD TS / JS")).move
    TS-JS
    """
    return advice_at(position_of(position))


def _places(position: Position, card: Card) -> tuple[Card, ...]:
    return tuple(it for it in position.cards if it != card and position.rules.builds_on(card, it))


def _at_best(position: Position) -> tuple[set[Card], set[Card]]:
    """The cards that could get home, and those that could move, if no build ever got in the way."""
    table = set(position.cards)
    if position.merci_ready:
        return table, table
    covers = {card: set(above(position, card)) for card in table}
    places = {card: set(_places(position, card)) for card in table}
    home: set[Card] = set()
    gone: set[Card] = set()
    while True:
        clear = {card for card in table if covers[card] <= gone}
        waiting = table - home
        homing = {it for it in clear - home if (it.rank - 1, it.suit) not in waiting}
        fills = {
            it for it in clear if it.rank == position.rules.top_rank and position.rules.kings_fill
        }
        leaving = {it for it in clear if places[it] & clear} | homing | fills
        if not homing and leaving <= gone:
            return home, gone
        home, gone = home | homing, gone | leaving
