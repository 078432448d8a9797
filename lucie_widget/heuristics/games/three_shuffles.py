"""Rules of thumb for Three Shuffles and a Draw: two for the merci, then La Belle Lucie's."""

from __future__ import annotations

from collections.abc import Sequence

from ...model.moves import Move
from ...model.position import Position
from ..sieve import Narrowing, sift
from ..thumb import Player, Rule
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
    Rule("keep-the-merci", "Keep the merci until you are stuck.", _keep_the_merci),
    Rule(
        "untie",
        "Draw only if that leaves no lock or cycle anywhere on the table; otherwise redeal, while "
        "you can.",
        _untie,
    ),
)
RULES = (*_MERCI_RULES, *la_belle_lucie.RULES)


def player(rules: Sequence[Rule[Narrowing]]) -> Player:
    """The merci's rules, unlike the others, may leave no move: then it redeals."""
    for_the_merci = [rule for rule in rules if rule in _MERCI_RULES]
    others = [rule for rule in rules if rule not in _MERCI_RULES]

    def choose(position: Position) -> Move | str:
        moves = position.legal_moves()
        for rule in for_the_merci:
            moves = rule.code(position, moves)
        return sift(others, position, moves)

    return choose
