"""Typed fans that the rules allow, but that are more likely a slip. Only the board asks."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from ...coach.wording import counted
from ...formats.words import in_groups
from ...model.cards import ACE, Fan, listed
from ...model.errors import LucieError
from ...model.position import Position
from ...model.rules import Rules

# With more cards than this left out, the typist surely means a game under way.
_MOST_FORGOTTEN = 2


class NeedsConfirming(LucieError):
    """A question. The same message goes through if it is sent again as `sure`."""


def check_redeal(fans: Sequence[Fan], rules: Rules) -> None:
    odd = [(number, fan) for number, fan in enumerate(fans, 1) if 0 < len(fan) != rules.fan_size]
    long = [pair for pair in odd if len(pair[1]) > rules.fan_size]
    if long:
        raise NeedsConfirming(
            f"{_holding(*long[0])}, but a redeal falls {in_groups(rules)}. Is a line break missing?"
        )
    if len(odd) > 1:
        raise NeedsConfirming(
            f"{_holding(*odd[0])}, but a redeal has at most one short fan. Is it right?"
        )


def check_opening(position: Position) -> None:
    rules = position.rules
    dealt = [card for card in rules.deck if card.rank != ACE or not rules.aces_home]
    absent = [card for card in dealt if position.fan_of(card) is None]
    for number, fan in enumerate(position.fans, 1):
        added = pairwise(fan[rules.fan_size - 1 :])
        is_built = absent and all(rules.builds_on(card, below) for below, card in added)
        if len(fan) > rules.fan_size and not is_built:
            question = f"but fans are dealt {in_groups(rules)}. Is a line break missing?"
            raise NeedsConfirming(f"{_holding(number, fan)}, {question}")
    if 0 < len(absent) <= _MOST_FORGOTTEN:
        verb = "is" if len(absent) == 1 else "are"
        raise NeedsConfirming(
            f"{listed(absent)} {verb} left out, and would start home. Is it right?"
        )


def _holding(number: int, fan: Fan) -> str:
    return f"fan {number} has {counted(len(fan))} ({' '.join(card.label for card in fan)})"
