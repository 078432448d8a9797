"""The miner that old seeds need: `find_puzzle` with no game. New puzzles come from `mining.py`.

Handouts name these puzzles by their seeds, so what a seed finds here must never change.
"""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import NamedTuple

from ...analysis.solution import Score
from ...analysis.solve import reaching
from ...analysis.work import Work
from ...coach.verdicts.patterns import explaining
from ...heuristics.features import gain, sweep
from ...model.cards import DECK
from ...model.moves import EMPTY, Move
from ...model.position import Position
from ...model.rules import Rules
from .mining import deal, effort, holding_trap

_WIN = Score(len(DECK))


class OldTheme(NamedTuple):
    """`patterns` are the coach's reasons that count; `sizes` the cards dealt at each difficulty."""

    title: str
    rules: Rules
    patterns: tuple[str, ...]
    sizes: tuple[int, ...] = (10, 16, 25, 37, 52)


THEMES = {
    "lock": OldTheme("Locked cards", Rules(), ("lock",)),
    "order": OldTheme("Move order", Rules(), ("order",), (13, 19, 28, 37, 52)),
    "cycle": OldTheme("Cycles of blocks", Rules(), ("cycle",), (13, 19, 28, 37, 52)),
    "redeal": OldTheme("Holding back", replace(Rules(), early_redeal="free"), ("hold-back",)),
    "merci": OldTheme(
        "The merci", Rules("three-shuffles-and-a-draw", merci="any-deal"), ("merci",)
    ),
    # Empty fans are scarce only while nearly all 18 places are taken.
    "empty-fan": OldTheme(
        "Empty fans",
        Rules("the-fan", redeals=0, kings_fill=True),
        ("empty-fan",),
        (48, 49, 50, 51, 52),
    ),
    "shamrocks": OldTheme(
        "Room in Shamrocks",
        Rules("shamrocks", 0, build_suit="any", build_rank="up-or-down", fan_limit=3),
        ("lost-fan", "filled-fan", "home-too-soon"),
        (7, 10, 13, 16, 19),
    ),
}


def finding_trap(theme: str, difficulty: int, chance: Random) -> Work[Position]:
    chosen, is_timing = THEMES[theme], theme == "redeal"
    while True:
        dealt = deal(chosen.rules, chosen.sizes[difficulty - 1], chance, int(is_timing))
        position = yield from (holding_trap(dealt) if is_timing else _trap(dealt, chosen))
        if position:
            return position
        yield


def _trap(position: Position, theme: OldTheme) -> Work[Position | None]:
    """A position early on the way to a win, where a tempting move throws the win away."""
    line = (yield from reaching(position, _WIN, effort())).moves
    latest = position.score + len(position.cards) // 4
    while line and position.score <= latest:
        for move in _tempting(position):
            if (yield from reaching(position.after(move), _WIN, effort())).possible is False:
                reason = yield from explaining(position, move, line, _WIN, effort())
                if reason and reason.theme in theme.patterns:
                    return position
        position, line = position.after(line[0]), line[1:]
    return None


def _tempting(position: Position) -> list[Move]:
    """A King to an empty fan where Kings fill them; else the moves that send most cards home."""
    if not position.rules.reversible and sweep(position):
        return []  # an easy card home comes first
    moves = [move for move in position.legal_moves() if move.merci == position.merci_ready]
    if position.rules.kings_fill:
        return [move for move in moves if move.target == EMPTY]
    gains = {move: gain(position, move) for move in moves}
    most = max([1, *gains.values()])
    return [move for move in gains if gains[move] == most]
