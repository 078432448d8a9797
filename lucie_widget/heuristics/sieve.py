"""A player whose rules each narrow the moves, and the rules that games which build down share."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..model.cards import KING, SUITS, Card
from ..model.moves import REDEAL, Move
from ..model.position import Position
from .thumb import Player, Rule
from .waits import chain_to_move, chain_to_uncover

Narrowing = Callable[[Position, list[Move]], list[Move]]


def sift(rules: Sequence[Rule[Narrowing]], position: Position, moves: list[Move]) -> Move | str:
    """Each rule narrows the moves, unless it would leave none. The first fan's move is played."""
    for rule in rules:
        if len(moves) > 1:
            moves = rule.code(position, moves) or moves
    return moves[0] if moves else REDEAL


def player(rules: Sequence[Rule[Narrowing]]) -> Player:
    return lambda position: sift(rules, position, position.legal_moves())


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


HIGHER_FIRST: Rule[Narrowing] = Rule(
    "higher-first",
    "Do not cover a card that could move away first without a lock, at once or after a chain "
    "of other moves.",
    _higher_first,
)
DIG: Rule[Narrowing] = Rule(
    "dig",
    "Start a chain of moves that uncovers a card that is next to go home, the lowest if you "
    "have a choice.",
    _dig,
)
