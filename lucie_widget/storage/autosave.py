"""Keep a game in a file, and never write over one that holds anything else."""

from __future__ import annotations

import os
from itertools import count
from pathlib import Path

from ..model.errors import LucieError, cause_of
from ..model.game import Game
from ..storage.documents import load
from .files import write_atomically


class Autosave:
    """`problem` says why the last write failed, or is empty."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = Path(path).expanduser().absolute()  # a later %cd must not move it
        self._known = self._contents()
        self.problem = ""

    def resumed(self) -> Game | None:
        """The game in the file, if there is a file."""
        return None if self._known is None else load(self._path)

    def continued(self, game: Game) -> Game:
        """`game`, brought up to date from the file. Raises if the file holds another game."""
        saved = self.resumed()
        if saved is None:
            return game
        same_start = (saved.root.position, saved.deal) == (game.root.position, game.deal)
        if same_start and saved.tags.get("Goal") == game.tags.get("Goal"):
            if _includes(saved, game):
                game._adopt(saved)
                return game
            if _includes(game, saved):
                return game
        raise LucieError(
            f"{self._path.name} holds another game than the one asked for, and was left alone; "
            "choose another file name, or move that file"
        )

    def start(self, game: Game) -> None:
        """Write a new file at once, so that a folder which takes none shows before any move."""
        if self._known is None:
            self.write(game)

    def write(self, game: Game) -> None:
        try:
            record = game.dumps()
            if self._contents() not in (None, self._known):  # another board or an editor wrote it
                self._set_aside()
            write_atomically(self._path, record)
        except (OSError, LucieError) as error:
            self.problem = f"Not saved to {self._path.name}: {cause_of(error)}."
        else:
            self._known, self.problem = self._contents(), ""

    def retire(self, game: Game) -> None:
        """Move a game that is being replaced to a numbered name."""
        if self.problem:
            self.write(game)
        try:
            if self._contents() is not None:
                self._set_aside()
        except OSError as error:
            reason = f"{self._path.name} could not be set aside ({cause_of(error)})"
            raise LucieError(f"{reason}, so the game was kept") from None

    def _set_aside(self) -> None:
        stem, suffix = self._path.stem, self._path.suffix
        names = (self._path.with_name(f"{stem}-{number}{suffix}") for number in count(1))
        self._path.rename(next(name for name in names if not os.path.lexists(name)))

    def _contents(self) -> tuple[int, ...] | None:
        """Enough to tell that the file has changed; None if there is none."""
        try:
            status = self._path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns


def _includes(whole: Game, part: Game) -> bool:
    pairs = [(whole.root, part.root)]
    while pairs:
        outer, inner = pairs.pop()
        twins = {(child.move, child.position): child for child in outer.children}
        for child in inner.children:
            if (child.move, child.position) not in twins:
                return False
            pairs.append((twins[child.move, child.position], child))
    return True
