"""An autosave file's contents."""

from __future__ import annotations

from contextlib import suppress
from typing import NamedTuple

from ..formats.record.tags import find_place
from ..model.errors import LucieError
from ..model.game import Game
from ..model.notes import NO_NOTE
from .bookmark import Bookmark, bookmark_in
from .documents import game_in

# A switch in the bookmark: the position and tags come from a puzzle, not from the player.
PUZZLE = "puzzle"


class Saved(NamedTuple):
    data: bytes
    game: Game
    bookmark: Bookmark | None

    @classmethod
    def read(cls, data: bytes, name: str) -> Saved:
        game, bookmark = game_in(data, name), bookmark_in(data)
        if bookmark and bookmark.redo:
            here = game.node
            with suppress(LucieError):  # the moves were edited by hand
                game.goto(find_place(bookmark.redo, game.root))
            game.goto(here)
        return cls(data, game, bookmark)

    @property
    def is_worth_keeping(self) -> bool:
        if self.bookmark is None:  # not ours to judge
            return True
        if PUZZLE in self.bookmark.switches:
            traces = self.game.tags.keys() & {"Hints", "Revealed", "Tries"}
            return bool(self.game.root.children or traces)
        return holds_work(self.game)


def holds_work(game: Game) -> bool:
    """Whether there is more to a game than its deal number."""
    has_tags = bool(game.tags.keys() - {"Hints", "Undos", "Resume"})
    return has_tags or bool(game.root.children) or game.root.note != NO_NOTE or not game.is_numbered


def start_of(game: Game) -> tuple[object, ...]:
    """Two games with the same start can be merged."""
    return game.root.position, game.deal
