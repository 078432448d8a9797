"""The screen for a goal, whether it asks for moves or for an answer."""

from __future__ import annotations

from ...model.game import Game
from ...model.tree import Node
from ...storage.autosave import Autosave
from ...training.exercises import Exercise
from ...training.questions import Question
from ..jobs import Task
from .puzzle import PuzzleScreen
from .question import QuestionScreen
from .screen import Screen, Stage

SECONDS_TO_PROVE_THE_GOAL = 20


def challenge_screen(
    stage: Stage,
    game: Game,
    challenge: Exercise | Question,
    authors: Node,
    proof: Task[None] | None,
    autosave: Autosave | None = None,
) -> Screen:
    """`game` is for the learner's tries, and `authors` is its start in the author's own game."""
    if isinstance(challenge, Question):
        return QuestionScreen(stage, game, challenge, autosave, authors.note, proof)
    notes = {node.position: node.note for node in reversed([*authors.walk()])}
    return PuzzleScreen(stage, game, challenge, autosave, notes, proof=proof)
