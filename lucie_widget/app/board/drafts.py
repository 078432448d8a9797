"""Fans that a player is still typing or laying out: what is missing, and what would be home."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

from ...coach.wording import counted, some_cards
from ...formats.layout.layouts import read_fans
from ...formats.record.records import loads
from ...formats.record.tokens import is_record
from ...formats.text.limits import MAX_FANS
from ...formats.text.source import CARD_WORD, Source
from ...model.cards import ACE, DECK, Card, Fan, parse_card
from ...model.deals import redeal_as
from ...model.errors import LucieError, error_sentence
from ...model.position import Position
from ...model.rules import Rules
from ..protocol.views import Draft

_MOST_NAMED = 7
_LONGEST_LAYOUT = 5_000  # characters


def opening_draft(text: str, rules: Rules) -> Draft:
    deck = [card for card in rules.deck if card.rank != ACE or not rules.aces_home]
    try:
        if is_record(Source(text)):
            loads(text, rules)
            return _draft(rules, None, deck, [], "This is a record of a whole game.", True)
        fans = _fans_in(text, rules)
    except LucieError as error:
        return _draft(rules, _good_cards(text), deck, [], error_sentence(error))
    placed = {card for fan in fans for card in fan}
    missing = [
        card
        for card in rules.deck
        if card not in placed and any(low.suit == card.suit and low < card for low in placed)
    ]
    if missing or not placed:
        return _draft(rules, fans, deck, missing, _to_place(missing))
    try:
        home = Position.of(fans, rules).score
    except LucieError as error:
        return _draft(rules, fans, deck, [], error_sentence(error))
    absent = [card for card in deck if card not in placed]
    left_out = some_cards(absent, _MOST_NAMED) if len(absent) <= _MOST_NAMED else counted(home)
    remark = f"{left_out} will start home." if absent else "Every card is placed."
    return _draft(rules, fans, deck, [], remark, True)


def redeal_draft(text: str, position: Position) -> Draft:
    deck = [card for card in DECK if position.fan_of(card)]
    fans, rules = None, position.rules
    try:
        fans = _fans_in(text, rules)
        if missing := [card for card in deck if not any(card in fan for fan in fans)]:
            return _draft(rules, fans, deck, missing, _to_place(missing))
        redeal_as(position, fans)
    except LucieError as error:
        return _draft(rules, fans or _good_cards(text), deck, [], error_sentence(error))
    return _draft(rules, fans, deck, [], "Every card is placed.", True)


def _fans_in(text: str, rules: Rules) -> list[Fan]:
    return read_fans(text, rules) if text.strip("- \n") else []


def _good_cards(text: str) -> list[Fan]:
    """What can be laid out of fans that hold a slip: each card that is one, once."""
    fans, seen = [], set()
    for row in re.split(r"[\n/]", text[:_LONGEST_LAYOUT])[:MAX_FANS]:
        fan = []
        for word in re.findall(CARD_WORD, row):
            with suppress(LucieError):
                if (card := parse_card(word)) not in seen:
                    seen.add(card)
                    fan.append(card)
        fans += [tuple(fan)] * bool(row.strip())
    return fans


def _to_place(missing: Sequence[Card]) -> str:
    if not missing:
        return "Place each fan from its bottom card up. Cards left out start home."
    return f"Still to place: {some_cards(missing, _MOST_NAMED)}."


def _draft(
    rules: Rules,
    fans: list[Fan] | None,
    deck: list[Card],
    missing: list[Card],
    remark: str,
    is_ready: bool = False,
) -> Draft:
    return {
        "fanSize": rules.fan_size,
        "fans": None if fans is None else [[*map(str, fan)] for fan in fans],
        "deck": [*map(str, deck)],
        "missing": [*map(str, missing)],
        "remark": remark,
        "isReady": is_ready,
    }
