"""What a study's record asks of the learner, by its tags."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal

from ...coach.glance import sweep
from ...formats import words
from ...model.errors import LucieError, quoted
from ...model.game import Game
from ...model.position import Position
from ..goals import challenge_for, start_of
from ..questions import Question
from ..tries import TAGS_OF_A_TRY
from .guessing import Guessing

Kind = Literal["replay", "play", "guess", "puzzle", "question"]

COACH, TYPED_REDEAL = "coach", "typed redeal"
_MODES: dict[str, Kind] = {"replay": "replay", "play": "play", "guess": "guess"}
_NOT_HANDED_OUT = (*TAGS_OF_A_TRY, "Player", "Chapter")


class Chapter:
    """`game` is the author's, and `start` the step of it at which the learner begins."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.allowed = _allowed(tag(game, "Allow"))
        self.kind: Kind = "replay" if game.root.children else "play"
        self.start, self.goal, self.prompt = game.root, "", tag(game, "Prompt")
        mode, goal = tag(game, "Mode"), tag(game, "Goal")
        if mode:
            if mode.lower() not in _MODES:
                raise LucieError(f"Mode is one of {', '.join(_MODES)}, not {quoted(mode)}")
            self.kind = _MODES[mode.lower()]
        elif goal:
            self.start = start_of(game, goal)
            challenge = challenge_for(self.start.position, goal)
            self.kind = "question" if isinstance(challenge, Question) else "puzzle"
            self.goal, self.prompt = challenge.goal, self.prompt or challenge.prompt
        if self.kind == "play":
            self.start = start_of(game)
        elif self.kind == "guess":
            Guessing(game)

    @property
    def title(self) -> str:
        return self.game.tags.get("Title") or ", ".join(filter(None, words.heading(self.game)))

    def blank_work(self) -> Game:
        """A game for a learner's tries, with none of the author's moves."""
        work = Game.from_position(self.start.position, self.game.deal)
        kept = {name: text for name, text in self.game.tags.items() if name not in _NOT_HANDED_OUT}
        work.tags.update({name: text for name, text in kept.items() if name.lower() != "goal"})
        work.tags.update({"Goal": self.goal} if self.goal else {"Mode": self.kind})
        if self.kind == "play":
            note = self.start.note.without_finding()
            comment = "\n".join(filter(None, (self.prompt, note.comment)))
            work.annotate(comment, arrows=note.arrows, marks=note.marks, hint=note.hint)
        return work


def tag(game: Game, name: str) -> str:
    """A tag, in whatever case it was typed."""
    typed = (text for key, text in game.tags.items() if key.lower() == name.lower())
    return (game.tags.get(name) or next(typed, "")).strip()


def _allowed(text: str) -> set[str]:
    names = {
        " ".join(re.findall(r"\w+", name)).removesuffix("s") for name in text.lower().split(",")
    }
    if unknown := sorted(names - {COACH, TYPED_REDEAL, ""}):
        raise LucieError(f'Allow lists "{COACH}" or "{TYPED_REDEAL}", not {quoted(unknown[0])}')
    return names - {""}


def chapters_of(games: Sequence[Game]) -> list[Chapter]:
    chapters = []
    for number, game in enumerate(games, 1):
        try:
            chapters.append(Chapter(game))
        except LucieError as error:
            raise LucieError(f"chapter {number}: {error}") from None
    return chapters


def is_as_good_as_won(position: Position) -> bool:
    """Whether at most Finish is left to press."""
    return len(sweep(position)) == len(position.cards)


def without_tries(game: Game) -> Game:
    """A copy to hand out."""
    copy = game.copy()
    for name in TAGS_OF_A_TRY:
        copy.tags.pop(name, None)
    return copy


def title_of(games: Sequence[Game]) -> str:
    return next(filter(None, (tag(game, "Study") for game in games)), "")


class Matcher:
    """Finds each piece of work's chapter by its cards, so a study may be reordered or renamed."""

    def __init__(self, chapters: Sequence[Chapter]) -> None:
        self._chapters = chapters
        self._at: defaultdict[Position, list[int]] = defaultdict(list)
        for index, chapter in enumerate(chapters):
            self._at[chapter.start.position].append(index)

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
            asked.lower() != (chapter.goal or chapter.kind).lower(),
            work.deal != chapter.game.deal,
            tag(work, "Prompt") != tag(chapter.game, "Prompt"),
            tag(work, "Title") != tag(chapter.game, "Title"),
        )
