"""The record format's number."""

from __future__ import annotations

import re

from ...model.errors import quoted

FORMAT = 1


def format_objection(version: str) -> str | None:
    """Why a record with this Format tag cannot be read; None if it can."""
    if version == str(FORMAT):
        return None
    if re.fullmatch(r"[1-9][0-9.]*", version):
        return (
            f"this record is in format {quoted(version)}, newer than the format {FORMAT} that"
            " this version reads; to open it, upgrade lucie-widget"
        )
    return f"{quoted(version)} is not a format of Lucie records; this one is {FORMAT}"
