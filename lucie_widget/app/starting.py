"""A session's first screen. `autosave` is a name in the host's store."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ..model.errors import LucieError
from ..model.game import Game
from ..model.position import Position
from ..model.rules import Rules
from ..storage.autosave import Autosave, save_all
from ..storage.documents import game_in
from ..storage.resuming import Asked, resume
from ..training.goals import challenge_for, start_of
from ..training.history.journal import Clock
from ..training.tries import TAGS_OF_A_TRY, keep_tries
from .jobs import Task
from .screens.challenges import SECONDS_TO_PROVE_THE_GOAL, challenge_screen
from .screens.coaching import Settings
from .screens.compare import CompareScreen
from .screens.play import PlayScreen
from .screens.replay import ReplayScreen
from .screens.screen import Screen
from .session import Session
from .trainer.home import Home, HomeNavigation

_SECONDS_BEFORE_THE_PUZZLE_SHOWS = 0.3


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
    settings = Settings.resumed(kept, bool(coach), can_switch="coach" not in session.hidden)
    _show(session, PlayScreen(session, game, settings, kept), notice)


def start_trainer(session: Session, clock: Clock | None = None) -> Home:
    """The whole store is the learner's. Without a `clock`, the page's own is followed."""
    home = Home(session, clock)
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
    start = start_of(source, goal)
    exercise = challenge_for(start.position, goal)
    proof = Task(exercise.preparing, SECONDS_TO_PROVE_THE_GOAL)
    can_wait = session.host.scheduler.can_wait
    unproved = (
        None if proof.run(_SECONDS_BEFORE_THE_PUZZLE_SHOWS if can_wait else math.inf) else proof
    )
    exercise.prompt = str(prompt or source.tags.get("Prompt") or exercise.prompt)
    game = Game.from_position(start.position, source.deal)
    authors = {name: text for name, text in source.tags.items() if name not in TAGS_OF_A_TRY}
    game.tags.update(authors, Goal=exercise.goal)
    game, kept, notice = _resumed(session, autosave, game, "puzzle")
    keep_tries(game)
    _show(session, challenge_screen(session, game, exercise, start, unproved, kept), notice)


def _count_from_the_file(session: Session, name: str, game: Game) -> None:
    """A file counts its own player's hints and undos, not those of the game's author."""
    save_all()
    data = session.host.store.read(name)
    counted = dict(game_in(data, name).tags) if data and data.strip() else {}
    for tag in game.tags.keys() & {"Hints", "Undos"}:
        if tag in counted:
            game.tags[tag] = counted[tag]
        else:
            del game.tags[tag]


def _resumed(
    session: Session, name: str | None, game: Game, asked: Asked
) -> tuple[Game, Autosave | None, str]:
    return (game, None, "") if name is None else resume(session.host.store, name, game, asked)


def _show(session: Session, screen: Screen, notice: str = "") -> None:
    with session.batch(from_python=True):
        session.show(screen, 0)
        session.notice = notice
