"""The odds of small redeals, by playing out every shuffle. It shares no code with the package.

A card is 100 times its suit plus its rank, and a table a frozenset of fans.
"""

from functools import cache
from itertools import permutations
from statistics import fmean


@cache
def last_deal(heights, merci=False, garden=False):
    return fmean(_is_won(table, merci, garden) for table in _shuffles(heights))


def one_redeal_after(heights, merci=False, late_merci=False, free=False, garden=False):
    def odds(heights, has_merci):
        return last_deal(heights, has_merci or late_merci, garden)

    stopping = stopper(odds, free)
    return fmean(
        _is_won(table, merci, garden)
        or (_most_then_odds(table, odds) if garden else stopping(table, merci))
        for table in _shuffles(heights)
    )


def stopper(odds, free=False):
    """The best `odds` among the places where one may stop."""

    @cache
    def stopping(table, merci):
        moves = list(_moves(table))
        found = [stopping(after, merci) for after in moves]
        found += [stopping(after, False) for after in _moves(table, buried=True) if merci]
        return max(found + [odds(_heights(table), merci)] * (free or not moves))

    return stopping


def _most_then_odds(table, odds):
    return max((sum(heights), odds(heights, False)) for heights in _garden_heights(table))[1]


@cache
def _garden_heights(table):
    seen, waiting = {table}, [table]
    while waiting and frozenset() not in seen:
        moves = set(_moves(waiting.pop(), ranks=(1, -1)))
        waiting += sorted(moves - seen, key=_heights)
        seen |= moves
    return set(map(_heights, seen))


def _is_won(table, merci, garden):
    return (13, 13, 13, 13) in _garden_heights(table) if garden else _wins(table, merci)


@cache
def _wins(table, merci):
    return (
        not table
        or any(_wins(after, merci) for after in _moves(table))
        or (merci and any(_wins(after, False) for after in _moves(table, buried=True)))
    )


@cache
def _shuffles(heights):
    cards = [100 * suit + rank for suit in range(4) for rank in range(heights[suit] + 1, 14)]
    return {
        frozenset(order[at : at + 3] for at in range(0, len(order), 3))
        for order in permutations(cards)
    }


def _heights(table):
    suits = [card // 100 for fan in table for card in fan]
    return tuple(sorted(13 - suits.count(suit) for suit in range(4)))


def _moves(table, buried=False, ranks=(1,)):
    """The table after each move of a top card, or of a buried one."""
    cards = {card for fan in table for card in fan}
    for fan in table:
        for card in fan[:-1] if buried else fan[-1:]:
            rest = table - {fan} | {tuple(other for other in fan if other != card)} - {()}
            if card - 1 not in cards:
                yield rest
            for target in rest:
                if target[-1] - card in ranks and (*target, card) != fan:
                    yield rest - {target} | {(*target, card)}
