"""Show a built site, to this machine alone."""

from __future__ import annotations

import os
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

# A browser keeps games by port, so the same one is taken whenever it is free.
_PORT = 8052


class _Handler(SimpleHTTPRequestHandler):
    # Python asks the system for types, and Windows often has these wrong.
    extensions_map = {  # noqa: RUF012 - the base class's own
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".css": "text/css",
        ".svg": "image/svg+xml",
    }

    def log_message(self, format: str, *args: Any) -> None:
        """A visit makes hundreds of requests."""


class _Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # there it would let two servers share a port


def server_for(folder: Path) -> ThreadingHTTPServer:
    handler = partial(_Handler, directory=str(folder))
    try:
        return _Server(("127.0.0.1", _PORT), handler)
    except OSError:
        return _Server(("127.0.0.1", 0), handler)
