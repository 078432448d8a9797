"""Mine positions that pose one decision, by how far one must look ahead to make it."""

from __future__ import annotations

from bisect import bisect_right
from dataclasses import replace
from random import Random
from typing import NamedTuple

from ..analysis.odds.chances import planning
from ..analysis.solution import Score
from ..analysis.solve import reaching
from ..analysis.work import Work
from ..coach.dead import finding_lowest_dead
from ..coach.decisions import decision
from ..coach.glance import beneath
from ..coach.lines import Dependencies, Line, aim_by_aim
from ..coach.patterns import explaining
from ..coach.patterns.harmless import safe
from ..coach.possible import deciding
from ..model.cards import DECK, KING, Card
from ..model.moves import EMPTY, HOME, Move
from ..model.position import Position
from ..model.rules import PLACES, VARIANTS
from ..simulation.strategies import STRATEGIES
from .finishing import finishing
from .traps import THEMES, Theme, deal, effort, holding_trap

_WIN = Score(len(DECK))
_BEYOND_RULES_OF_THUMB = 3  # from this difficulty on, `careful` fails
_MOST_MOVES = (12, 20, 28, 34, 40)  # at each difficulty, until the puzzle plays itself out


class Kind(NamedTuple):
    """A theme, with the least look-ahead of each difficulty. See `looking_ahead`."""

    theme: Theme
    look_ahead: tuple[int, ...] = (0, 3, 4, 6, 8)

    def difficulty(self, builds: int) -> int:
        return bisect_right(self.look_ahead, builds)


_TITLES = {name: theme.title for name, theme in THEMES.items()} | {
    "filled-fan": "Saving room",
    "lost-fan": "Keeping a fan",
    "home-too-soon": "Home too soon",
    "stiff-run": "Stiff runs",
    "burial": "Buried cards",
}
_SIZES = (16, 22, 28, 37, 43)


def _decisions(
    variant: str, names: str, sizes: tuple[int, ...] = _SIZES, *look_ahead: tuple[int, ...]
) -> dict[str, Kind]:
    found = {}
    for name in names.split():
        theme = Theme(_TITLES[name], VARIANTS[variant], (name,), sizes)
        if name == "redeal":
            rules = replace(theme.rules, early_redeal="free")
            theme = theme._replace(rules=rules, patterns=("hold-back",))
        found[name] = Kind(theme, *look_ahead)
    return found


DECISIONS = {
    "la-belle-lucie": _decisions("la-belle-lucie", "lock order cycle redeal"),
    "trefoil": _decisions("trefoil", "lock order cycle redeal"),
    # Empty fans are scarce only on a full table, where the stranded card lies further off.
    "the-fan": _decisions("the-fan", "empty-fan", (49, 50, 50, 51, 51), (0, 8, 10, 12, 15))
    | _decisions("the-fan", "lock order", (43, 43, 46, 49, 49)),
    "three-shuffles-and-a-draw": _decisions("three-shuffles-and-a-draw", "merci order"),
    # With eight places for each card to go, a few builds are already hard to foresee.
    "shamrocks": _decisions(
        "shamrocks", "filled-fan lost-fan home-too-soon", (10, 10, 13, 13, 13), (0, 2, 3, 4, 5)
    ),
    "super-flower-garden": _decisions(
        "super-flower-garden", "stiff-run burial", (16, 19, 22, 25, 28)
    ),
}


def finding_decision(kind: Kind, difficulty: int, chance: Random) -> Work[Position]:
    theme = kind.theme
    is_timing = theme.rules.early_redeal == "free"
    while True:
        dealt = deal(theme.rules, theme.sizes[difficulty - 1], chance, int(is_timing))
        if "empty-fan" in theme.patterns:
            dealt = _with_rival_kings(dealt)
        if not (theme.rules.aces_home and 0 in dealt.foundations):
            found = yield from (_timing if is_timing else _on_the_way)(dealt, kind, difficulty)
            if found:
                return found
        yield


def _with_rival_kings(position: Position) -> Position:
    """The same cards with one fan empty and the Kings on top, which a deal seldom gives."""
    cards = sorted(position.cards, key=lambda card: card.rank == KING)
    places = PLACES - 1
    return Position.of([cards[place::places] for place in range(places)], position.rules)


def _timing(position: Position, kind: Kind, difficulty: int) -> Work[Position | None]:
    plan = yield from planning(position, effort())
    if kind.difficulty(sum(move.target != HOME for move in plan.moves)) != difficulty:
        return None
    return (yield from holding_trap(position, kind.theme))


def _on_the_way(position: Position, kind: Kind, difficulty: int) -> Work[Position | None]:
    """The first position on the way to a win that poses the theme at this difficulty."""
    line = aim_by_aim(position, (yield from reaching(position, _WIN, effort())).moves)
    while line:
        moves = position.legal_moves()
        if not any(move.target == HOME and safe(position, move) for move in moves):
            for move in moves:
                if move != line[0] and (yield from _posing(position, move, line, kind, difficulty)):
                    if (yield from _suiting(position, line, difficulty)):
                        return position
                    break
        position, line = position.after(line[0]), line[1:]
        yield
    return None


def _posing(position: Position, move: Move, line: Line, kind: Kind, difficulty: int) -> Work[bool]:
    """Whether a move loses for the theme's reason, at the difficulty's distance."""
    if not _could_pose(position, move, kind.theme.patterns[0]) or safe(position, move):
        return False
    if (yield from deciding(position.after(move), _WIN, effort())) is not False:
        return False
    builds = yield from looking_ahead(position, move, line)
    if builds is None or kind.difficulty(builds) != difficulty:
        return False
    better = decision(position, move, line).line
    reason = yield from explaining(position, move, better, _WIN, effort())
    return reason is not None and reason.theme in kind.theme.patterns


def _could_pose(position: Position, move: Move, pattern: str) -> bool:
    """A glance, to spare a search."""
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
