"""Which game's rules of thumb apply."""

from __future__ import annotations

from dataclasses import replace

from ..model.errors import LucieError
from ..model.moves import Move
from ..model.position import Position
from ..model.rules import Rules
from ..model.small_decks import FullDeck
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
    course, full = taught(position.rules), FullDeck(position)
    advice = course.advice(course.RULES, full.position)
    struck = dict(advice.struck)
    for rule in reversed(course.RULES):
        if rule.forbids:
            struck |= {move: rule for move in struck if rule.forbids(full.position, move)}
    struck = {full.small_move(move): rule for move, rule in struck.items()}
    return replace(advice, position=position, moves=full.small_moves(advice.moves), struck=struck)


class CoursePlayer:
    """Follows every rule of thumb of the game that it is first asked about."""

    def __init__(self) -> None:
        self._player: Player | None = None

    def __call__(self, position: Position) -> Move | str:
        if self._player is None:
            course = taught(position.rules)
            self._player = course.player(course.RULES)
        full = FullDeck(position)
        step = self._player(full.position)
        return full.small_move(step) if isinstance(step, Move) else step
