"""Messages in, one screen's view out."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from ..model.cards import Card
from ..model.errors import LucieError, ParseError, error_sentence
from ..model.lock import LOCK, locked
from ..storage.store import Store
from ..training.exercises.attempt import Attempt
from ..training.kept_games import KeptGames
from ..training.puzzles.recent import RecentPuzzles
from .board.confirming import NeedsConfirming
from .board.earlier import EarlierGames
from .host import Host
from .jobs import Jobs, Task
from .navigation import Navigation
from .protocol import messages
from .protocol.controls import Control
from .protocol.parsing import KINDS, read
from .protocol.views import Common, StudyBar, Update
from .screens.screen import Handler, Screen

# The move list costs time in step with its length, so a long one is sent less often.
_STEPS_A_CHANGE = 60
# Changes this close together share one write, and one long move list.
_QUIET_SECONDS = 0.25
_SECONDS_BETWEEN_RETRIES = (1, 2, 4, 8, 15, 30, 60)  # of a failed write; any click is one more

_log = logging.getLogger(__name__)


class StudyControls(Protocol):
    """What stays round the screens while they change, as a study's chapter list does."""

    handlers: dict[type[messages.Message], Handler]

    def view(self) -> StudyBar: ...

    def settle(self) -> None: ...


class Saving(Protocol):
    """A `Saver`, or the Trainer's log, which is only added to."""

    problem: str

    @property
    def is_unsaved(self) -> bool: ...

    def flush(self) -> None: ...


class Session:
    """A stack of screens, of which the page shows the top one. It is the screens' `Stage`."""

    def __init__(self, host: Host, hidden: list[Control]) -> None:
        self.host = host
        self.hidden = hidden
        self.go = Navigation(self)
        self.earlier = EarlierGames()
        self.screens: list[Screen] = []
        self.study: StudyControls | None = None
        self.puzzles = RecentPuzzles()
        self.drafts = KeptGames()
        self.savers: list[Saving] = []  # besides the screens' own
        self._judging = Jobs(host.scheduler, self.report)
        self._retries = 0
        self.four_colour = False
        self.on_card: Callable[[Card], None] | None = None
        self.notice = ""
        self.message_id = ""
        self._revision = self._screen_count = self._unsent_changes = self._steps_sent = 0
        self._error: Exception | None = None  # behind the notice
        self._is_batching = self._screen_is_new = False
        self._timers: set[Callable[[], None]] = set()

    def keep_drafts(self, store: Store, name: str) -> None:
        self.drafts = KeptGames(store, name)
        for game in filter(lambda it: it.root.children, self.drafts.games.values()):
            self.earlier.add(game)

    def show(self, screen: Screen, depth: int) -> None:
        with self.batch():
            self._clear(depth)
            self.screens.append(screen)
            self._switch()
            screen.open()

    def restyle(self, hidden: list[Control], four_colour: bool) -> None:
        with self.batch():
            if hidden != self.hidden:
                self._switch()  # the page builds its controls afresh
            self.hidden, self.four_colour = hidden, four_colour

    def return_to(self, screen: Screen) -> None:
        if screen is not self.screens[-1]:
            with self.batch():
                left = self._clear(self.screens.index(screen) + 1)
                self._switch()
                self.notice = left

    @locked
    def close(self) -> None:
        self._save()
        self._judging.drop()
        self._clear(0)

    def _clear(self, depth: int) -> str:
        """Close screens. Returns what the last of them had to say."""
        farewells = [self.screens.pop().close() for _ in self.screens[depth:]]
        return next(filter(None, reversed(farewells)), "")

    def _switch(self) -> None:
        self._screen_count += 1
        self._screen_is_new = True
        self.moved()

    def moved(self) -> None:
        self._revision += 1
        self.notice, self._error = "", None

    def recorded(self) -> None:
        self._unsent_changes += 1

    @locked
    def receive(self, content: object) -> None:
        if not isinstance(content, dict) or not self.screens:
            return
        with self.batch():
            self.notice, self._error = "", None
            if isinstance(message_id := content.get("id"), str):
                self.message_id = message_id
            try:
                self._dispatch(content)
            except Exception as error:
                self.report(error)

    def _dispatch(self, content: dict[object, object]) -> None:
        stamp, name = read(messages.Stamp, content), content.get("type")
        kind = KINDS.get(name) if isinstance(name, str) else None
        handlers = self.screens[-1].handlers | (self.study.handlers if self.study else {})
        handler = handlers.get(kind) if kind else None
        is_stale = (
            stamp.revision != self._revision and handler is not None and handler.refuse_if_stale
        )
        if is_stale or stamp.screen != self._screen_count:
            raise LucieError("the game had moved on, so that click was not played")
        if kind is None or handler is None or handler.control in self.hidden:
            raise LucieError("this board does not offer that")
        handler.act(read(kind, content))

    def report(self, error: Exception) -> None:
        with self.batch():
            self._error = error
            if isinstance(error, LucieError):
                self.notice = error_sentence(error)
            elif isinstance(error, InterruptedError):
                self.notice = "That was interrupted."
            else:
                _log.error("a board could not finish its work", exc_info=error)
                self.notice = f"That could not be done, because of a fault in Lucie: {error!r}."

    @contextmanager
    def batch(self, from_python: bool = False) -> Iterator[None]:
        with LOCK:
            if self._is_batching:
                yield
                return
            self._is_batching = True
            try:
                yield
            finally:
                try:
                    for screen in tuple(self.screens):
                        screen.settle()
                    if self.study:
                        self.study.settle()
                finally:
                    self._is_batching = False
                self._publish()
                if any(saver.is_unsaved for saver in self._savers):
                    # Homework may be closed at any moment, and is small.
                    self._save() if from_python or self.study else self._when_quiet(self._save)

    def judge(self, attempt: Attempt) -> None:
        def failed(error: Exception) -> None:
            attempt.pass_over()
            self.report(error)

        if attempt.is_stale and (name := str(id(attempt))) not in self._judging:
            task = Task.of(attempt.judging())
            self._judging.start(name, task, lambda _: self.redraw(), at_once=True, failed=failed)

    def deliver(self, name: str, mime: str, text: str) -> None:
        self.host.deliver({"to": self.message_id, "name": name, "mime": mime, "text": text})

    def redraw(self) -> None:
        with self.batch():
            pass

    def _when_quiet(self, action: Callable[[], None], seconds: float = 0) -> None:
        @locked
        def act() -> None:
            self._timers.discard(action)
            action()

        if not self.host.scheduler.can_wait:
            action()
        elif action not in self._timers:
            self._timers.add(action)
            self.host.scheduler.later(seconds or _QUIET_SECONDS, act)

    @property
    def _savers(self) -> list[Saving]:
        return [
            *self.savers,
            self.puzzles,
            self.drafts,
            *(it.autosave for it in self.screens if it.autosave),
        ]

    @property
    def _alarm(self) -> str:
        return next(filter(None, (saver.problem for saver in self._savers)), "")

    def _save(self) -> None:
        alarm = self._alarm
        for saver in self._savers:
            saver.flush()
        if self._alarm != alarm:
            self._publish()
        waits = _SECONDS_BETWEEN_RETRIES[self._retries :]
        if not self._alarm:
            self._retries = 0
        elif waits and self.screens and self.host.scheduler.can_wait:
            self._when_quiet(self._retry, waits[0])

    def _retry(self) -> None:
        self._retries += 1
        self._save()

    def _publish(self) -> None:
        if not self.screens:
            return
        screen = self.screens[-1]
        update: Update = {"view": screen.view(self._common(screen))}
        if self._screen_is_new:
            update["menus"] = screen.menus()
        if self._screen_is_new or self._unsent_changes * _STEPS_A_CHANGE >= self._steps_sent:
            update |= self._scoresheet()
        elif self._unsent_changes and self.host.scheduler.can_wait:
            self._when_quiet(self._publish_scoresheet)
        self._screen_is_new = False
        self.host.publish(update)

    def _common(self, screen: Screen) -> Common:
        title, subtitle = screen.heading
        error = self._error if self.notice else None
        return {
            "revision": self._revision,
            "ack": self.message_id,
            "screen": self._screen_count,
            "title": title,
            "subtitle": subtitle,
            "notice": self.notice,
            "needsConfirming": isinstance(error, NeedsConfirming),
            "errorAt": (error.line, error.column or 1)
            if isinstance(error, ParseError) and error.line
            else None,
            "working": screen.jobs.label,
            "alarm": self._alarm,
            "hide": self.hidden,
            "fourColour": self.four_colour,
            "hearsCards": self.on_card is not None,
            "isKept": screen.is_kept,
            "tabs": None,
            "back": self.screens[-2].way_back if len(self.screens) > 1 else "",
            "study": self.study.view() if self.study else None,
        }

    def _scoresheet(self) -> Update:
        scoresheet = self.screens[-1].scoresheet()
        self._unsent_changes, self._steps_sent = 0, len(scoresheet["steps"])
        return {"scoresheet": scoresheet}

    def _publish_scoresheet(self) -> None:
        if self.screens and self._unsent_changes:
            self.host.publish(self._scoresheet())
