"""The board to play on."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable
from functools import partial
from traceback import extract_tb
from typing import Any, TypeVar, get_args

import traitlets

from ..app.protocol.controls import hidden_controls
from ..app.protocol.views import Update
from ..app.screens.play import PlayScreen
from ..app.session import Session
from ..app.starting import game_of, start_board
from ..formats.file_names import FilePath
from ..model.cards import Card, parse_card
from ..model.errors import LucieError, quoted
from ..model.findings import Role, Shape
from ..model.game import Game
from ..model.moves import Move, parse_move
from ..model.position import Position, Status
from ..model.rules import Rules
from ..model.tree import Node
from .shell import Shell

T = TypeVar("T")


class Board(Shell):
    """A live game: a variant's deal (random by default), a `Game` or a `Position`.

    `autosave` is a file that keeps the game, and from which it resumes. `hide` lists controls to
    leave out, such as "hint" and "undo". Observe `position`, `score`, `status` and `coach`.
    `coach`, `hide` and `four_colour` can be set.

    >>> board = lucie.Board("trefoil", deal=7, coach=True)
    >>> board.score, board.position.redeals_left
    (4, 2)
    """

    position = traitlets.Instance(Position, read_only=True)
    score = traitlets.Int(read_only=True)
    status = traitlets.Instance(Status, read_only=True)
    coach = traitlets.Bool()
    hide = traitlets.List(traitlets.Unicode())
    four_colour = traitlets.Bool()

    def __init__(
        self,
        game: str | Rules | Game | Position = "la-belle-lucie",
        deal: int | str | None = None,
        *,
        coach: bool = False,
        autosave: FilePath | None = None,
        hide: Iterable[str] | None = (),
        four_colour: bool = False,
        **widget_options: Any,
    ) -> None:
        def start(session: Session, file: str | None) -> None:
            start_board(session, game, deal, coach, file)

        self._on_move: list[Callable[[Move], object]] = []
        self._on_card: list[Callable[[Card], object]] = []
        self._told: Node | None = None  # the step of which `_on_move` last heard
        self._is_calling = False
        names = [hide] if isinstance(hide, str) else [*hide] if isinstance(hide, Iterable) else hide
        super().__init__(start, names, autosave, widget_options)
        with self.hold_trait_notifications():
            self.hide, self.four_colour = [*map(str, names or ())], four_colour

    def on_move(self, callback: Callable[[Move], object], remove: bool = False) -> None:
        """Call a function with each `Move` made on the board, other than those that it makes."""
        _register(self._on_move, callback, remove)

    def on_card(self, callback: Callable[[Card], object], remove: bool = False) -> None:
        """Call a function with each `Card` that is clicked, whether or not it can move."""
        _register(self._on_card, callback, remove)
        with self._session.batch():
            self._session.on_card = partial(self._call, self._on_card) if self._on_card else None

    def highlight(
        self,
        cards: Iterable[Card | str] = (),
        arrows: Iterable[Move | str] = (),
        role: Role = "better",
    ) -> None:
        """Draw until the next move or call. `role` is "better", "culprit", "victim" or "wait"."""
        if role not in get_args(Role):
            raise LucieError(f"role is one of {', '.join(get_args(Role))}, not {quoted(role)}")
        shapes = [Shape(role, parse_card(card)) for card in _several(cards, Card)]
        shapes += [Shape(role, *parse_move(move)[:2]) for move in _several(arrows, Move)]
        with self._session.batch():
            self._screen.highlights = tuple(shapes)

    def __setattr__(self, name: str, value: object) -> None:
        if name in ("deal", "variant"):
            game = f"Game(deal={value!r})" if name == "deal" else f"Game({value!r})"
            warnings.warn(
                f"setting {name} does nothing; write board.game = lucie.{game}", stacklevel=2
            )
        super().__setattr__(name, value)

    def _publish(self, update: Update) -> None:
        super()._publish(update)
        told, self._told = self._told, self._game.node
        if self._on_move and told is not self._told and told in (line := self._told.line()):
            for node in line[line.index(told) + 1 :]:
                if isinstance(node.move, Move):
                    self._call(self._on_move, node.move)

    def _call(self, callbacks: list[Callable[[T], object]], value: T) -> None:
        for callback in () if self._is_calling else tuple(callbacks):
            self._is_calling = True
            try:
                callback(value)
            except Exception as error:
                name, (*_, place) = (
                    getattr(callback, "__name__", "?"),
                    extract_tb(error.__traceback__),
                )
                self._session.report(
                    LucieError(f"the function {name} raised {error!r}, at line {place.lineno}")
                )
            finally:
                self._is_calling = False

    @traitlets.validate("hide")
    def _check_hide(self, proposal: dict[str, list[str]]) -> list[str]:
        hidden_controls(proposal["value"])
        return proposal["value"]

    @traitlets.observe("hide", "four_colour")
    def _restyle(self, _: object) -> None:
        self._session.restyle(hidden_controls(self.hide), self.four_colour)

    @property
    def _screen(self) -> PlayScreen:
        screen = self._session.screens[0]
        assert isinstance(screen, PlayScreen)
        return screen

    @property
    def game(self) -> Game:
        """The live game: playing on it redraws the board. Assign one to start a new game."""
        return self._game

    @game.setter
    def game(self, game: Game) -> None:
        if game is not self._game:
            self._screen.replace_game(game_of(game))

    def _public_traits(self) -> dict[str, object]:
        self._game = self._screen.game  # which outlasts a closed session
        position = self._game.position
        return {
            "position": position,
            "score": position.score,
            "status": position.status,
            "coach": self._screen.coach.on,
        }

    @traitlets.observe("coach")
    def _switch_coach(self, _: object) -> None:
        if self._session.screens and self.coach != self._screen.coach.on:
            self._screen.switch_coach(self.coach)


def _register(callbacks: list[T], callback: T, remove: bool) -> None:
    if not callable(callback):
        raise LucieError(f"give a function to call, not {quoted(callback)}")
    if remove and callback in callbacks:
        callbacks.remove(callback)
    elif not remove and callback not in callbacks:
        callbacks.append(callback)


def _several(given: Iterable[T | str], kind: type[T]) -> list[T | str]:
    """One card or move stands for a list of it, and text may hold several."""
    if isinstance(given, str):
        return [*given.replace(",", " ").split()]
    return [given] if isinstance(given, kind) else [*given]
