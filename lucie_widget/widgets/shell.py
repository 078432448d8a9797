"""What Board, Replay and Puzzle share: the synced traits, and a picture to fall back on."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from inspect import signature
from typing import Any

import anywidget
import traitlets

from ..app.messages import hidden_controls
from ..app.session import Stage
from ..formats.pictures import svg
from ..formats.pictures.assets import asset
from ..model.errors import LucieError
from ..model.game import Game
from ..model.position import Position


def game_of(subject: Game | Position, deal: int | str | None = None) -> Game:
    if isinstance(subject, Position):
        return Game.from_position(subject, deal)
    if isinstance(subject, Game):
        return subject
    hint = "lucie.load reads a file, and lucie.loads a record or layout"
    raise LucieError(f"expected a Game or a Position, not a {type(subject).__name__}; {hint}")


class Shell(anywidget.AnyWidget):
    _esm = asset("widget.js")
    _css = asset("lucie.css")

    _view = traitlets.Dict().tag(sync=True)
    _sheet = traitlets.Dict().tag(sync=True)
    _menus = traitlets.Dict().tag(sync=True)

    def __init__(self, hide: Iterable[str], **widget_options: Any) -> None:
        # traitlets would let a misspelt `autosave` pass, and the game would not be kept.
        if unknown := sorted(widget_options.keys() - {"layout", "tooltip", "tabbable"}):
            known = [*signature(type(self).__init__).parameters][1:-1]
            name = type(self).__name__
            raise LucieError(f"{name} has no option {unknown[0]!r}; it takes {', '.join(known)}")
        self._stage = Stage(self, hidden_controls(hide))
        super().__init__(**widget_options)
        self.on_msg(lambda _widget, content, _buffers: self._stage.receive(content))

    def _mirror(self) -> None:
        """Bring the public traits up to date."""

    def _set_traits(self, **values: object) -> None:
        """Observers are told only once all the values agree."""
        with self.hold_trait_notifications():
            for name, value in values.items():
                self.set_trait(name, value)

    def close(self) -> None:
        if stage := getattr(self, "_stage", None):  # a refused argument leaves none
            stage.clear()
        super().close()

    def __repr__(self) -> str:
        stage = getattr(self, "_stage", None)
        if not stage or not stage.screens:
            return f"<{type(self).__name__}>"
        game = stage.screens[0].game
        return f"{type(self).__name__} of {game.rules.title}. {svg.describe(game.position)}"

    def _repr_html_(self) -> str:
        """A picture, for wherever the widget cannot load."""
        return self._stage.screens[0].fallback() if self._stage.screens else escape(repr(self))

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return {**data, "text/html": self._repr_html_(), "text/plain": repr(self)}, metadata
