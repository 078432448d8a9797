"""The cards that a reader has found, each with its place in the text."""

from __future__ import annotations

import re

from ...model.cards import Card, Fan, parse_card
from ...model.errors import ParseError
from ...model.position import LayoutError, Position
from ...model.rules import Rules
from ..text.limits import MAX_FANS, TOO_MANY_FANS
from ..text.source import Source


class FoundCards:
    """Fans as they are read, and what the text says is home."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.fans: list[Fan] = []
        self.titles: list[re.Match[str]] = []
        self.words: list[str] = []  # the cards as they are written
        self._starts: list[int] = []
        self._offsets: dict[Card, int] = {}
        self._said_home: dict[str, tuple[int, int]] = {}  # suit: its height, and where it is said

    def card(self, word: str, offset: int) -> Card:
        try:
            return parse_card(word)
        except ParseError as error:
            raise self.source.error(offset, error.reason) from None

    def add_fan(self, words: list[tuple[str, int]], start: int) -> None:
        """Add a fan, given its cards as written with their offsets, and where it starts."""
        if len(self.fans) >= MAX_FANS:
            raise self.source.error(words[0][1] if words else start, TOO_MANY_FANS)
        fan = []
        for word, offset in words:
            card = self.card(word, offset)
            if card in self._offsets:
                first = self.source.error(self._offsets[card], "")
                where = f"line {first.line}, column {first.column}"
                raise self.source.error(offset, f"{card.label} appears twice, first at {where}")
            self._offsets[card] = offset
            fan.append(card)
        self.fans.append(tuple(fan))
        self.words += (word for word, _ in words)
        self._starts.append(min((offset for _, offset in words), default=start))

    def check_dealt(self, words: list[tuple[str, int]], fault: str) -> None:
        """Refuse to pass over a card that no fan holds."""
        for word, offset in words:
            if (card := self.card(word, offset)) not in self._offsets:
                raise self.source.error(offset, f"{card.label} {fault}")

    def short_fan(self, missing: int, full: int) -> int | None:
        """Where the first fan starts that lacks a card, if fans of `full` cards show it."""
        sizes = zip(self._starts, map(len, self.fans), strict=True)
        short = [(start, size) for start, size in sizes if 0 < size < full]
        spare = (len(self.words) + missing) % full  # the size of a deal's last fan
        if missing < 1 or sum(full - size for _, size in short) != missing + -spare % full:
            return None
        for last in [fan for fan in short if fan[1] == spare][-1:]:
            short.remove(last)
        return short[0][0]

    def _missing(self, rules: Rules, reason: str, otherwise: ParseError) -> ParseError:
        """An error at the fan that a card was left out of, if that can be told."""
        lowest = {card.suit: card.rank for card in sorted(self._offsets, reverse=True)}
        lowest |= {suit: height + 1 for suit, (height, _) in self._said_home.items()}
        count = sum(rules.top_rank + 1 - rank for rank in lowest.values()) - len(self._offsets)
        start = self.short_fan(count, rules.fan_size)
        return (
            otherwise if start is None else self.source.error(start, f"{reason}; this fan is short")
        )

    def say_home(self, suit: str, height: int, offset: int) -> None:
        self._said_home[suit] = max((height, offset), self._said_home.get(suit, (0, 0)))

    def check_foundations(self, rules: Rules) -> None:
        """Hold the fans to the foundations that the text names."""
        for suit, (height, offset) in self._said_home.items():
            lowest = min((card for card in self._offsets if card.suit == suit), default=None)
            if lowest and lowest.rank <= height:
                reason = f"{lowest.label} is both home and in a fan"
                raise self.source.error(self._offsets[lowest], reason)
            if height < rules.top_rank and (following := Card(height + 1, suit)) != lowest:
                reason = f"{following.label} is missing: it is neither home nor in a fan"
                raise self._missing(rules, reason, self.source.error(offset, reason))

    def position(
        self, rules: Rules, redeals_left: int | None = None, merci_left: bool | None = None
    ) -> Position:
        try:
            return Position.of(self.fans, rules, redeals_left, merci_left)
        except LayoutError as error:
            assert error.card
            if error.card not in self._offsets:
                unplaced = f"{error.reason}; it could belong anywhere in this layout"
                at_head = self.source.error(min(self._starts), unplaced)
                raise self._missing(rules, error.reason, at_head) from None
            raise self.source.error(self._offsets[error.card], error.reason) from None
