"""The built front end: scripts, styles and card art."""

from functools import cache
from pathlib import Path


@cache
def asset(name: str) -> str:
    return (Path(__file__).parents[2] / "static" / name).read_text(encoding="utf-8")
