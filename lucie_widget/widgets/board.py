"""The board to play on."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Any

import traitlets

from ..app.screens.coaching import Settings
from ..app.screens.play import PlayScreen
from ..model.errors import LucieError
from ..model.game import Game
from ..model.position import Position, Status
from ..model.rules import Rules
from ..storage.autosave import Autosave
from .shell import Shell, game_of


class Board(Shell):
    """A live game: a variant's deal (random by default), a `Game` or a `Position`.

    `autosave` is a file that keeps the game, and from which it resumes. `hide` lists controls to
    leave out, such as "hint" and "undo". Observe `position`, `score`, `status` and `coach`.
    """

    position = traitlets.Instance(Position, read_only=True)
    score = traitlets.Int(read_only=True)
    status = traitlets.Instance(Status, read_only=True)
    coach = traitlets.Bool()

    def __init__(
        self,
        game: str | Rules | Game | Position = "la-belle-lucie",
        deal: int | str | None = None,
        *,
        coach: bool = False,
        autosave: str | os.PathLike[str] | None = None,
        hide: Iterable[str] = (),
        **widget_options: Any,
    ) -> None:
        if isinstance(game, Game) and deal is not None:
            raise LucieError("a Game already has its deal; give one or the other")
        is_chosen = deal is not None or isinstance(game, Game | Position)
        live = game_of(game, deal) if isinstance(game, Game | Position) else Game(game, deal)
        file = None if autosave is None else Autosave(autosave)
        if file:
            live = file.continued(live) if is_chosen else file.resumed() or live
        super().__init__(hide, **widget_options)
        self._stage.push(PlayScreen(self._stage, live, Settings(on=bool(coach)), file))

    @property
    def _screen(self) -> PlayScreen:
        screen = self._stage.screens[0]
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

    def _mirror(self) -> None:
        screen = self._screen
        self._game = screen.game
        position = self._game.position
        self._set_traits(
            position=position, score=position.score, status=position.status, coach=screen.coach.on
        )

    @traitlets.observe("coach")
    def _switch_coach(self, _: object) -> None:
        if self._stage.screens and self.coach != self._screen.coach.on:
            with self._stage.batch():
                self._screen.coach.on = self.coach
                self._screen.consult_coach()
