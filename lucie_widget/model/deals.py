"""Numbered deals and redeals. Stored games rely on these never changing."""

from __future__ import annotations

import hashlib
import operator
import random
import re
import secrets
from collections.abc import Callable, Iterable
from functools import lru_cache

from .cards import ACE, KING, Card, listed
from .errors import IllegalMoveError, LucieError, quoted
from .position import Position, in_fans
from .rules import Rules

LAST_DEAL = 10**20 - 1
_LAST_FREECELL_DEAL = 32_000
_LAST_RANDOM_DEAL = 999_999  # short enough to read out to a class


_DECORATION = re.compile(r"^\s*#\s*|(?<=\d)[-\u2010-\u2015](?=\d)")


def deal_number(value: int | str) -> int:
    """Check a deal number, given as a number or in digits, as PySolFC shows it too: #1234-5678."""
    try:
        number = (
            int(_DECORATION.sub("", value)) if isinstance(value, str) else operator.index(value)
        )
    except (TypeError, ValueError):
        number = 0
    if isinstance(value, bool) or not 1 <= number <= LAST_DEAL:
        shown = "one of more digits" if abs(number) > LAST_DEAL else quoted(value)
        raise LucieError(f"a deal number is a whole number from 1 to 20 digits long, not {shown}")
    return number


def random_number() -> int:
    return 1 + secrets.randbelow(_LAST_RANDOM_DEAL)


@lru_cache(maxsize=64)  # a board asks after every move
def number_of_layout(position: Position) -> int:
    """The number that seeds a typed layout's redeals."""
    layout = "/".join(" ".join(map(str, fan)) for fan in position.fans if fan)
    return 1 + int.from_bytes(hashlib.sha256(layout.encode()).digest(), "big") % LAST_DEAL


@lru_cache(maxsize=64)  # a board asks after every move whether its game is a numbered one
def opening(rules: Rules, number: int) -> Position:
    """The first position of a deal: the layout of PySolFC's Fan game of that number."""
    ranks, size = range(ACE + rules.aces_home, rules.top_rank + 1), rules.fan_size
    cards = [card for card in _shuffled_deck(number) if card.rank in ranks]
    full_fans = len(cards) // size
    dealt, spare = cards[: full_fans * size], cards[full_fans * size :]
    return Position.of([*(dealt[start::full_fans] for start in range(full_fans)), spare], rules)


def _shuffled_deck(number: int) -> list[Card]:
    ranks = range(ACE, KING + 1)
    if number <= _LAST_FREECELL_DEAL:
        deck = [Card(rank, suit) for rank in ranks for suit in "CDHS"]
        below = _freecell_generator(number)
    else:
        deck = [Card(rank, suit) for suit in "CSHD" for rank in ranks]
        below = _twister_generator(number)
    dealt = []
    while deck:
        pick = below(len(deck))
        dealt.append(deck[pick])
        deck[pick] = deck[-1]
        deck.pop()
    return dealt


def _freecell_generator(state: int) -> Callable[[int], int]:
    def below(count: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**31
        return (state >> 16) % count

    return below


def _twister_generator(seed: int) -> Callable[[int], int]:
    # `random()` is the one method whose sequence Python promises to keep.
    fraction = random.Random(seed).random
    return lambda count: int(fraction() * count)


def shuffled_redeal(position: Position, number: int) -> Position:
    """The redeal of game `number`: fixed by that, by which redeal it is and by the cards left."""
    which = position.rules.redeals - position.redeals_left + 1
    seed = f"lucie {number} {which} {' '.join(map(str, position.foundations))}"
    # Sorting by a hash is a uniform shuffle that no Python version or platform can change.
    cards = sorted(
        position.cards, key=lambda card: hashlib.sha256(f"{seed} {card}".encode()).digest()
    )
    return redeal_as(position, in_fans(cards, position.rules.fan_size))


def redeal_as(position: Position, fans: Iterable[Iterable[Card]]) -> Position:
    """The position after a redeal that fell as `fans`, which must hold just the cards left."""
    table = [tuple(fan) for fan in fans]
    left, dealt = set(position.cards), {card for fan in table for card in fan}
    faults = []
    if home := sorted(dealt - left):
        faults.append(f"{listed(home)} {'is' if len(home) == 1 else 'are'} already home")
    if missing := sorted(left - dealt):
        faults.append(f"{listed(missing)} {'is' if len(missing) == 1 else 'are'} missing")
    if faults:
        raise IllegalMoveError(f"a redeal holds exactly the cards left, but {'; '.join(faults)}")
    return Position.of(table, position.rules, position.redeals_left - 1, position.merci_left)


def redeal_objection(position: Position, early: bool) -> str | None:
    """Why the cards cannot be redealt now; None if they can."""
    rules = position.rules
    if not any(position.fans):
        return "every card is home"
    if not position.redeals_left:
        return "no redeal is left" if rules.redeals else f"there is no redeal in {rules.title}"
    tolerated = rules.early_redeal == "free" or (early and rules.early_redeal == "ask")
    if tolerated or not position.redeal_is_early:
        return None
    moves = ", ".join(move.label for move in position.legal_moves() if not move.merci)
    if rules.early_redeal == "never":
        return f"these rules allow a redeal only when no move remains, and you can play {moves}"
    return f"you can still play {moves}; to redeal anyway, call redeal(early=True)"
