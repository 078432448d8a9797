"""A learner's history, from Python."""

from __future__ import annotations

from contextlib import suppress
from datetime import date
from pathlib import Path

from ...analysis.solve import proving_dead_end
from ...analysis.work import Budget, finish
from ...formats.file_names import FilePath, file_name
from ...model.errors import LucieError
from ...model.game import Game
from ...model.rules import Rules, rules_for
from ...model.tree import Node
from ...storage.files import write_atomically
from ...storage.store import FolderStore
from ..daily.days import day_of
from . import reviews, transfer
from .journal import LOG, Clock, Journal
from .other_files import IN_HAND
from .outcomes import tries_in, variant_of
from .schedule import due_on, schedule
from .stats import Stats, stats_of


class History:
    """The games and mistakes kept in a folder, which is made when the first is added.

    `clock` returns the time now, as a `datetime`.

    >>> history = lucie.History("my-lucie")
    >>> history.add(lucie.loads('[Layout "KC QC"] QC-F KC-F'))
    >>> history.stats().won
    1
    """

    def __init__(self, folder: FilePath = "my-lucie", *, clock: Clock | None = None) -> None:
        self._folder = folder_named(folder)
        self._journal = Journal(FolderStore(self._folder), clock)

    def add(self, game: Game, seconds: float = reviews.SECONDS) -> None:
        """Keep a game, and review it for at most `seconds`. One that is not over is abandoned."""
        if not isinstance(game, Game):
            raise LucieError(f"add takes a Game, not a {type(game).__name__}; load reads a file")
        budget, journal = Budget(seconds), self._journal
        tries = tries_in(game, _dead_end(game, budget.share(0.2)))
        self._folder.mkdir(parents=True, exist_ok=True)
        are_new = [journal.keep(each) is not None for each in tries]
        for each, is_new in zip(tries, are_new, strict=True):
            if is_new or each.name not in journal.ledger().reviews:
                journal.log(finish(reviews.summing_up(each.name, each.game, budget)))

    @property
    def games(self) -> list[Game]:
        """Each game once, the oldest first, less any whose file has been removed or damaged."""
        found = []
        for game in self._journal.ledger().games():
            with suppress(LucieError):
                found.append(self._journal.record(game.last.record))
        return found

    def stats(self, variant: str | Rules | None = None) -> Stats:
        """The figures for one game, or for all."""
        ledger = self._journal.ledger()
        name = None if variant is None else variant_of(rules_for(variant))
        return stats_of(ledger, ledger.games(name))

    def due(self, on: date | None = None) -> list[Game]:
        """The mistakes to try again by a day (today by default), each as a game for `Puzzle`."""
        day = day_of(on, today := self._journal.now().date())
        return [
            due.posed()[0] for due in due_on(schedule(self._journal.ledger(), max(day, today)), day)
        ]

    def export(self, path: FilePath) -> None:
        """Write everything as one file, for `merge`. It replaces no file but an earlier export."""
        target = Path(file_name(path)).expanduser()
        if target.is_file() and (data := target.read_bytes()) and not transfer.is_export(data):
            raise LucieError(f"{path} holds something else, which would be lost; name another file")
        write_atomically(path, finish(transfer.exporting(self._journal)))

    def merge(self, other: FilePath | History) -> None:
        """Add all that another history holds: its folder, or the file that it exported."""
        path = other._folder if isinstance(other, History) else Path(file_name(other)).expanduser()
        if path.is_dir() or isinstance(other, History):
            items = [*transfer.items_of(Journal(FolderStore(path)))]
            if not isinstance(other, History) and not any(
                (path / it).exists() for it in (LOG, IN_HAND)
            ):
                raise LucieError(f"{other} holds no history: it has no {LOG}")
        else:
            with path.open("rb") as file:
                data = file.read(min(path.stat().st_size, transfer.MAX_BYTES + 1))
            items = finish(transfer.reading(data, str(other)))
        self._folder.mkdir(parents=True, exist_ok=True)
        finish(transfer.merging(self._journal, items))

    def __repr__(self) -> str:
        return f"History({str(self._folder)!r})"


def folder_named(folder: FilePath) -> Path:
    name = file_name(folder)
    path = Path(name).expanduser().absolute()
    if not name.strip() or path.is_file():
        raise LucieError(f'a history is kept in a folder, such as "my-lucie", and {name!r} is none')
    return path


def _dead_end(game: Game, budget: Budget) -> Node | None:
    position = game.position
    if not position.rules.reversible or position.redeals_left or not position.cards:
        return None
    return game.node if finish(proving_dead_end(position, budget)) else None
