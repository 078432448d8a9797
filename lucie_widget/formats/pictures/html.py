"""Plain pages to read or print, which need no network."""

from __future__ import annotations

import json
from html import escape

from ..spreadsheets import one_line

_NO_SCRIPTS = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_DOCUMENT = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>{title}</title>
<style>{style}</style>
</head>
{body}
</html>
"""
_PLAIN = """
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif }
main { max-width: 56em; margin: auto; padding: 0 .5em 3em; overflow-wrap: anywhere }
h2 { margin: 1.4em 0 0; padding-top: .6em; border-top: 1px solid #8886; font-size: 1.2em }
h2 { break-after: avoid }
figure { break-inside: avoid }
iframe { width: 100%; height: 560px; border: 0 }
"""


def text(words: str) -> str:
    """Someone's words, as HTML that only shows them."""
    return escape(one_line(words))


def script_json(value: object) -> str:
    """For a <script> element, which no text in the value can then close."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def offline_html(title: str, style: str, body: str, script: str) -> str:
    """`title` and `body` are HTML. `script` is the digest of the one script that may run."""
    policy = f"{_NO_SCRIPTS}; script-src '{script}'" if script else _NO_SCRIPTS
    return _DOCUMENT.format(policy=policy, title=title, style=style, body=body)


def document(title: str, body: str, script: str = "") -> str:
    """`script` is the digest of the one script that may run, in the page's frames."""
    title = text(title)
    return offline_html(title, _PLAIN, f"<body><main><h1>{title}</h1>{body}</main></body>", script)
