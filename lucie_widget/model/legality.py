"""Which moves the rules allow, and why they forbid the rest."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Protocol

from .cards import DECK, KING, SUIT_NAMES, Card, Fan, listed
from .moves import EMPTY, HOME, Move
from .rules import Rules


class Tableau(Protocol):
    """What the rules read of a `Position`, which is built on this module."""

    @property
    def fans(self) -> tuple[Fan, ...]: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def merci_left(self) -> bool: ...
    @property
    def merci_ready(self) -> bool: ...
    def height(self, suit: str) -> int: ...
    def fan_of(self, card: Card) -> Fan | None: ...


def ordinary_moves(position: Tableau) -> Iterator[Move]:
    """The moves of top cards."""
    return _moves(position, [(fan[-1], fan) for fan in position.fans if fan], merci=False)


def merci_moves(position: Tableau) -> Iterator[Move]:
    """The moves of buried cards, if the merci can be used now."""
    fans = position.fans if position.merci_ready else ()
    return _moves(position, [(card, fan) for fan in fans for card in fan[:-1]], merci=True)


def _moves(position: Tableau, movers: list[tuple[Card, Fan]], merci: bool) -> Iterator[Move]:
    rules = position.rules
    filled = [fan for fan in position.fans if fan]
    has_space = rules.kings_fill and len(filled) < len(position.fans)
    places = {fan[-1]: place for place, fan in enumerate(filled)}
    targets = _targets(rules)
    for card, source in movers:
        if position.height(card.suit) == card.rank - 1:
            yield Move(card, HOME, merci)
        found = []
        for top in targets[card]:
            if top in places:
                found.append(places[top])
        found.sort()
        for place in found:
            fan = filled[place]
            if merci if fan is source else not _is_full(position, fan):
                yield Move(card, fan[-1], merci)
        if has_space and card.rank == KING and len(source) > 1:
            yield Move(card, EMPTY, merci)


@lru_cache(maxsize=64)
def _targets(rules: Rules) -> dict[Card, list[Card]]:
    """The cards that each card may go on."""
    return {card: [top for top in DECK if rules.builds_on(card, top)] for card in DECK}


def _is_full(position: Tableau, fan: Fan) -> bool:
    limit = position.rules.fan_limit
    return limit is not None and len(fan) >= limit


def objection(position: Tableau, move: Move) -> str | None:
    """Why `move` is illegal, in a player's words; None if it is legal."""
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
    if rules.build_rank == "down" and card.rank == KING:
        return "a King goes on no other card"
    if not rules.reversible:
        return f"it goes only on {Card(card.rank + 1, card.suit).label}"
    kind = "card" if rules.build_suit == "any" else SUIT_NAMES[card.suit].removesuffix("s")
    ranks = {"down": " one rank higher", "up-or-down": " one rank higher or lower", "any": ""}
    return f"it goes only on a {kind}{ranks[rules.build_rank]}"


def _space_objection(position: Tableau, card: Card, source: Fan) -> str | None:
    if not position.rules.kings_fill:
        return f"an empty fan is never filled in {position.rules.title}"
    if card.rank != KING:
        return "only a King may fill an empty fan"
    if len(source) == 1:
        return f"{card.label} is already alone in its fan"
    if all(position.fans):
        return "there is no empty fan"
    return None
