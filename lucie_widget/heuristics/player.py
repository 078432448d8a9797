"""Which game's rules of thumb apply."""

from __future__ import annotations

from dataclasses import replace

from ..model.errors import LucieError
from ..model.moves import Move
from ..model.position import Position
from ..model.rules import Rules
from ..model.variants import family_of
from .thumb import Advice, Course, Player


def course_for(rules: Rules) -> Course | None:
    return next(filter(None, (variant.rules_of_thumb for variant in family_of(rules))), None)


def taught(rules: Rules) -> Course:
    """`course_for`, or an error that says why there is none."""
    if course := course_for(rules):
        return course
    reason = "the cards move as in none of the six games"
    raise LucieError(
        f'the course has no rules of thumb for these house rules: {reason}. Try "careful"'
    )


def advice_at(position: Position) -> Advice:
    """By every rule of the game. A move that breaks a ban is put down to that, whatever else."""
    course = taught(position.rules)
    advice = course.advice(course.RULES, position)
    struck = dict(advice.struck)
    for rule in reversed(course.RULES):
        if rule.forbids:
            struck |= {move: rule for move in struck if rule.forbids(position, move)}
    return replace(advice, struck=struck)


class CoursePlayer:
    """Follows every rule of thumb of the game that it is first asked about."""

    def __init__(self) -> None:
        self._player: Player | None = None

    def __call__(self, position: Position) -> Move | str:
        if self._player is None:
            course = taught(position.rules)
            self._player = course.player(course.RULES)
        return self._player(position)
