"""A study that its teacher can change on the page."""

from __future__ import annotations

import re

from ...formats import article, file_names, links
from ...formats.record.records import dumps_all
from ...formats.words import checked_title
from ...model.errors import LucieError
from ...model.game import Game
from ...storage.merging import digest
from ...training.exercises.kinds import tag
from ...training.kept_games import TITLE_DRAFT, keep_title
from ...training.studies.chapters import Chapter, without_tries
from ...training.studies.handout import handout
from ...training.studies.saving import StudyFile, WorkFile
from ...training.studies.workbook import Workbook
from ...training.studies.worksheet import worksheet
from ..board.coaching import CoachSettings
from ..board.confirming import NeedsConfirming
from ..jobs import Task
from ..protocol import messages
from ..protocol.views import Editing
from ..screens.exercise import ExerciseScreen
from ..screens.play import PlayScreen
from ..screens.screen import Handler
from ..session import Session
from .open_study import OpenStudy

_WHAT_TO_DO_FIRST = (
    "Make your first chapter: play here, or set up a position under New game in the Menu. "
    "Then press Add to study."
)
_SET_BY_THE_FORM = ("title", "mode", "goal", "prompt", "allow", "chapter", "player", "study")


class Editor(OpenStudy):
    """`source` is the study's own file. With `saves_itself`, each change is written to it."""

    def __init__(
        self,
        session: Session,
        book: Workbook,
        file: WorkFile | None,
        source: StudyFile | None,
        saves_itself: bool,
    ) -> None:
        super().__init__(session, book, file)
        self._source, self._saves_itself = source, saves_itself
        self._edited: Chapter | None = None  # the chapter that is on the board
        self._deleted: list[tuple[int, Chapter]] = []
        self._is_unsaved = False
        session.savers += filter(None, [source])
        self.handlers |= {
            messages.Compose: Handler(lambda it: self.compose(it.chapter), refuse_if_stale=False),
            messages.AddChapter: Handler(self._add),
            messages.MoveChapter: Handler(self._move, refuse_if_stale=False),
            messages.Rename: Handler(self._rename, refuse_if_stale=False),
            messages.DeleteChapter: Handler(self._delete, refuse_if_stale=False),
            messages.RestoreChapter: Handler(self._restore, refuse_if_stale=False),
            messages.SaveStudy: Handler(self._save_as, refuse_if_stale=False),
        }

    @property
    def games(self) -> list[Game]:
        return [chapter.game for chapter in self.book.chapters]

    def editing(self) -> Editing:
        top, chapters = self.session.screens[-1], self.book.chapters
        is_own = isinstance(top, PlayScreen) or len(self.session.screens) > 1
        return {
            "canAdd": is_own,
            "replaces": chapters.index(self._edited) + 1 if self._edited in chapters else 0,
            "draft": {
                "title": tag(top.game, "Title"),
                "mode": tag(top.game, "Mode"),
                "goal": tag(top.game, "Goal"),
                "prompt": tag(top.game, "Prompt"),
                "allow": tag(top.game, "Allow"),
            },
            "file": self._source.name if self._source else "",
            "isUnsaved": self._is_unsaved or bool(self._source and self._source.problem),
            "deleted": self._deleted[-1][1].title if self._deleted else "",
        }

    def open(self, number: int) -> None:
        self.checked(number)
        self._edited = None
        super().open(number)

    def compose(self, number: int | None = None) -> None:
        """Open a board with every control: on a chapter's own game, or on a new deal."""
        chapters = self.book.chapters
        self._edited = None if number is None else chapters[self.checked(number)]
        rules = self.session.screens[-1].game.rules if self.session.screens else "la-belle-lucie"
        name, drafts = _draft_of(self._edited), self.session.drafts
        game = drafts.games.get(name) or (self._edited.game.copy() if self._edited else Game(rules))
        with self.session.batch():
            self.show(PlayScreen(self.session, game, CoachSettings(), draft=name), None, [])
            if name in drafts.games and game.root.children:
                self.session.notice = "This is your chapter in progress, as you left it."
            elif not chapters:
                self.session.notice = _WHAT_TO_DO_FIRST

    def resume_composing(self) -> bool:
        """Open the chapter that was in progress, if any; or with no chapters, the first."""
        names = [_draft_of(chapter) for chapter in (None, *self.book.chapters)]
        left = [names.index(name) for name in self.session.drafts.games if name in names]
        if left or not self.book.chapters:
            self.compose(left[-1] or None if left else None)
        return bool(self.session.screens)

    def _add(self, message: messages.AddChapter) -> None:
        def proved(_: None) -> None:
            with self.session.batch():
                chapters = [*self.book.chapters]
                if isinstance(top, PlayScreen) and top.draft:
                    top.mark_as_unchanged()
                if message.replace and self._edited in chapters:
                    index = chapters.index(self._edited)
                    chapters[index] = chapter
                    self._change(chapters)
                    self.open(index + 1)
                else:
                    aside = self._change([*chapters, chapter])
                    self.say(f"Added as chapter {len(chapters) + 1}.{aside}")
                if warning := chapter.exercise.warning:
                    self.say(f"Added, but {warning.partition(', or in')[0]}.")

        top, chapter = self.session.screens[-1], Chapter(self._drafted(message))
        if not message.sure:
            _query(chapter)
        task, jobs = Task.of(chapter.exercise.getting_ready()), self.session.screens[-1].jobs
        jobs.start("task", task, proved, "Checking the goal…", at_once=True)

    def _drafted(self, message: messages.AddChapter) -> Game:
        top = self.session.screens[-1]
        game = without_tries(top.game)
        if isinstance(top, ExerciseScreen):  # its moves are only tries
            game = Game.from_position(game.root.position, game.deal)
        for name in [name for name in game.tags if name.lower() in _SET_BY_THE_FORM]:
            del game.tags[name]
        if not message.mode and not message.goal.strip():
            raise LucieError("choose what the chapter asks of the learner")
        if not message.mode:
            _check_details(message.goal)
        tags = {
            "Title": message.title,
            "Mode": message.mode,
            "Goal": "" if message.mode else message.goal,
            "Prompt": message.prompt,
            "Allow": message.allow,
        }
        game.tags.update({name: text.strip() for name, text in tags.items() if text.strip()})
        return game

    def _move(self, message: messages.MoveChapter) -> None:
        chapters, to = [*self.book.chapters], self.checked(message.to)
        chapters.insert(to, chapters.pop(self.checked(message.chapter)))
        self._change(chapters)

    def _rename(self, message: messages.Rename) -> None:
        title = checked_title(message.title)
        if message.chapter is None:
            self.book.title = title
            if not self.book.chapters:  # so the file has no record to hold it
                keep_title(self.session.drafts, title)
        else:
            self.book.chapters[self.checked(message.chapter)].game.tags["Title"] = title
        self._change(self.book.chapters)

    def _delete(self, message: messages.DeleteChapter) -> None:
        chapters, index = [*self.book.chapters], self.checked(message.chapter)
        self._deleted.append((index, chapters.pop(index)))
        self._change(chapters)

    def _restore(self, _: messages.RestoreChapter) -> None:
        if self._deleted:
            (index, chapter), chapters = self._deleted[-1], self.book.chapters
            changed = [*chapters[:index], chapter, *chapters[index:]]
            dumps_all(each.game for each in changed)
            self._deleted.pop()
            self._change(changed)

    def _change(self, chapters: list[Chapter]) -> str:
        """Returns anything to be added about the study's file."""
        if chapters:
            dumps_all(chapter.game for chapter in chapters)  # refuses a study past the limits
        was = self.index
        shown = None if was is None else self.book.chapters[was]
        for chapter in chapters:
            chapter.game.tags["Study"] = self.book.title
        self.book.set_chapters(chapters)
        self._is_unsaved = True
        if chapters:
            self.session.drafts.forget(TITLE_DRAFT)
        if shown in chapters:
            self.index = chapters.index(shown)
        elif was is not None:
            self.open(min(was + 1, len(chapters))) if chapters else self.compose()
        aside = self._write() if self._saves_itself else " Press Save to keep the change."
        self.say(aside.strip())
        return aside

    def _write(self) -> str:
        assert self._source
        self._source.save(self.games)
        self._is_unsaved, backup = False, self._source.backup
        return f" The file had been changed, and that version is now {backup}." if backup else ""

    def _save_as(self, message: messages.SaveStudy) -> None:
        stem, text = file_names.safe_stem(self.book.title) or "study", dumps_all(self.games)
        if message.kind == "html":
            self.session.deliver(
                stem + file_names.PAGE, "text/html", handout(self.book.title, self.book.chapters)
            )
        elif message.kind == "worksheet":
            page = article.as_html(self.book.title, worksheet(self.games, answers=True)[1])
            self.session.deliver(f"{stem}-worksheet{file_names.PAGE}", "text/html", page)
        elif message.kind == "link":
            about = "This link opens the study, as it now is, as homework with Hand in."
            self.session.deliver(about, links.MIME, links.study_link(self.games))
        elif message.kind == "file" and self._source:
            aside = self._write()
            self.say("" if self._source.problem else f"Saved to {self._source.name}.{aside}")
        else:
            self.session.deliver(stem + file_names.RECORD, "application/octet-stream", text)
            self._is_unsaved &= self._source is not None


def _draft_of(chapter: Chapter | None) -> str:
    if chapter is None:
        return "new chapter"
    return f"chapter {digest(str(chapter.exercise.start), chapter.exercise.goal)}"


def _check_details(goal: str) -> None:
    """In the form's words, since whoever fills it in has never seen how a goal is written."""
    kind, _, given = goal.lower().removeprefix("fewest ").strip().partition(" ")
    needs = {
        "free": (
            len(given.split()) == 1,
            "name the one card to free, such as 9S for the 9 of spades",
        ),
        "score": (given.isdecimal(), "give the number of cards to get home, such as 48"),
        "point": (given, "name the cards to point at, such as 9S KD"),
        "chance": (
            re.fullmatch(r"(within \d+ ?%?)?", given),
            "leave the margin empty, or write it like: within 5",
        ),
        "choose": (2 <= len(given.split("|")) <= 8, "write from 2 to 8 answers, one on each line"),
    }
    is_met, advice = needs.get(kind, (True, ""))
    if not is_met:
        raise LucieError(advice)


def _query(chapter: Chapter) -> None:
    exercise = chapter.exercise
    names_its_cards = exercise.form == "point" and exercise.goal.split()[1] not in ("dead", "safe")
    if (exercise.choices or names_its_cards) and not exercise.own_prompt:
        raise NeedsConfirming(
            f"the question has no wording: students will read only “{exercise.task}” Is it right?"
        )
    if exercise.form == "read" and not chapter.game.root.children:
        raise NeedsConfirming(
            "this replay has no moves, so students will see one position. Is it right?"
        )
