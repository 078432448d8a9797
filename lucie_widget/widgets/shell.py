"""What the widgets share: a session whose views are synced traits, and a fallback picture."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from functools import cache
from html import escape
from inspect import signature
from pathlib import Path
from typing import Any

import traitlets
from IPython.core.getipython import get_ipython

from ..app.host import EventLoop, Host
from ..app.protocol.controls import hidden_controls
from ..app.protocol.views import Update
from ..app.session import Session
from ..formats.file_names import FilePath
from ..formats.pictures import svg
from ..formats.pictures.assets import asset
from ..model.errors import LucieError, quoted
from ..storage.saver import save_all
from ..storage.store import FolderStore, MemoryStore
from .nulls import for_the_page, from_the_page
from .pictured import Pictured

_PLAIN_TRAITS = {"_view", "_scoresheet", "_menus"}


class Shell(Pictured):
    """`start` shows the first screen, given the autosave file's name in the session's store."""

    _esm = asset("widget.js")
    _css = asset("lucie.css")

    _view = traitlets.Dict().tag(sync=True, to_json=for_the_page)
    _scoresheet = traitlets.Dict().tag(sync=True, to_json=for_the_page)
    _menus = traitlets.Dict().tag(sync=True, to_json=for_the_page)

    def __init__(
        self,
        start: Callable[[Session, str | None], object],
        hide: Iterable[str] | None,
        autosave: FilePath | None,
        options: dict[str, Any],
    ) -> None:
        # traitlets would let a misspelt `autosave` pass, and the game would not be kept.
        if unknown := sorted(options.keys() - {"layout", "tooltip", "tabbable"}):
            known = [*signature(type(self).__init__).parameters][1:-1]
            name = type(self).__name__
            raise LucieError(f"{name} has no option {unknown[0]!r}; it takes {', '.join(known)}")
        file = None if autosave is None else _file_named(autosave)
        store = MemoryStore() if file is None else FolderStore(file.parent)
        host = Host(self._publish, self.send, EventLoop(), store)
        self._session = Session(host, hidden_controls(hide))
        try:
            # The comm opens last, with a view. A notebook that has just opened asks for every
            # widget's state, and an empty one taken meanwhile would replace the first view.
            start(self._session, None if file is None else file.name)
            super().__init__(**options)
        except BaseException:
            self.close()
            raise
        self.on_msg(lambda _widget, said, _buffers: self._session.receive(from_the_page(said)))

    def _publish(self, update: Update) -> None:
        with self.hold_sync():
            for part, value in update.items():
                setattr(self, f"_{part}", value)
        # Observers are told only once all the values agree.
        with self.hold_trait_notifications():
            for name, value in self._public_traits().items():
                self.set_trait(name, value)

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """ipywidgets would spend a quarter of a move's time searching views for binary data."""
        if self.comm and isinstance(key, set) and key and key <= _PLAIN_TRAITS:
            self.comm.send({"method": "update", "state": self.get_state(key), "buffer_paths": []})
        else:
            super().send_state(key)

    def _public_traits(self) -> dict[str, object]:
        return {}

    def close(self) -> None:
        if session := getattr(self, "_session", None):  # a refused argument leaves none
            session.close()
        super().close()

    def __repr__(self) -> str:
        session = getattr(self, "_session", None)
        if not session or not session.screens:
            return f"<{type(self).__name__}>"
        game = session.screens[0].game
        return f"{type(self).__name__} of {game.rules.title}. {svg.describe(game.position)}"

    def _repr_html_(self) -> str:
        """A picture, for wherever the widget cannot load."""
        screens = self._session.screens
        return screens[0].fallback() if screens else escape(repr(self))


def _file_named(autosave: FilePath) -> Path:
    if not isinstance(autosave, str | os.PathLike) or not Path(autosave).name:
        raise LucieError(f'autosave names a file, such as "game.lucie", not {quoted(autosave)}')
    _save_before_each_cell()
    return Path(autosave)


@cache
def _save_before_each_cell() -> None:
    """A cell may read the file, and while it runs no timer can write it."""
    if shell := get_ipython():
        shell.events.register("pre_run_cell", lambda _: save_all())
