"""Rules of thumb for The Fan."""

from __future__ import annotations

from ...model.cards import Card
from ...model.moves import EMPTY, HOME, Move
from ...model.position import Position
from .. import sieve
from ..features import beneath, is_pinned
from ..sieve import DIG, HIGHER_FIRST, Narrowing
from ..thumb import Rule
from ..waits import locks


def _home(position: Position, moves: list[Move]) -> list[Move]:
    return [move for move in moves if move.target == HOME]


def _safe(position: Position, moves: list[Move]) -> list[Move]:
    return [
        move for move in moves if isinstance(move.target, Card) and is_pinned(position, move.target)
    ]


def _no_lock(position: Position, moves: list[Move]) -> list[Move]:
    return [move for move in moves if not locks(position, move)]


def _bury_nothing(position: Position, moves: list[Move]) -> list[Move]:
    def is_alone(target: object) -> bool:
        return isinstance(target, Card) and not beneath(position, target)

    return [move for move in moves if move.target == EMPTY or is_alone(move.target)]


RULES: tuple[Rule[Narrowing], ...] = (
    Rule("home", "send cards home", "Send a card home whenever you can.", _home),
    Rule(
        "safe-build",
        "safe builds first",
        "Build on a card that can no longer move: one that lies above the next higher card of "
        "its suit, or a King at the bottom of its fan.",
        _safe,
    ),
    sieve.ban(
        "no-lock",
        "make no lock",
        "Do not build above a lower card of the same suit: that is a lock.",
        _no_lock,
    ),
    Rule(
        "bury-nothing",
        "bury nothing",
        "Move a King to an empty fan, or build on a card that is alone in its fan.",
        _bury_nothing,
    ),
    HIGHER_FIRST,
    DIG,
)

advice, player = sieve.advice, sieve.player
