"""The odds of small redeals, by playing out every shuffle. It shares no code with the package.

A card is 100 times its suit plus its rank, and a table a frozenset of fans.
"""

from functools import cache
from itertools import permutations
from statistics import fmean


@cache
def redeal(heights, another, merci, free):
    """The chance of a fresh deal from these heights, with `another` redeal after it or none."""
    cards = [100 * suit + rank for suit in range(4) for rank in range(heights[suit] + 1, 14)]
    tables = {
        frozenset(order[at : at + 3] for at in range(0, len(order), 3))
        for order in permutations(cards)
    }
    return fmean(
        _wins(table, merci) or (another and _stopping(table, merci, free)) for table in tables
    )


@cache
def _wins(table, merci):
    return (
        not table
        or any(_wins(after, merci) for after, _ in _moves(table))
        or (merci and any(_wins(after, False) for after, _ in _moves(table, buried=True)))
    )


@cache
def _stopping(table, merci, free):
    """The best odds of a last deal among the places where one may stop."""
    moves = list(_moves(table))
    safe = [after for after, is_safe in moves if is_safe and not free]
    odds = [_stopping(after, merci, free) for after in safe[:1] or dict(moves)]
    if free or not moves:
        left = [sum(card // 100 == suit for fan in table for card in fan) for suit in range(4)]
        odds.append(redeal(tuple(sorted(13 - count for count in left)), False, merci, False))
    return max(odds)


def _moves(table, buried=False):
    """The table after each move of a top card, or of a buried one, and whether it is safe."""
    cards = {card for fan in table for card in fan}
    for fan in table:
        for card in fan[:-1] if buried else fan[-1:]:
            rest = table - {fan} | {tuple(other for other in fan if other != card)} - {()}
            if card - 1 not in cards:
                yield rest, True
            for target in rest:
                if target[-1] == card + 1 and (*target, card) != fan:
                    stays = card % 100 == 12 or target[-2:-1] in ((), (card + 2,))
                    yield rest - {target} | {(*target, card)}, stays
