"""Mine positions of a given size where the tempting move fails.

Handouts name these puzzles by their seeds, so what a seed finds here must never change.
"""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import NamedTuple

from ..analysis.solution import Score
from ..analysis.solve import reaching
from ..analysis.work import Budget, Work
from ..coach.analyst import Analyst
from ..coach.glance import gain, played, sweep
from ..coach.grades import is_fault
from ..coach.patterns import explaining
from ..coach.verdicts import judging
from ..model.cards import DECK, KING, SUITS, Card
from ..model.deals import in_threes
from ..model.moves import EMPTY, HOME, Move
from ..model.position import Position
from ..model.rules import PLACES, VARIANTS, Rules

_WIN = Score(len(DECK))
_SLICES_A_SEARCH = 100


class Theme(NamedTuple):
    """`patterns` are the coach's reasons that count; `sizes` the cards dealt at each difficulty."""

    title: str
    rules: Rules
    patterns: tuple[str, ...]
    sizes: tuple[int, ...] = (10, 16, 25, 37, 52)


THEMES = {
    "lock": Theme("Locked cards", Rules(), ("lock",)),
    "order": Theme("Move order", Rules(), ("order",), (13, 19, 28, 37, 52)),
    "cycle": Theme("Cycles of blocks", Rules(), ("cycle",), (13, 19, 28, 37, 52)),
    "redeal": Theme("Holding back", replace(Rules(), early_redeal="free"), ("hold-back",)),
    "merci": Theme("The merci", VARIANTS["three-shuffles-and-a-draw"], ("merci",)),
    # Empty fans are scarce only while nearly all 18 places are taken.
    "empty-fan": Theme("Empty fans", VARIANTS["the-fan"], ("empty-fan",), (48, 49, 50, 51, 52)),
    "shamrocks": Theme(
        "Room in Shamrocks",
        VARIANTS["shamrocks"],
        ("lost-fan", "filled-fan", "home-too-soon"),
        (7, 10, 13, 16, 19),
    ),
}


def finding_trap(theme: str, difficulty: int, chance: Random) -> Work[Position]:
    chosen, is_timing = THEMES[theme], theme == "redeal"
    while True:
        dealt = deal(chosen.rules, chosen.sizes[difficulty - 1], chance, int(is_timing))
        position = yield from (holding_trap if is_timing else _trap)(dealt, chosen)
        if position:
            return position
        yield


def deal(rules: Rules, size: int, chance: Random, redeals_left: int) -> Position:
    heights = dict.fromkeys(SUITS, KING)
    for _ in range(size):
        open_suits = [suit for suit in SUITS if heights[suit]]
        heights[open_suits[int(chance.random() * len(open_suits))]] -= 1
    cards = [Card(rank + 1, suit) for suit in SUITS for rank in range(heights[suit], KING)]
    cards.sort(key=lambda _: chance.random())
    if rules.kings_fill:
        return Position.of([cards[place::PLACES] for place in range(PLACES)], rules)
    return Position.of(in_threes(cards), rules, redeals_left)


def _trap(position: Position, theme: Theme) -> Work[Position | None]:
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


def holding_trap(position: Position, theme: Theme) -> Work[Position | None]:
    """The deal, if sending its cards home as they come runs past the best place to redeal."""
    analyst = Analyst()
    plan = yield from analyst.planning(position, effort())
    if not plan.proved or not plan.moves or plan.score == len(DECK):
        return None
    end = played(position, plan.moves)
    for move in end.legal_moves():
        if move.target == HOME:
            verdict = yield from judging(end, move, effort(), analyst)
            if is_fault(verdict) and verdict.theme in theme.patterns:
                return position
    return None


def effort() -> Budget:
    return Budget.of_slices(_SLICES_A_SEARCH)
