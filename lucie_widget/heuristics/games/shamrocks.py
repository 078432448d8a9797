"""Rules of thumb for Shamrocks: which cards wait, what to dig for, and where a card should go."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ...model.cards import Card
from ...model.moves import HOME, Move
from ...model.position import Position
from ..features import beneath
from ..thumb import Advice, Follower, Player, Rule
from ..waits import locks
from .shamrocks_digs import PicturedFans, holds_lower_of_suit


def _gives_up_a_fan(position: Position, move: Move) -> bool:
    return not beneath(position, move.card)


KEEP_FANS = Rule(
    "keep-fans",
    "keep your fans",
    "Send a card home at once unless it is the last of its fan: keep that one as a place until "
    "no other rule gives a move, or every card can go home.",
    None,
    _gives_up_a_fan,
)
DIG = Rule(
    "dig",
    "dig for the next card home",
    "Picture every card going home that can, and dig for a card that is then next, the least "
    "covered first: move each card off it, making room for that if you must.",
    None,
)
GOOD_PLACE = Rule(
    "good-place",
    "choose the better place",
    "Of two places, take one with no lower card of the same suit in its fan, then a lone card, "
    "then the fan whose lowest card is higher.",
    None,
    locks,
)
TIDY = Rule(
    "tidy",
    "move a misplaced card",
    "If no dig works, move a misplaced card, one above a lower card of its suit or above any card "
    "two or more ranks lower, if that leaves fewer misplaced and stops no card going home.",
    None,
)
RULES: tuple[Rule[None], ...] = (KEEP_FANS, DIG, GOOD_PLACE, TIDY)


def advice(rules: Sequence[Rule[None]], position: Position) -> Advice:
    """Of equal cards it sends the lowest home, and of equal moves it makes the first fan's."""
    table = PicturedFans(position, _dislike) if GOOD_PLACE in rules else PicturedFans(position)
    legal = position.legal_moves()
    homeward = sorted(move for move in legal if move.target == HOME)
    may_wait = KEEP_FANS in rules and table.leftovers() > 0
    at_once = [move for move in homeward if not (may_wait and _gives_up_a_fan(position, move))]
    if not at_once and DIG in rules and table.dig():
        moves, rule = table.moves, DIG
    elif not at_once and TIDY in rules and table.tidy():
        moves, rule = table.moves, TIDY
    else:
        moves, rule = (at_once or homeward)[:1], KEEP_FANS
    struck = {
        move: GOOD_PLACE if moves and move.card == moves[0].card and rule != KEEP_FANS else rule
        for move in legal
        if move not in (at_once or moves[:1])
    }
    if not moves or not (at_once or table.moves):  # no build passed the last rule
        struck |= {move: TIDY for move in struck if move.target != HOME}
    return Advice(position, tuple(moves), rule if moves else None, struck, table.weighed)


def player(rules: Sequence[Rule[None]]) -> Player:
    return Follower(partial(advice, rules))


def _dislike(card: Card, fan: Sequence[Card]) -> tuple[int, ...]:
    return holds_lower_of_suit(fan, card), len(fan), -min(fan).rank
