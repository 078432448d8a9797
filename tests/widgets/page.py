"""A stand-in for the front end: it reads the synced traits and sends the page's messages."""

import itertools


class Page:
    def __init__(self, widget):
        self.widget = widget
        self._ids = itertools.count(1)

    @property
    def view(self):
        return self.widget._view

    def __getitem__(self, name):
        return self.view[name]

    def post(self, content):
        self.widget._handle_custom_msg(content, [])

    def send(self, kind, /, **fields):
        """Returns what the board says in answer."""
        stamp = {name: self[name] for name in ("revision", "screen")}
        self.post({"type": kind, "id": str(next(self._ids)), **stamp, **fields})
        return self["notice"]

    def play(self, *moves):
        for move in moves:
            assert self.send("move", move=str(move)) == ""
