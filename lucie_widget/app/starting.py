"""A session's first screen. `autosave` is a name in the host's store."""

from __future__ import annotations

import math
import warnings
from collections.abc import Sequence

from ..analysis.work import finish
from ..model.errors import LucieError
from ..model.game import Game
from ..model.position import Position
from ..model.rules import Rules
from ..storage.autosave import Autosave
from ..storage.documents import game_in
from ..storage.resuming import Asked, resume
from ..storage.saver import save_all
from ..training.exercises.attempt import Attempt
from ..training.exercises.events import RESUME, TAGS_OF_A_TRY, holds_tries
from ..training.exercises.kinds import exercise_in
from ..training.history.journal import Clock
from ..training.kept_games import DRAFTS, drafts_beside
from ..training.puzzles.recent import RecentPuzzles
from .board.coaching import CoachSettings
from .jobs import Task
from .screens.compare import CompareScreen
from .screens.exercise import ExerciseScreen
from .screens.play import PlayScreen
from .screens.replay import ReplayScreen
from .screens.screen import Screen
from .session import Session
from .trainer.home import HomeNavigation, TrainerHome

_SECONDS_BEFORE_THE_PUZZLE_SHOWS = 0.3
_EARLIER_GAMES = 20  # offered under New game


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
        if autosave is not None:
            _count_from_the_file(session, autosave, game)
    elif isinstance(subject, Position):
        game, asked = Game.from_position(subject, deal), "deal"
    else:
        game = Game(subject, deal)
        asked = "deal" if deal is not None else "anything" if game.rules == Rules() else "variant"
    game, kept, notice = _resumed(session, autosave, game, asked)
    for earlier in kept.earlier_games(_EARLIER_GAMES) if kept else ():
        session.earlier.add(earlier)
    settings = CoachSettings.resumed(kept, bool(coach), can_switch="coach" not in session.hidden)
    _show(session, PlayScreen(session, game, settings, kept), notice)


def start_trainer(session: Session, clock: Clock | None = None) -> TrainerHome:
    """The whole store is the learner's. Without a `clock`, the page's own is followed."""
    home = TrainerHome(session, clock)
    session.puzzles = RecentPuzzles(session.host.store)
    session.keep_drafts(session.host.store, DRAFTS)
    session.savers.append(home.learner)
    session.go = HomeNavigation(home)
    home.open()
    return home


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
    exercise = exercise_in(source, goal)
    exercise.own_prompt = str(prompt or exercise.own_prompt)
    wait = _SECONDS_BEFORE_THE_PUZZLE_SHOWS if session.host.scheduler.can_wait else math.inf
    Task.of(exercise.getting_ready()).run(wait)
    if exercise.warning:
        warnings.warn(f"this puzzle may be set wrongly: {exercise.warning}", stacklevel=5)
    game = Game.from_position(exercise.start, source.deal)
    authors = {name: text for name, text in source.tags.items() if name not in TAGS_OF_A_TRY}
    game.tags.update(authors, Goal=exercise.goal)
    game, kept, notice = _resumed(session, autosave, game, "puzzle")
    attempt = Attempt(exercise, game).follow()
    if holds_tries(game):  # the code that follows may ask whether it is solved
        finish(attempt.judging())
    _show(session, ExerciseScreen(session, attempt, kept), notice)


def _count_from_the_file(session: Session, name: str, game: Game) -> None:
    """A file counts its own player's hints and undos, not those of the game's author."""
    save_all()
    data = session.host.store.read(name)
    counted = dict(game_in(data, name).tags) if data and data.strip() else {}
    for tag in game.tags.keys() & {"Hints", "Undos", RESUME}:
        if tag in counted:
            game.tags[tag] = counted[tag]
        else:
            del game.tags[tag]


def _resumed(
    session: Session, name: str | None, game: Game, asked: Asked
) -> tuple[Game, Autosave | None, str]:
    if name is None:
        return game, None, ""
    session.keep_drafts(session.host.store, drafts_beside(name))
    return resume(session.host.store, name, game, asked)


def _show(session: Session, screen: Screen, notice: str = "") -> None:
    with session.batch(from_python=True):
        session.show(screen, 0)
        session.notice = notice
