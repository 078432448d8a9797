"""Rules of thumb for The Fan. Each in turn narrows the moves, unless it would leave none."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...coach.glance import beneath, is_pinned
from ...model.cards import KING, SUITS, Card
from ...model.moves import EMPTY, HOME, REDEAL, Move
from ...model.position import Position
from .fan_chains import chain_to_move, chain_to_uncover, locks
from .thumb import Player, Rule

Narrowing = Callable[[Position, list[Move]], list[Move]]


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


def _higher_first(position: Position, moves: list[Move]) -> list[Move]:
    def could_move(target: object) -> bool:
        return isinstance(target, Card) and chain_to_move(position, target) is not None

    return [move for move in moves if not could_move(move.target)]


def _dig(position: Position, moves: list[Move]) -> list[Move]:
    for rank in sorted({height + 1 for height in position.foundations if height < KING}):
        wanted = [Card(rank, suit) for suit in SUITS if position.height(suit) == rank - 1]
        starts = {chain[0] for card in wanted if (chain := chain_to_uncover(position, card))}
        if digging := [move for move in moves if move in starts]:
            return digging
    return []


RULES: tuple[Rule[Narrowing], ...] = (
    Rule("home", "Send a card home whenever you can.", _home),
    Rule(
        "safe-build",
        "Build on a card that can no longer move: one that lies on the next higher card of its "
        "suit, or a King at the bottom of its fan.",
        _safe,
    ),
    Rule("no-lock", "Do not build above a lower card of the same suit: that is a lock.", _no_lock),
    Rule(
        "bury-nothing",
        "Move a King to an empty fan, or build on a card that is alone in its fan.",
        _bury_nothing,
    ),
    Rule(
        "higher-first",
        "Do not cover a card that could move away first without a lock, at once or after a chain "
        "of other moves.",
        _higher_first,
    ),
    Rule(
        "dig",
        "Start a chain of moves that uncovers a card that is next to go home, the lowest if you "
        "have a choice.",
        _dig,
    ),
)


def player(rules: Sequence[Rule[Narrowing]]) -> Player:
    """Of the moves that the rules leave, it plays that of the first fan."""

    def choose(position: Position) -> Move | str:
        moves = position.legal_moves()
        for rule in rules:
            if len(moves) > 1:
                moves = rule.code(position, moves) or moves
        return moves[0] if moves else REDEAL

    return choose
