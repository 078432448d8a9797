"""A player whose rules each narrow the moves, and the rules that games which build down share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ..model.cards import KING, SUITS, Card
from ..model.moves import HOME, Move
from ..model.position import Position
from .thumb import Advice, Follower, Player, Rule
from .waits import chain_to_move, chain_to_uncover

Narrowing = Callable[[Position, list[Move]], list[Move]]


def advice(
    rules: Sequence[Rule[Narrowing]], position: Position, moves: list[Move] | None = None
) -> Advice:
    """Each rule narrows the moves, unless it would leave none. The first fan's move is played."""
    moves = position.legal_moves() if moves is None else moves
    weighed = 0 if any(move.target == HOME for move in moves) else len(moves)
    struck: dict[Move, Rule[Narrowing]] = {}
    deciding = None
    for rule in rules:
        kept = rule.code(position, moves) if len(moves) > 1 else moves
        if kept and len(kept) < len(moves):
            struck |= {move: rule for move in moves if move not in kept}
            moves, deciding = kept, rule
    return Advice(position, tuple(moves[:1]), deciding, struck, weighed)


def ban(name: str, title: str, sentence: str, code: Narrowing) -> Rule[Narrowing]:
    """A rule whose code judges each move on its own."""
    return Rule(name, title, sentence, code, lambda position, move: not code(position, [move]))


def player(rules: Sequence[Rule[Narrowing]]) -> Player:
    return Follower(partial(advice, rules))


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


HIGHER_FIRST = ban(
    "higher-first",
    "cover no card that could move first",
    "Do not cover a card that could move away first without a lock, at once or after a chain "
    "of other moves.",
    _higher_first,
)
DIG: Rule[Narrowing] = Rule(
    "dig",
    "dig for the next card home",
    "Start a chain of moves that uncovers a card that is next to go home, the lowest if you "
    "have a choice.",
    _dig,
)
