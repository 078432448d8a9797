"""Messages in, one screen's view out."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ..model.errors import LucieError
from .jobs import running_loop
from .messages import Handler, Message

if TYPE_CHECKING:
    from ..widgets.shell import Shell
    from .screens.screen import Screen

# The move list costs time in step with its length, so a long one is sent less often.
_STEPS_A_CHANGE = 60
_SHEET_DELAY = 0.25


class Stage:
    """A stack of screens, of which the page shows the top one."""

    def __init__(self, widget: Shell, hidden: list[str]) -> None:
        self.widget = widget
        self.hidden = hidden
        self.screens: list[Screen] = []
        self.notice = ""
        self._revision = self._screen_count = self._unsent_changes = 0
        self._ack = ""
        self._is_batching = self._timer_is_set = self._screen_is_new = False

    def show(self, screen: Screen, depth: int) -> None:
        """Put a screen on top of the first `depth`, closing the rest."""
        with self.batch():
            self.clear(depth)
            self.screens.append(screen)
            self._switch()
            screen.open()

    def push(self, screen: Screen) -> None:
        self.show(screen, len(self.screens))

    def return_to(self, screen: Screen) -> None:
        if screen is not self.screens[-1]:
            with self.batch():
                self.clear(self.screens.index(screen) + 1)
                self._switch()

    def clear(self, depth: int = 0) -> None:
        while len(self.screens) > depth:
            self.screens.pop().close()

    def _switch(self) -> None:
        self._screen_count += 1
        self._screen_is_new = True
        self.moved()

    def moved(self) -> None:
        """The position has changed, so what the page has sent about the old one is stale."""
        self._revision += 1
        self.notice = ""

    def recorded(self) -> None:
        """The game's record has changed."""
        self._unsent_changes += 1

    def receive(self, content: object) -> None:
        if not isinstance(content, dict) or not self.screens:
            return
        message = Message(content)
        with self.answering():
            self._ack = message.get("id", str, self._ack)
            self._dispatch(message)

    @contextmanager
    def answering(self) -> Iterator[None]:
        """A batch whose refusal, if there is one, is shown to the player."""
        with self.batch():
            self.notice = ""
            try:
                yield
            except LucieError as error:
                self.notice = sentence(str(error))

    def _dispatch(self, message: Message) -> None:
        back = Handler(lambda _: self.return_to(self.screens[-2:][0]))
        handler = {"back": back, **self.screens[-1].handlers}.get(message.get("type", str))
        if handler is None or handler.control in self.hidden:
            raise LucieError("this board does not offer that")
        is_stale = message.get("revision", int) != self._revision
        if (is_stale and handler.timely) or message.get("screen", int) != self._screen_count:
            raise LucieError("the game had moved on, so that click was not played")
        handler.act(message)

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Send one view for all the changes made inside."""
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

    def redraw(self) -> None:
        with self.batch():
            pass

    def _publish(self) -> None:
        if not self.screens:
            return
        widget, screen = self.widget, self.screens[-1]
        with widget.hold_sync():
            if self._screen_is_new:
                widget._menus = screen.menus()
            length = len(widget._sheet.get("steps", ()))
            if self._screen_is_new or self._unsent_changes * _STEPS_A_CHANGE >= length:
                self._send_sheet()
            elif self._unsent_changes and not self._timer_is_set and (loop := running_loop()):
                self._timer_is_set = True
                loop.call_later(_SHEET_DELAY, self._send_sheet)
            self._screen_is_new = False
            widget._view = {
                "revision": self._revision,
                "ack": self._ack,
                "screen": self._screen_count,
                "notice": self.notice,
                "alarm": self.screens[0].alarm,
                "hide": self.hidden,
                "back": self.screens[-2].way_back if len(self.screens) > 1 else "",
                **screen.view(),
            }
        widget._mirror()

    def _send_sheet(self) -> None:
        self._timer_is_set, self._unsent_changes = False, 0
        if self.screens:
            self.widget._sheet = self.screens[-1].sheet()


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")
