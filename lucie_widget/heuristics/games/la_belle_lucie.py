"""Rules of thumb for La Belle Lucie and Trefoil."""

from __future__ import annotations

from ...model.cards import KING, Card
from ...model.moves import HOME, Move
from ...model.position import Position
from .. import sieve
from ..features import beneath
from ..sieve import DIG, HIGHER_FIRST, Narrowing
from ..thumb import Rule
from ..waits import waits_for_itself


def _safe_moves(position: Position, moves: list[Move]) -> list[Move]:
    def has_no_reason_to_move(target: Card) -> bool:
        below = beneath(position, target)
        return target.rank == KING or not below or below[0] == Card(target.rank + 1, target.suit)

    homeward = [move for move in moves if move.target == HOME]
    return homeward or [
        move
        for move in moves
        if isinstance(move.target, Card) and has_no_reason_to_move(move.target)
    ]


def _no_cycle(position: Position, moves: list[Move]) -> list[Move]:
    return [move for move in moves if not waits_for_itself(position.after(move), move.card)]


RULES: tuple[Rule[Narrowing], ...] = (
    Rule(
        "safe-moves",
        "safe moves first",
        "Make the safe moves first: send a card home, or build on a King, a lone card or a card "
        "that lies on the next higher card of its suit.",
        _safe_moves,
    ),
    sieve.ban(
        "no-cycle",
        "make no lock or cycle",
        "Do not make a lock or a cycle: check that the card you build will not have to wait, "
        "through any chain of waits, for a card beneath it.",
        _no_cycle,
    ),
    HIGHER_FIRST,
    DIG,
)

advice, player = sieve.advice, sieve.player
