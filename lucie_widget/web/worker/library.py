"""The studies that a teacher can set: the site's, the course's, and their own in this browser."""

from __future__ import annotations

from functools import lru_cache
from itertools import count
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import quote, unquote

from ...course import lessons
from ...formats.links import read_link, study_link
from ...formats.record.records import dumps_all, loads_all
from ...formats.words import checked_title
from ...model.errors import LucieError
from ...model.game import Game
from ...storage.documents import games_in
from ...storage.saver import Backups
from ...storage.store import Store
from ...training.kept_games import KeptGames, drafts_beside, keep_title
from ...training.studies.chapters import chapters_of, is_work, title_of, without_tries
from .protocol import SiteStudy
from .visit import OWN_STUDY

_SITE, _OWN, _READY = "On this site", "Yours, in this browser", "Ready-made"


class Listed(NamedTuple):
    group: str
    stem: str
    data: bytes

    @property
    def key(self) -> str:
        return f"{self.group}/{self.stem}"

    @property
    def is_own(self) -> bool:
        return self.group == _OWN

    @property
    def games(self) -> list[Game]:
        return _games(self.data)

    @property
    def title(self) -> str:
        return title_of(self.games) or self.stem

    @property
    def link(self) -> str:
        """From the site's root."""
        return f"study/{quote(self.stem)}/" if self.group == _SITE else _link(self.data)


class Library:
    def __init__(self, store: Store, studies: list[SiteStudy]) -> None:
        self._store = store
        self._site = [Listed(_SITE, study["stem"], study["text"].encode()) for study in studies]
        weeks = sorted((lessons.source() / "homework").glob("*.lucie"))
        self._ready = [Listed(_READY, week.stem, week.read_bytes()) for week in weeks]

    def listed(self) -> list[Listed]:
        names = filter(OWN_STUDY.fullmatch, self._store.names())
        own = [self._own(name) for name in sorted(names, key=lambda name: (len(name), name))]
        return [*self._site, *(study for study in own if study.data.strip()), *self._ready]

    def add_file(self, name: str, data: bytes) -> Listed:
        games = games_in(data, name)
        if is_work(games):
            raise LucieError(f"{name} is a student's work, not a study; drop it under Mark")
        return self._add(games, PurePosixPath(name).stem)

    def add_link(self, link: str) -> Listed:
        if linked := read_link(link):
            return self._add(linked.games, "Study")
        path = unquote(link).strip().removesuffix("index.html").rstrip("/")
        for study in self._site:
            if path.endswith(f"study/{study.stem}"):
                return study
        raise LucieError("that is not a link to a study")

    def to_edit(self, study: Listed) -> Listed:
        """A study that is not the teacher's own is copied first, once."""
        if study.is_own:
            return study
        copies = (it for it in self.listed() if it.is_own and it.title == study.title)
        return next(copies, None) or self._add(study.games, study.title)

    def new(self, title: str) -> Listed:
        names = (f"study-{number}.lucie" for number in count(1))
        name = next(name for name in names if self._store.read(name) is None)
        drafts = KeptGames(self._store, drafts_beside(name))
        keep_title(drafts, self._unused(title))
        drafts.flush()
        return self._own(name)

    def rename(self, study: Listed, title: str) -> Listed:
        games = [game.copy() for game in study.games]
        if not study.is_own:
            raise LucieError("only a study of your own can be renamed; Edit makes a copy")
        for game in games:
            game.tags["Study"] = self._unused(title, study)
        self._store.write(name := f"{study.stem}.lucie", dumps_all(games).encode(), study.data)
        return self._own(name)

    def delete(self, study: Listed) -> None:
        if study.is_own:
            self._store.write(f"{study.stem}.lucie", b"", study.data)

    def _unused(self, title: str, own: Listed | None = None) -> str:
        """The title, numbered if another of the teacher's studies has it."""
        title = checked_title(title)
        taken = {it.title for it in self.listed() if it.is_own and it != own}
        titles = (f"{title} ({number})" if number > 1 else title for number in count(1))
        return next(it for it in titles if it not in taken)

    def _add(self, given: list[Game], title: str) -> Listed:
        games = [without_tries(game) for game in given]
        chapters_of(games)  # refuses a chapter that cannot be set
        if not title_of(games):
            games[0].tags["Study"] = title
        title = title_of(games)
        for own in (it for it in self.listed() if it.is_own):
            if _untitled(own.games) == _untitled(games) and own.title.startswith(title):
                return own
        if (unused := self._unused(title)) != title:
            for game in games:
                game.tags["Study"] = unused
        return self._own(Backups(self._store, "study.lucie").add(dumps_all(games).encode()))

    def _own(self, name: str) -> Listed:
        return Listed(_OWN, PurePosixPath(name).stem, self._store.read(name) or b"")


def _untitled(games: list[Game]) -> str:
    copies = [game.copy() for game in games]
    for game in copies:
        game.tags.pop("Study", None)
    return dumps_all(copies)


@lru_cache(maxsize=256)
def _games(data: bytes) -> list[Game]:
    return loads_all(data)


@lru_cache(maxsize=8)
def _link(data: bytes) -> str:
    return study_link(_games(data))
