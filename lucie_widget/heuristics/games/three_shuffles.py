"""Rules of thumb for Three Shuffles and a Draw: two for the merci, then La Belle Lucie's."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from ...model.moves import Move
from ...model.position import Position
from .. import sieve
from ..sieve import Narrowing
from ..thumb import Advice, Follower, Player, Rule
from ..waits import waits_for_itself
from . import la_belle_lucie


def _keep_the_merci(position: Position, moves: list[Move]) -> list[Move]:
    return [move for move in moves if not move.merci] or moves


def _untie(position: Position, moves: list[Move]) -> list[Move]:
    def leaves_a_cycle(draw: Move) -> bool:
        after = position.after(draw)
        return any(waits_for_itself(after, card) for card in after.cards)

    worthy = [move for move in moves if not (move.merci and leaves_a_cycle(move))]
    return worthy if worthy or position.redeals_left else moves


_MERCI_RULES: tuple[Rule[Narrowing], ...] = (
    Rule(
        "keep-the-merci",
        "keep the merci until stuck",
        "Keep the merci until you are stuck.",
        _keep_the_merci,
    ),
    Rule(
        "untie",
        "draw only to untie every lock",
        "Draw only if that leaves no lock or cycle anywhere on the table; otherwise redeal, while "
        "you can.",
        _untie,
    ),
)
RULES = (*_MERCI_RULES, *la_belle_lucie.RULES)


def advice(rules: Sequence[Rule[Narrowing]], position: Position) -> Advice:
    """The merci's rules, unlike the others, may leave no move: then it redeals."""
    moves = position.legal_moves()
    struck: dict[Move, Rule[Narrowing]] = {}
    deciding, weighed = None, 0
    for rule in (rule for rule in rules if rule in _MERCI_RULES):
        kept = rule.code(position, moves)
        if len(kept) < len(moves):
            struck |= {move: rule for move in moves if move not in kept}
            weighed = len(moves) * all(move.merci for move in moves)
            moves, deciding = kept, rule
    rest = sieve.advice([rule for rule in rules if rule not in _MERCI_RULES], position, moves)
    return Advice(
        position,
        rest.moves,
        rest.rule or deciding,
        {**struck, **rest.struck},
        weighed or rest.weighed,
    )


def player(rules: Sequence[Rule[Narrowing]]) -> Player:
    return Follower(partial(advice, rules))
