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
from ...model.errors import LucieError
from ...model.game import Game
from ...storage.documents import games_in
from ...storage.saver import Backups
from ...storage.store import Store
from ...training.studies.chapters import chapters_of, title_of, without_tries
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
        return self._add(games_in(data, name), PurePosixPath(name).stem)

    def add_link(self, link: str) -> Listed:
        if linked := read_link(link):
            return self._add(linked.games, "Study")
        path = unquote(link).strip().removesuffix("index.html").rstrip("/")
        for study in self._site:
            if path.endswith(f"study/{study.stem}"):
                return study
        raise LucieError("that is not a link to a study")

    def to_edit(self, study: Listed | None) -> Listed:
        """A study that is not the teacher's own is copied first. With none, it is a new one."""
        if study is None:
            names = (f"study-{number}.lucie" for number in count(1))
            return self._own(next(name for name in names if self._store.read(name) is None))
        return study if study.group == _OWN else self._add(study.games, study.title)

    def _add(self, given: list[Game], title: str) -> Listed:
        games = [without_tries(game) for game in given]
        chapters_of(games)  # refuses a chapter that cannot be set
        if not title_of(games):
            games[0].tags["Study"] = title
        return self._own(Backups(self._store, "study.lucie").add(dumps_all(games).encode()))

    def _own(self, name: str) -> Listed:
        return Listed(_OWN, PurePosixPath(name).stem, self._store.read(name) or b"")


@lru_cache(maxsize=256)
def _games(data: bytes) -> list[Game]:
    return loads_all(data)


@lru_cache(maxsize=8)
def _link(data: bytes) -> str:
    return study_link(_games(data))
