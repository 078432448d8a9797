"""What a study's record asks of the learner, by its tags."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ...formats import words
from ...model.errors import LucieError
from ...model.game import Game
from ...model.position import Position
from ..exercises.events import TAGS_OF_A_TRY
from ..exercises.kinds import exercise_in, tag

WORK_ID = "HandIn"  # a tag: it tells namesakes apart, and joins one student's hand-ins
_NOT_HANDED_OUT = (*TAGS_OF_A_TRY, "Player", "Chapter", WORK_ID)


class Chapter:
    """`game` is the author's."""

    def __init__(self, game: Game) -> None:
        self.game, self.exercise = game, exercise_in(game)

    @property
    def title(self) -> str:
        return self.game.tags.get("Title") or words.name_of(self.game)

    def blank_work(self) -> Game:
        """A game for a learner's tries, with none of the author's moves."""
        exercise = self.exercise
        work = Game.from_position(exercise.start, self.game.deal)
        kept = {name: text for name, text in self.game.tags.items() if name not in _NOT_HANDED_OUT}
        work.tags.update({name: text for name, text in kept.items() if name.lower() != "goal"})
        work.tags[exercise.tag] = exercise.goal
        return work


@contextmanager
def naming_chapter(number: int) -> Iterator[None]:
    try:
        yield
    except LucieError as error:
        raise LucieError(f"chapter {number}: {error}") from None


def chapters_of(games: Sequence[Game]) -> list[Chapter]:
    chapters = []
    for number, game in enumerate(games, 1):
        with naming_chapter(number):
            chapters.append(Chapter(game))
    return chapters


def without_tries(game: Game) -> Game:
    """A copy to hand out."""
    copy = game.copy()
    for name in TAGS_OF_A_TRY:
        copy.tags.pop(name, None)
    return copy


def is_work(games: Sequence[Game]) -> bool:
    """Whether these are a learner's records of a study, and not the study."""
    return all("Study" in game.tags and "Chapter" in game.tags for game in games)


def title_of(games: Sequence[Game]) -> str:
    return next(filter(None, (tag(game, "Study") for game in games)), "")


class Matcher:
    """Finds each piece of work's chapter by its cards, so a study may be reordered or renamed."""

    def __init__(self, chapters: Sequence[Chapter]) -> None:
        self._chapters = chapters
        self._at: defaultdict[Position, list[int]] = defaultdict(list)
        for index, chapter in enumerate(chapters):
            self._at[chapter.exercise.start].append(index)

    def pair(self, works: Sequence[Game], exactly: bool = False) -> dict[int, Game]:
        """Work by its chapter's index. Unless `exactly`, its goal and its deal may differ."""
        offers = [
            (self._unlikeness(self._chapters[index], work), at, index)
            for at, work in enumerate(works)
            for index in self._at.get(work.root.position, ())
        ]
        paired: dict[int, Game] = {}
        taken: set[int] = set()
        for unlikeness, at, index in sorted(offers):
            if at not in taken and index not in paired and not (exactly and any(unlikeness[:2])):
                paired[index] = works[at]
                taken.add(at)
        return paired

    @staticmethod
    def _unlikeness(chapter: Chapter, work: Game) -> tuple[bool, ...]:
        asked = tag(work, "Mode") or tag(work, "Goal") or "play"
        return (
            asked.lower() != chapter.exercise.goal.lower(),
            work.deal != chapter.game.deal,
            tag(work, "Prompt") != tag(chapter.game, "Prompt"),
            tag(work, "Title") != tag(chapter.game, "Title"),
        )
