"""The board to play on."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import traitlets

from ..app.screens.play import PlayScreen
from ..app.session import Session
from ..app.starting import game_of, start_board
from ..model.game import Game
from ..model.position import Position, Status
from ..model.rules import Rules
from .shell import FilePath, Shell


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
        autosave: FilePath | None = None,
        hide: Iterable[str] | None = (),
        **widget_options: Any,
    ) -> None:
        def start(session: Session, file: str | None) -> None:
            start_board(session, game, deal, coach, file)

        super().__init__(start, hide, autosave, widget_options)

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
