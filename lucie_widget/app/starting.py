"""A session's first screen. `autosave` is a name in the host's store."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ..model.errors import LucieError
from ..model.game import Game
from ..model.position import Position, Status
from ..model.rules import Rules
from ..model.tree import Node
from ..storage.autosave import Autosave
from ..storage.resuming import Asked, resume
from ..training.exercises import exercise_for
from .jobs import Task
from .screens.coaching import Settings
from .screens.compare import CompareScreen
from .screens.play import PlayScreen
from .screens.puzzle import PuzzleScreen
from .screens.replay import ReplayScreen
from .screens.screen import Screen
from .session import Session

_SECONDS_TO_PROVE_THE_GOAL = 20
_SECONDS_BEFORE_THE_PUZZLE_SHOWS = 0.3
_TAGS_OF_A_TRY = ("Attempts", "Solved", "Revealed", "Hints", "Undos")


def game_of(subject: Game | Position, deal: int | str | None = None) -> Game:
    if isinstance(subject, Position):
        return Game.from_position(subject, deal)
    if isinstance(subject, Game):
        return subject
    hint = "lucie.load reads a file, and lucie.loads a record or layout"
    raise LucieError(f"expected a Game or a Position, not a {type(subject).__name__}; {hint}")


def start_board(
    session: Session,
    subject: str | Rules | Game | Position,
    deal: int | str | None = None,
    coach: bool = False,
    autosave: str | None = None,
) -> None:
    asked: Asked
    if isinstance(subject, Game):
        if deal is not None:
            raise LucieError("a Game already has its deal; give one or the other")
        game, asked = subject, "game"
    elif isinstance(subject, Position):
        game, asked = Game.from_position(subject, deal), "deal"
    else:
        game = Game(subject, deal)
        asked = "deal" if deal is not None else "anything" if game.rules == Rules() else "variant"
    game, kept, notice = _resumed(session, autosave, game, asked)
    settings = Settings.resumed(kept, bool(coach), can_switch="coach" not in session.hidden)
    _show(session, PlayScreen(session, game, settings, kept), notice)


def start_replay(session: Session, subject: Game | Position, step: int = 0) -> None:
    _show(session, ReplayScreen(session, game_of(subject).copy(), step))


def start_compare(session: Session, subjects: Sequence[Game]) -> None:
    _show(session, CompareScreen(session, [game_of(subject).copy() for subject in subjects]))


def start_puzzle(
    session: Session,
    subject: Game | Position,
    goal: str | None = None,
    prompt: str | None = None,
    autosave: str | None = None,
) -> None:
    """An impossible goal raises; if that takes long to prove, the screen refuses it instead."""
    source = game_of(subject)
    goal = source.tags.get("Goal") if goal is None else goal
    if goal is None:
        raise LucieError('a puzzle needs a goal, such as goal="win", or a game with a Goal tag')
    start = _start_of(source, goal)
    exercise = exercise_for(start.position, goal)
    proof = Task(exercise.preparing, _SECONDS_TO_PROVE_THE_GOAL)
    can_wait = session.host.scheduler.can_wait
    unproved = (
        None if proof.run(_SECONDS_BEFORE_THE_PUZZLE_SHOWS if can_wait else math.inf) else proof
    )
    exercise.prompt = str(prompt or source.tags.get("Prompt") or exercise.prompt)
    game = Game.from_position(start.position, source.deal)
    authors = {name: text for name, text in source.tags.items() if name not in _TAGS_OF_A_TRY}
    game.tags.update(authors, Goal=exercise.goal)
    game, kept, notice = _resumed(session, autosave, game, "puzzle")
    notes = {node.position: node.note for node in reversed([*start.walk()])}
    _show(session, PuzzleScreen(session, game, exercise, kept, notes, proof=unproved), notice)


def _start_of(game: Game, goal: str) -> Node:
    """The current step; but a record that ends in its own solution is set from its start."""
    is_over = game.status in (Status.WON, Status.LOST) or game.node.move == "redeal" == goal
    is_met = exercise_for(game.position, goal).is_met(game.position)
    return game.root if is_over or is_met else game.node


def _resumed(
    session: Session, name: str | None, game: Game, asked: Asked
) -> tuple[Game, Autosave | None, str]:
    return (game, None, "") if name is None else resume(session.host.store, name, game, asked)


def _show(session: Session, screen: Screen, notice: str = "") -> None:
    with session.batch(from_python=True):
        session.show(screen, 0)
        session.notice = notice
