"""A tab of the site, with the worker's Python but no browser."""

import json
import time
from types import SimpleNamespace

from lucie_widget.web.worker.entry import Worker
from tests.app.page import Sender


class Files(dict):
    """What `database.ts` gives Python."""

    read = dict.get

    def write(self, name, text):
        if text is None:
            del self[name]
        else:
            self[name] = text

    def append(self, name, text):
        self[name] = self.get(name, "") + text

    def names(self):
        return self.keys()


class Tab(Sender):
    """Each part of the last report of its kind is an attribute."""

    def __init__(self, files=None):
        self.files = Files() if files is None else files
        self.worker, self.refusal = Worker(self._take, self.files), None

    def _take(self, text):
        report = json.loads(text)
        vars(self).update(report)
        if shown := report.get("shown"):
            vars(self).update(shown["update"], address=shown["address"], refusal=None)

    def order(self, type, data=None, **fields):
        buffer = None if data is None else SimpleNamespace(to_bytes=lambda: data)
        self.worker.receive(json.dumps({"type": type, **fields}), buffer)

    def post(self, content):
        self.order("send", message=content)

    def go(self, fragment="", chapter=0, screens=(), study=None):
        address = {"fragment": fragment, "chapter": chapter, "screens": screens}
        self.order("go", address=address, study=study)
        return self

    def settle(self):
        while (seconds := self.worker.wait()) is not None:
            time.sleep(seconds)
            self.worker.run_due()
