"""The studies that a site is built with."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ..analysis.work import finish
from ..formats.record.records import dumps_all
from ..model.errors import LucieError
from ..storage.documents import load_all
from ..training.marking.marking import ready_chapters
from ..training.studies.chapters import title_of, without_tries
from .previews import preview_of
from .worker.protocol import Preview


@dataclass(frozen=True)
class StudyPage:
    stem: str
    title: str
    chapters: int
    text: str
    preview: Preview

    @property
    def path(self) -> str:
        return f"study/{self.stem}/"


def read_studies(paths: Sequence[Path]) -> list[StudyPage]:
    taken: dict[str, Path] = {}
    for path in dict.fromkeys(paths):
        if not path.stem.strip(". ") or path.stem.casefold() == "index.html":
            raise LucieError(f"{path} cannot lend its name to a page; rename the file")
        if (other := taken.setdefault(path.stem.casefold(), path)) is not path:
            raise LucieError(f"{other} and {path} would share one page; rename one of them")
    return [_read(path) for path in taken.values()]


def _read(path: Path) -> StudyPage:
    """A study that could not be marked is refused now, before a class meets it."""
    games = [without_tries(game) for game in load_all(path)]
    try:
        first = finish(ready_chapters(games))[0]
    except LucieError as error:
        raise LucieError(f"{path}: {error}") from None
    title = title_of(games) or path.stem
    return StudyPage(path.stem, title, len(games), dumps_all(games), preview_of(first.blank_work()))
