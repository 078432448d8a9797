"""A plain page joined to real widgets, with no Jupyter: python -m tests.browser.bridge PORT

The page runs the shipped bundle. Its socket stands where a kernel's would, so a cell and a click
take their turns on one event loop, and each widget's own `Session` answers.
"""

import asyncio
import contextlib
import io
import json
import os
import sys
import traceback
from pathlib import Path

import comm
from tornado import web, websocket

from lucie_widget.formats.pictures.assets import asset
from lucie_widget.widgets.pictured import Pictured
from tests.course.cells import run_cell

_FILES = {
    "": ("text/html", Path(__file__).with_name("bridge.html").read_text(encoding="utf-8")),
    **{name: ("text/javascript", asset(name)) for name in ("widget.js", "tree.js")},
    **{name: ("text/css", asset(name)) for name in ("lucie.css", "tree.css")},
}


class Files(web.RequestHandler):
    def get(self, name):
        kind, text = _FILES.get(name, ("text/plain", ""))
        self.set_header("Content-Type", f"{kind}; charset=utf-8")
        self.write(text)


class Comm(comm.base_comm.BaseComm):
    def publish_msg(self, msg_type, data=None, **_):
        if socket := Socket.showing.get(self.comm_id):
            socket.write_message({"comm": self.comm_id, **data})


class Socket(websocket.WebSocketHandler):
    """Each connection is a fresh start, as a new kernel is: only files outlast it."""

    showing = {}  # noqa: RUF012 - the socket of each widget that is on a page

    def open(self):
        self.set_nodelay(True)
        self.variables, self.widgets = {"__name__": "cells"}, {}
        os.chdir(self.get_argument("folder"))

    def on_message(self, text):
        message = json.loads(text)
        if "comm" in message:
            data = {"method": "custom", "content": message["content"]}
            self.widgets[message["comm"]].comm.handle_msg(
                {"content": {"data": data}, "buffers": []}
            )
            return
        answer = {}
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            try:
                answer = self._shown(run_cell(message["code"], self.variables))
            except Exception:
                answer["error"] = traceback.format_exc()
        self.write_message({"printed": printed.getvalue(), **answer})

    def _shown(self, value):
        if not isinstance(value, Pictured):
            return {"html": value._repr_html_()} if hasattr(value, "_repr_html_") else {}
        self.widgets[value.model_id], self.showing[value.model_id] = value, self
        synced = {"_view", "_scoresheet", "_menus", "_trees"} & {*value.keys}
        return {"shows": value.model_id, "state": value.get_state([*synced])}

    def on_close(self):
        for name, widget in self.widgets.items():
            del self.showing[name]
            widget.close()


async def serve(port):
    comm.create_comm = Comm
    web.Application([("/socket", Socket), ("/(.*)", Files)]).listen(port, "127.0.0.1")
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[1])))
