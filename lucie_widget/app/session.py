"""Messages in, one screen's view out."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from ..model.errors import LucieError, ParseError
from ..model.lock import LOCK, locked
from .host import Host
from .navigation import Navigation
from .protocol import messages
from .protocol.controls import Control
from .protocol.reading import KINDS, read
from .protocol.views import Common, StudyBar, Update
from .screens.doubts import Doubt
from .screens.earlier import EarlierGames
from .screens.screen import Handler, Screen, error_sentence

# The move list costs time in step with its length, so a long one is sent less often.
_STEPS_A_CHANGE = 60
# Changes this close together share one write, and one long move list.
_QUIET_SECONDS = 0.25

_log = logging.getLogger(__name__)


class Surround(Protocol):
    """What stays round the screens while they change, as a study's chapter list does."""

    handlers: dict[type[messages.Message], Handler]

    @property
    def problem(self) -> str:
        """Why the last `save` failed, if it did."""

    def view(self) -> StudyBar: ...

    def save(self) -> None: ...


class Session:
    """A stack of screens, of which the page shows the top one. It is the screens' `Stage`."""

    def __init__(self, host: Host, hidden: list[Control]) -> None:
        self.host = host
        self.hidden = hidden
        self.go = Navigation(self)
        self.earlier = EarlierGames()
        self.screens: list[Screen] = []
        self.surround: Surround | None = None
        self.notice = ""
        self.asker = ""
        self._revision = self._screen_count = self._unsent_changes = self._steps_sent = 0
        self._error: Exception | None = None  # behind the notice
        self._is_batching = self._screen_is_new = False
        self._timers: set[Callable[[], None]] = set()

    def show(self, screen: Screen, depth: int) -> None:
        with self.batch():
            self._clear(depth)
            self.screens.append(screen)
            self._switch()
            screen.open()

    def return_to(self, screen: Screen) -> None:
        if screen is not self.screens[-1]:
            with self.batch():
                left = self._clear(self.screens.index(screen) + 1)
                self._switch()
                self.notice = left

    @locked
    def close(self) -> None:
        self._save()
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
            if isinstance(asker := content.get("id"), str):
                self.asker = asker
            try:
                self._dispatch(content)
            except Exception as error:
                self.report(error)

    def _dispatch(self, content: dict[object, object]) -> None:
        stamp, name = read(messages.Stamp, content), content.get("type")
        kind = KINDS.get(name) if isinstance(name, str) else None
        handlers = self.screens[-1].handlers | (self.surround.handlers if self.surround else {})
        handler = handlers.get(kind) if kind else None
        is_stale = stamp.revision != self._revision and handler is not None and handler.is_timely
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
                finally:
                    self._is_batching = False
                self._publish()
                if any(screen.autosave and screen.autosave.is_unsaved for screen in self.screens):
                    self._save() if from_python else self._when_quiet(self._save)
                if self.surround:
                    self._save_surround(self.surround)

    def redraw(self) -> None:
        with self.batch():
            pass

    def _when_quiet(self, action: Callable[[], None]) -> None:
        @locked
        def act() -> None:
            self._timers.discard(action)
            action()

        if not self.host.scheduler.can_wait:
            action()
        elif action not in self._timers:
            self._timers.add(action)
            self.host.scheduler.later(_QUIET_SECONDS, act)

    def _save(self) -> None:
        for autosave in [screen.autosave for screen in self.screens if screen.autosave]:
            problem = autosave.problem
            autosave.flush()
            if autosave.problem != problem:
                self._publish()

    def _save_surround(self, surround: Surround) -> None:
        problem = surround.problem
        surround.save()
        if surround.problem != problem:
            self._publish()

    def _publish(self) -> None:
        if not self.screens:
            return
        screen = self.screens[-1]
        update: Update = {"view": screen.view(self._common(screen))}
        if self._screen_is_new:
            update["menus"] = screen.menus()
        if self._screen_is_new or self._unsent_changes * _STEPS_A_CHANGE >= self._steps_sent:
            update |= self._sheet()
        elif self._unsent_changes and self.host.scheduler.can_wait:
            self._when_quiet(self._publish_sheet)
        self._screen_is_new = False
        self.host.publish(update)

    def _common(self, screen: Screen) -> Common:
        title, subtitle = screen.heading
        error = self._error if self.notice else None
        keepers = [self.surround, *(each.autosave for each in self.screens)]
        return {
            "revision": self._revision,
            "ack": self.asker,
            "screen": self._screen_count,
            "title": title,
            "subtitle": subtitle,
            "notice": self.notice,
            "isDoubt": isinstance(error, Doubt),
            "errorAt": (error.line, error.column or 1)
            if isinstance(error, ParseError) and error.line
            else None,
            "working": screen.jobs.label,
            "alarm": next(filter(None, (each.problem for each in keepers if each)), ""),
            "hide": self.hidden,
            "tabs": None,
            "back": self.screens[-2].way_back if len(self.screens) > 1 else "",
            "study": self.surround.view() if self.surround else None,
        }

    def _sheet(self) -> Update:
        sheet = self.screens[-1].sheet()
        self._unsent_changes, self._steps_sent = 0, len(sheet["steps"])
        return {"sheet": sheet}

    def _publish_sheet(self) -> None:
        if self.screens and self._unsent_changes:
            self.host.publish(self._sheet())
