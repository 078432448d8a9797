"""All that belongs to one named game, and the registry of them. `games.py` fills it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from operator import attrgetter, ne
from typing import TYPE_CHECKING

from .rules import Rules, name_game

if TYPE_CHECKING:
    from ..analysis.odds.tables import Odds
    from ..analysis.solvers.interface import Solver
    from ..heuristics.thumb import Course
    from ..training.puzzles.mining import Theme


@dataclass(frozen=True)
class Variant:
    """A game needs only its rules and a title.

    A `solver` or `odds` serves every position that it covers, in any game. With no `themes` or
    `rules_of_thumb`, a game takes its family's. With no `daily_deals`, each day's is searched for.
    """

    rules: Rules
    title: str
    other_names: tuple[str, ...] = ()
    solver: Solver | None = None
    odds: Odds | None = None
    themes: tuple[Theme, ...] = ()
    daily_deals: Callable[[str], Sequence[int]] | None = None
    rules_of_thumb: Course | None = None
    lesson: str = ""


REGISTRY: dict[str, Variant] = {}
_ALL_BUT_NAME = attrgetter(*(field.name for field in fields(Rules) if field.name != "name"))


def register(*variants: Variant) -> None:
    for variant in variants:
        REGISTRY[variant.rules.name] = variant
        name_game(variant.rules, variant.title, variant.other_names)


def family_of(rules: Rules) -> list[Variant]:
    """The games whose cards move in the same way, whatever their names: the most alike first."""
    alike = (it for it in REGISTRY.values() if _movement(it.rules) == _movement(rules))
    return sorted(alike, key=lambda it: (differences(it.rules, rules), it.rules.name != rules.name))


def differences(one: Rules, other: Rules) -> int:
    """How many rules differ. The name is not one."""
    return sum(map(ne, _ALL_BUT_NAME(one), _ALL_BUT_NAME(other)))


def _movement(rules: Rules) -> tuple[object, ...]:
    has_merci = rules.merci != "none"
    return (
        rules.build_suit,
        rules.build_rank,
        rules.wrap,
        rules.fan_limit,
        rules.kings_fill,
        has_merci,
    )
