"""Which moves the rules allow, and why they forbid the rest."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from operator import getitem, itemgetter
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


_MOVE = itemgetter(2)
_Way = tuple[Card, Move]


class _Ways(NamedTuple):
    """Every move that the rules could ever allow, made once, each with the card that makes it."""

    home: tuple[tuple[_Way, ...], ...]  # by suit and height
    onto: dict[Card, tuple[_Way, ...]]
    to_empty: tuple[_Way, ...]


@lru_cache(maxsize=64)
def _ways(rules: Rules, merci: bool = False) -> _Ways:
    def ways(target: Target, cards: Iterable[Card]) -> tuple[_Way, ...]:
        return tuple((card, Move(card, target, merci)) for card in cards if card != target)

    deck, ranks = rules.deck, range(1, rules.top_rank + 2)  # the last is for a suit that is home
    return _Ways(
        tuple(ways(HOME, (Card(rank, suit) for rank in ranks)) for suit in SUITS),
        {top: ways(top, (it for it in deck if rules.builds_on(it, top))) for top in deck},
        ways(EMPTY, (it for it in deck if it.rank == rules.top_rank and rules.kings_fill)),
    )


# A search lists a position's moves and then makes them, so the last list saves checking them.
_last: tuple[Tableau | None, list[tuple[int, int, Move]]] = None, []


def ordinary_moves(position: Tableau) -> Moves:
    """The moves of top cards: fan by fan, home first, then on each fan in turn."""
    global _last
    fans, rules = position.fans, position.rules
    home, onto, to_empty = _ways(rules)
    tops = {fan[-1]: place for place, fan in enumerate(fans) if fan}
    limit = rules.fan_limit
    found = [
        (tops[card], place, move)
        for top, place in tops.items()
        if not limit or len(fans[place]) < limit
        for card, move in onto[top]
        if card in tops
    ]
    for card, move in map(getitem, home, position.foundations):
        if card in tops:
            found.append((tops[card], -1, move))
    if to_empty and len(tops) < len(fans):
        for card, move in to_empty:
            if card in tops and len(fans[tops[card]]) > 1:
                found.append((tops[card], len(fans), move))
    found.sort()
    _last = position, found
    return Moves(map(_MOVE, found))


def merci_moves(position: Tableau) -> Moves:
    """The moves of buried cards, in the same order, if the merci can be used now."""
    global _last
    if not position.merci_ready:
        return Moves()
    fans, limit = position.fans, position.rules.fan_limit
    home, onto, to_empty = _ways(position.rules, True)
    wanted = {card: [(-1, move)] for card, move in map(getitem, home, position.foundations)}
    for place, fan in enumerate(fans):
        for card, move in onto[fan[-1]] if fan else ():
            if not limit or len(fan) < limit or card in fan:
                wanted.setdefault(card, []).append((place, move))
    if to_empty and () in fans:
        for card, move in to_empty:
            wanted.setdefault(card, []).append((len(fans), move))
    found = [
        (source, place, move)
        for source, fan in enumerate(fans)
        for card in fan[:-1]
        if card in wanted
        for place, move in wanted[card]
    ]
    listed, ordinary = _last
    _last = position, ordinary + found if listed is position else found
    return Moves(map(_MOVE, found))


def just_listed(position: Tableau, move: object) -> tuple[int, int, Move] | None:
    """If this move has just been listed: the places of its fan and its target.

    Home is -1, and an empty fan is past the last place.
    """
    listed, found = _last
    for entry in found if listed is position else ():
        if entry[2] is move:
            return entry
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
