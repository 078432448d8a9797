"""Mine positions that pose one decision, by how far one must look ahead to make it."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ...analysis.odds.chances import planning
from ...analysis.solution import Score
from ...analysis.solve import reaching
from ...analysis.work import Budget, Work
from ...coach.analyst import Analyst
from ...coach.dead import finding_lowest_dead
from ...coach.grades import is_fault
from ...coach.harmless import safe
from ...coach.move_order import Dependencies, Line, aim_by_aim
from ...coach.possible import deciding
from ...coach.verdicts.decisions import decision
from ...coach.verdicts.judge import judging
from ...coach.verdicts.patterns import explaining
from ...heuristics.features import beneath, played
from ...model.cards import DECK, KING, SUITS, Card
from ...model.moves import EMPTY, HOME, Move
from ...model.position import Position, in_fans
from ...model.rules import PLACES, Rules
from ...simulation.strategies import STRATEGIES
from ..exercises.finishing import finishing

_WIN = Score(len(DECK))
_BEYOND_RULES_OF_THUMB = 3  # from this difficulty on, `careful` fails
_MOST_MOVES = (12, 20, 28, 34, 40)  # at each difficulty, until the puzzle plays itself out


_SLICES_A_SEARCH = 100
ANY_TRAP = "traps"  # the theme of a game that has no other: a move that loses, for whatever reason
TITLES = {
    "lock": "Locked cards",
    "order": "Move order",
    "cycle": "Cycles of blocks",
    "redeal": "Holding back",
    "merci": "The merci",
    "empty-fan": "Empty fans",
    "filled-fan": "Saving room",
    "lost-fan": "Keeping a fan",
    "home-too-soon": "Home too soon",
    "stiff-run": "Stiff runs",
    "burial": "Buried cards",
    ANY_TRAP: "Traps",
}


class Theme(NamedTuple):
    """For each difficulty: the cards dealt, and the least look-ahead. See `looking_ahead`."""

    name: str
    sizes: tuple[int, ...] = (16, 22, 28, 37, 43)
    look_ahead: tuple[int, ...] = (0, 3, 4, 6, 8)

    def difficulty(self, builds: int) -> int:
        return bisect_right(self.look_ahead, builds)


def themes(names: str, *by_difficulty: tuple[int, ...]) -> tuple[Theme, ...]:
    return tuple(Theme(name, *by_difficulty) for name in names.split())


def finding_decision(rules: Rules, theme: Theme, difficulty: int, chance: Random) -> Work[Position]:
    if is_timing := theme.name == "redeal":
        rules = replace(rules, early_redeal="free")
    while True:
        dealt = deal(rules, theme.sizes[difficulty - 1], chance, int(is_timing))
        if theme.name == "empty-fan":
            dealt = _with_rival_kings(dealt)
        if not (rules.aces_home and 0 in dealt.foundations):
            found = yield from (_timing if is_timing else _on_the_way)(dealt, theme, difficulty)
            if found:
                return found
        yield


def _with_rival_kings(position: Position) -> Position:
    """The same cards with one fan empty and the Kings on top, which a deal seldom gives."""
    cards = sorted(position.cards, key=lambda card: card.rank == KING)
    places = PLACES - 1
    return Position.of([cards[place::places] for place in range(places)], position.rules)


def _timing(position: Position, theme: Theme, difficulty: int) -> Work[Position | None]:
    plan = yield from planning(position, effort())
    if theme.difficulty(sum(move.target != HOME for move in plan.moves)) != difficulty:
        return None
    return (yield from holding_trap(position))


def _on_the_way(position: Position, theme: Theme, difficulty: int) -> Work[Position | None]:
    """The first position on the way to a win that poses the theme at this difficulty."""
    line = aim_by_aim(position, (yield from reaching(position, _WIN, effort())).moves)
    while line:
        moves = position.legal_moves()
        if not any(move.target == HOME and safe(position, move) for move in moves):
            for move in moves:
                if move != line[0] and (
                    yield from _posing(position, move, line, theme, difficulty)
                ):
                    if (yield from _suiting(position, line, difficulty)):
                        return position
                    break
        position, line = position.after(line[0]), line[1:]
        yield
    return None


def _posing(
    position: Position, move: Move, line: Line, theme: Theme, difficulty: int
) -> Work[bool]:
    """Whether a move loses for the theme's reason, at the difficulty's distance."""
    if not _could_pose(position, move, theme.name) or safe(position, move):
        return False
    if (yield from deciding(position.after(move), _WIN, effort())) is not False:
        return False
    builds = yield from looking_ahead(position, move, line)
    if builds is None or theme.difficulty(builds) != difficulty:
        return False
    better = decision(position, move, line).line
    reason = yield from explaining(position, move, better, _WIN, effort())
    return theme.name in (ANY_TRAP, reason and reason.theme)


def _could_pose(position: Position, move: Move, pattern: str) -> bool:
    """A quick test, to spare a search."""
    if pattern == ANY_TRAP:
        return True
    if move.merci or pattern == "merci":
        return move.merci and pattern == "merci"
    if pattern == "lost-fan":
        return not beneath(position, move.card)
    special = {HOME: "home-too-soon", EMPTY: "empty-fan"}
    if isinstance(move.target, Card):
        return pattern not in special.values()
    return pattern == special[move.target]


def looking_ahead(position: Position, move: Move, line: Line) -> Work[int | None]:
    """The fewest builds of a winning line that bring home a card which `move` strands."""
    dead = yield from finding_lowest_dead(position.after(move), effort())
    order = Dependencies(position, line)
    ends = (at for at, own in enumerate(line) if own.target == HOME and own.card in dead)
    builds = (sum(own.target != HOME for own in order.lead_up(at)) for at in ends)
    return min(builds, default=None)


def _suiting(position: Position, line: Line, difficulty: int) -> Work[bool]:
    if difficulty >= _BEYOND_RULES_OF_THUMB and careful_wins(position):
        return False
    for move in line[: _MOST_MOVES[difficulty - 1]]:
        position = position.after(move)
    return (yield from finishing(position, _WIN, effort())) is not None


def careful_wins(position: Position) -> bool:
    """Whether the rules of thumb win this deal."""
    choose = STRATEGIES["careful"](1)
    while isinstance(move := choose(position), Move):
        position = position.after(move)
    return not position.cards


def deal(rules: Rules, size: int, chance: Random, redeals_left: int) -> Position:
    heights = dict.fromkeys(SUITS, KING)
    for _ in range(size):
        open_suits = [suit for suit in SUITS if heights[suit]]
        heights[open_suits[int(chance.random() * len(open_suits))]] -= 1
    cards = [Card(rank + 1, suit) for suit in SUITS for rank in range(heights[suit], KING)]
    cards.sort(key=lambda _: chance.random())
    if rules.kings_fill:
        return Position.of([cards[place::PLACES] for place in range(PLACES)], rules)
    return Position.of(in_fans(cards, rules.fan_size), rules, redeals_left)


def holding_trap(position: Position) -> Work[Position | None]:
    """The deal, if sending its cards home as they come runs past the best place to redeal."""
    analyst = Analyst()
    plan = yield from analyst.planning(position, effort())
    if not plan.proved or not plan.moves or plan.score == len(DECK):
        return None
    end = played(position, plan.moves)
    for move in end.legal_moves():
        if move.target == HOME:
            verdict = yield from judging(end, move, effort(), analyst)
            if is_fault(verdict) and verdict.theme == "hold-back":
                return position
    return None


def effort() -> Budget:
    return Budget.of_slices(_SLICES_A_SEARCH)
