"""A traced search, as the page draws it."""

from __future__ import annotations

from typing import TypedDict

from ..formats.pictures.frames import Frame, frame
from ..model.game import Game
from ..model.moves import Move
from ..model.position import Position, Status
from .tracing import Trace


class TreeView(TypedDict):
    """`parents`, `steps`, `firsts` and `kinds` have an item for each visit, in order."""

    summary: str
    start: Frame
    moves: list[tuple[str, str]]  # each move that occurs, and its label
    parents: list[int]  # how many visits earlier
    steps: list[int]  # which of `moves` led here
    firsts: list[int]  # how many visits earlier the same position was first seen
    kinds: str  # r: a repeat; w: won; d: a dead end; o: the rest
    isCutOff: bool


def tree_view(search: Trace) -> TreeView:
    game = Game.from_position(search.positions[0])
    moves: dict[Move, int] = {}
    numbers: dict[Position, int] = {}
    firsts, kinds = [], []
    for number, position in enumerate(search.positions):
        firsts.append(number - numbers.setdefault(position, number))
        if firsts[-1]:
            kinds.append("r")
        else:
            kinds.append(
                "w" if position.status == Status.WON else "o" if position.legal_moves() else "d"
            )
    steps = [moves.setdefault(move, len(moves)) if move else 0 for move in search.moves]
    return {
        "summary": repr(search),
        "start": frame(game, game.root),
        "moves": [(str(move), move.label) for move in moves],
        "parents": [number - parent for number, parent in enumerate(search.parents)],
        "steps": steps,
        "firsts": firsts,
        "kinds": "".join(kinds),
        "isCutOff": bool(search.cut_off),
    }
