"""Which game's rules of thumb apply."""

from __future__ import annotations

from ...model.errors import LucieError
from ...model.moves import Move
from ...model.position import Position
from ...model.rules import VARIANTS, Rules
from . import la_belle_lucie, shamrocks, super_flower_garden, the_fan, three_shuffles
from .thumb import Course, Player

COURSES: dict[str, Course] = {
    "la-belle-lucie": la_belle_lucie,
    "trefoil": la_belle_lucie,
    "the-fan": the_fan,
    "three-shuffles-and-a-draw": three_shuffles,
    "shamrocks": shamrocks,
    "super-flower-garden": super_flower_garden,
}


def _movement(rules: Rules) -> tuple[object, ...]:
    has_merci = rules.merci != "none"
    return rules.build_suit, rules.build_rank, rules.fan_limit, rules.kings_fill, has_merci


def course_for(rules: Rules) -> Course | None:
    """That of the game whose cards move in the same way, whatever the redeals and the Aces."""
    alike = (name for name, game in VARIANTS.items() if _movement(game) == _movement(rules))
    return COURSES.get(next(alike, ""))


def taught(rules: Rules) -> Course:
    """`course_for`, or an error that says why there is none."""
    if course := course_for(rules):
        return course
    reason = "the cards move as in none of the six games"
    raise LucieError(
        f'the course has no rules of thumb for these house rules: {reason}. Try "careful"'
    )


class CoursePlayer:
    """Follows every rule of thumb of the game that it is first asked about."""

    def __init__(self) -> None:
        self._player: Player | None = None

    def __call__(self, position: Position) -> Move | str:
        if self._player is None:
            course = taught(position.rules)
            self._player = course.player(course.RULES)
        return self._player(position)
