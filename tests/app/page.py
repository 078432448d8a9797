"""A stand-in for the front end and its host. It needs nothing but the standard library."""

import itertools
import json

from lucie_widget.app.host import Host
from lucie_widget.app.protocol.controls import hidden_controls
from lucie_widget.app.session import Session
from lucie_widget.storage.store import MemoryStore


class Sender:
    """Sends the page's messages. A subclass gives `view` and `post`."""

    _ids = itertools.count(1)

    def __getitem__(self, name):
        return self.view[name]

    def send(self, type, /, **fields):
        """Returns what the board says in answer."""
        stamp = {name: self[name] for name in ("revision", "screen")}
        self.post({"type": type, "id": str(next(self._ids)), **stamp, **fields})
        return self["notice"]

    @property
    def advised(self):
        """The move that a hint's arrow shows, if it shows one."""
        shapes = [shape for shape in self["advice"]["shapes"] if shape["role"] == "better"]
        arrows = [f"{shape['card']}-{shape['target']}" for shape in shapes]
        return next((move for move in self["moves"] if move.lstrip("*") in arrows), None)

    def play(self, *moves):
        for move in moves:
            assert self.send("move", move=str(move)) == ""


class Clock:
    """A scheduler that waits until the test lets time pass."""

    can_wait = True

    def __init__(self):
        self.waiting = []

    def later(self, seconds, action):
        self.waiting.append(action)

    def run(self):
        while self.waiting:
            self.waiting.pop(0)()


class Script:
    can_wait = False


class Page(Sender):
    """`start` is one of `app.starting`'s functions, and gets the other arguments."""

    def __init__(self, start, *arguments, store=None, clock=None, hide=(), **options):
        self.store, self.files, self.views = store or MemoryStore(), [], []
        host = Host(self._take, self.files.append, clock or Script(), self.store)
        self.session = Session(host, hidden_controls(hide))
        start(self.session, *arguments, **options)

    def _take(self, update):
        vars(self).update(json.loads(json.dumps(update)))
        self.views.append(self.view)

    def post(self, content):
        self.session.receive(content)

    @property
    def game(self):
        return self.session.screens[-1].game
