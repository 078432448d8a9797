"""Carry a line over to a neighbouring position, in the games where cards move back and forth."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache

from ..model.cards import DECK, Card
from ..model.moves import Move
from ..model.position import Position
from ..model.rules import Rules
from .bits import BIT, Layout
from .solvers.aim import Aim
from .solvers.tidy import MutableFans, mended, moves_of, tidying
from .work import Work


def mending(position: Position, line: Sequence[Move], score: int) -> Work[tuple[Move, ...] | None]:
    """A short line to `score` made of these moves, if they can be played or put off until then."""
    rules = position.rules
    aim = Aim(score + len(DECK) - len(position.rules.deck))  # absent cards count as home
    if position.score >= score:
        return ()
    if rules.kings_fill or any(move.merci for move in line):
        return None
    table = MutableFans(Layout.of(position), _targets(rules), rules.fan_limit or len(DECK))
    wanted = [(BIT[card], BIT[to] if isinstance(to, Card) else 0) for card, to, _ in line]
    steps = mended(table.copy(), wanted, aim)
    return None if steps is None else moves_of((yield from tidying(table, steps, aim)))


@lru_cache(maxsize=64)
def _targets(rules: Rules) -> Callable[[int], int]:
    return {
        BIT[card]: sum(BIT[top] for top in DECK if top != card and rules.builds_on(card, top))
        for card in DECK
    }.__getitem__
