"""Take a record or a layout out of an e-mail's quotation."""

from __future__ import annotations

import re

# Once a comment or a tag has opened, a line may start with > in its own right.
_OPENING = re.compile(r"[{\[]|^(?P<margin>[ \t]*>[> \t]*)", re.MULTILINE)
_DEEPEST = 20


def unquoted(text: str) -> tuple[str, int]:
    """The text without the margin of its first quoted line, and where the quotation starts."""
    opening = _OPENING.search(text) if ">" in text else None
    if not opening or not opening["margin"]:
        return text, 0
    depth = min(opening["margin"].count(">"), _DEEPEST)
    margin = re.compile(rf"^(?:[ \t]*>){{1,{depth}}}[ \xa0]?", re.MULTILINE)
    return margin.sub("", text), opening.start()
