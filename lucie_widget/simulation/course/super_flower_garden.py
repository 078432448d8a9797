"""Rules of thumb for Super Flower Garden."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...model.moves import HOME, REDEAL, Move
from ...model.position import Position
from .thumb import Player, Rule

Choice = Callable[[Position], list[Move]]


def _homeward(position: Position) -> list[Move]:
    return [move for move in position.legal_moves() if move.target == HOME]


RULES: tuple[Rule[Choice], ...] = (Rule("home", "Send a card home when you can.", _homeward),)


def player(rules: Sequence[Rule[Choice]]) -> Player:
    def choose(position: Position) -> Move | str:
        moves = [move for rule in rules for move in rule.code(position)] or position.legal_moves()
        return moves[0] if moves else REDEAL

    return choose
