"""Which moves the rules allow, and why they forbid the rest."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple, Protocol

from .cards import RED_SUITS, SUIT_NAMES, SUITS, Card, Fan, for_deck, listed
from .moves import EMPTY, HOME, Move, Moves, Target
from .rules import Rules


class Tableau(Protocol):
    """What the rules read of a `Position`, which is built on this module."""

    @property
    def fans(self) -> tuple[Fan, ...]: ...
    @property
    def foundations(self) -> tuple[int, ...]: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def merci_left(self) -> bool: ...
    @property
    def merci_ready(self) -> bool: ...
    def height(self, suit: str) -> int: ...
    def fan_of(self, card: Card) -> Fan | None: ...


class _Ways(NamedTuple):
    """Every move that the rules could ever allow a card, made once."""

    suit: int
    home_on: int  # the height of its foundation when it can go home
    home: Move
    builds: tuple[tuple[Card, Move], ...]
    to_empty: Move | None


@lru_cache(maxsize=64)
def _ways(rules: Rules, merci: bool = False) -> dict[Card, _Ways]:
    return {
        card: _Ways(
            SUITS.index(card.suit),
            card.rank - 1,
            Move(card, HOME, merci),
            tuple(
                (top, Move(card, top, merci))
                for top in rules.deck
                if top != card and rules.builds_on(card, top)
            ),
            Move(card, EMPTY, merci) if rules.kings_fill and card.rank == rules.top_rank else None,
        )
        for card in rules.deck
    }


def ordinary_moves(position: Tableau) -> Moves:
    """The moves of top cards: fan by fan, home first, then on each fan in turn."""
    tops = {fan[-1]: fan for fan in position.fans if fan}
    return _moves(position, tops, tops, _ways(position.rules))


def merci_moves(position: Tableau) -> Moves:
    """The moves of buried cards, if the merci can be used now."""
    if not position.merci_ready:
        return Moves()
    tops = {fan[-1]: fan for fan in position.fans if fan}
    buried = {card: fan for fan in position.fans for card in fan[:-1]}
    return _moves(position, buried, tops, _ways(position.rules, True))


def _moves(
    position: Tableau, movers: dict[Card, Fan], tops: dict[Card, Fan], ways: dict[Card, _Ways]
) -> Moves:
    moves, heights, limit = Moves(), position.foundations, position.rules.fan_limit
    for card in movers:
        suit, home_on, home, builds, to_empty = ways[card]
        if heights[suit] == home_on:
            moves.append(home)
        found = 0
        for top, build in builds:
            if top in tops and (not limit or len(tops[top]) < limit or tops[top] is movers[card]):
                moves.append(build)
                found += 1
        if found > 1:
            order: list[Target] = [*tops]
            moves[-found:] = sorted(moves[-found:], key=lambda move: order.index(move.target))
        if to_empty and len(movers[card]) > 1 and len(tops) < len(position.fans):
            moves.append(to_empty)
    return moves


def plain_move(position: Tableau, move: object) -> tuple[Move, int, int | None] | None:
    """A legal move of a top card, with the places of its fan and of its target, None for home.

    None for any other: `objection` has the last word.
    """
    if type(move) is not Move or move[2]:
        return None
    tops = [fan[-1] if fan else None for fan in position.fans]
    try:
        source, ways = tops.index(move[0]), _ways(position.rules)[move[0]]
    except ValueError:
        return None
    if move is ways[2]:
        return (move, source, None) if position.foundations[ways[0]] == ways[1] else None
    for top, build in ways[3]:
        if move is build and top in tops:
            target = tops.index(top)
            return None if _is_full(position, position.fans[target]) else (move, source, target)
    return None


def _is_full(position: Tableau, fan: Fan) -> bool:
    limit = position.rules.fan_limit
    return limit is not None and len(fan) >= limit


def objection(position: Tableau, move: Move) -> str | None:
    """Why `move` is illegal, in a player's words; None if it is legal."""
    for card in move[:2]:
        if isinstance(card, Card) and card.rank > position.rules.top_rank:
            return f"{card.label} is not in this game's deck"
    source = position.fan_of(move.card)
    if source is None:
        return f"{move.card.label} is already home"
    if move.merci:
        if reason := _merci_objection(position, move.card, source):
            return reason
    elif source[-1] != move.card:
        return _buried(move.card, source)
    if isinstance(move.target, Card):
        return _build_objection(position, move.card, move.target, source)
    if move.target == HOME:
        height = position.height(move.card.suit)
        if move.card.rank == height + 1:
            return None
        needed = Card(height + 1, move.card.suit)
        return f"{move.card.label} cannot go home yet: {needed.label} must go first"
    if move.target == EMPTY:
        return _space_objection(position, move.card, source)
    return f"{move.target!r} is not a card, F or E"


def _buried(card: Card, fan: Fan) -> str:
    return f"{card.label} is under the {listed(fan[fan.index(card) + 1 :])}"


def _merci_objection(position: Tableau, card: Card, source: Fan) -> str | None:
    if position.rules.merci == "none":
        return f"there is no merci in {position.rules.title}"
    if not position.merci_left:
        return "the merci has been used"
    if not position.merci_ready:
        return "the merci can be used only in the last deal"
    if source[-1] == card:
        return f"{card.label} is not buried, so it needs no merci"
    return None


def _build_objection(position: Tableau, card: Card, target: Card, source: Fan) -> str | None:
    rules = position.rules
    if card == target:
        return f"{card.label} cannot go on itself"
    if not rules.builds_on(card, target):
        return f"{card.label} cannot go on {target.label}: {where_it_builds(position, card)}"
    fan = position.fan_of(target)
    if fan is None:
        return f"{target.label} is already home"
    if fan[-1] != target:
        return _buried(target, fan)
    if fan is not source and _is_full(position, fan):
        return f"the fan of {target.label} is full: no fan holds more than {rules.fan_limit} cards"
    return None


def where_it_builds(position: Tableau, card: Card) -> str:
    """The building rule, as it applies to one card."""
    rules = position.rules
    is_top = card.rank == rules.top_rank
    if rules.build_rank == "down" and is_top and not rules.wrap:
        return for_deck("a King goes on no other card", rules.top_rank)
    if not rules.reversible:
        return f"it goes only on {Card(card.rank % rules.top_rank + 1, card.suit).label}"
    kind = {
        "any": "card",
        "same": SUIT_NAMES[card.suit].removesuffix("s"),
        "alternate": "black card" if card.suit in RED_SUITS else "red card",
    }[rules.build_suit]
    ranks = {"down": " one rank higher", "up-or-down": " one rank higher or lower", "any": ""}
    wraps = rules.wrap and rules.build_rank != "any" and card.rank in (1, rules.top_rank)
    more = for_deck(", where the Ace follows the King", rules.top_rank) if wraps else ""
    return f"it goes only on a {kind}{ranks[rules.build_rank]}{more}"


def _space_objection(position: Tableau, card: Card, source: Fan) -> str | None:
    if not position.rules.kings_fill:
        return f"an empty fan is never filled in {position.rules.title}"
    if card.rank != position.rules.top_rank:
        return for_deck("only a King may fill an empty fan", position.rules.top_rank)
    if len(source) == 1:
        return f"{card.label} is already alone in its fan"
    if all(position.fans):
        return "there is no empty fan"
    return None
