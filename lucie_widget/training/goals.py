"""What a Goal tag asks: moves to make, or a question to answer."""

from __future__ import annotations

from ..model.errors import LucieError
from ..model.game import Game
from ..model.position import Position, Status
from ..model.tree import Node
from .exercises import Exercise, exercise_for
from .fewest import Fewest
from .questions import Question, question_for

_OTHER_GOALS = '"fewest free 9S", "point dead", "chance" or "choose Yes | *No"'


def challenge_for(start: Position, goal: object) -> Exercise | Question:
    first, *rest = str(goal).split() or [""]
    if first.lower() == "fewest":
        return Fewest(start, " ".join(rest))
    if question := question_for(start, goal):
        return question
    try:
        return exercise_for(start, goal)
    except LucieError as error:
        if first.lower() in ("win", "free", "score", "redeal"):
            raise
        raise LucieError(f"{error}; a question is like {_OTHER_GOALS}") from None


def start_of(game: Game, goal: object = None) -> Node:
    """The current step; but a record that ends in its own solution is set from its start."""
    if game.status == Status.WON or game.node.move == "redeal" == goal:
        return game.root
    challenge = None if goal is None else challenge_for(game.position, goal)
    if isinstance(challenge, Question):
        return game.node
    is_met = challenge is not None and challenge.is_met(game.position)
    return game.root if is_met or game.status == Status.LOST else game.node
