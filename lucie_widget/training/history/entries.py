"""The lines of a history's log. docs/reference/trainer.md describes the format."""

from __future__ import annotations

import json
import math
import re
from datetime import date, datetime
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from ...model.errors import LucieError

FORMAT = 1
RECORD_NAME = re.compile(r"game-[0-9a-f]{16}-[0-9a-f]{12}\.lucie")

GameEnd = Literal["won", "lost", "abandoned"]
Outcome = Literal["clean", "hinted", "failed"]


class Played(NamedTuple):
    """One ending of a game. `game` is the same for every try at a deal.

    `at` is the local time with its offset, so its date is the learner's day, for good.
    """

    at: str
    record: str
    game: str
    variant: str
    deal: str  # empty for a typed layout
    result: GameEnd
    score: int
    helped: bool
    retry: bool


class Mistake(NamedTuple):
    """`position` is a record with no moves. `goal` is one that `move` gives up, if any."""

    card: str
    position: str
    move: str
    goal: str
    theme: str
    cost: float


class Reviewed(NamedTuple):
    """`expected` is the win chance at the start under best play, or if `is_bound` a floor of it."""

    record: str
    expected: float
    is_bound: bool
    chance_lost: float
    luck: float
    mistakes: tuple[Mistake, ...]


class Repeated(NamedTuple):
    """A try at one's own mistake."""

    at: str
    card: str
    outcome: Outcome


class Drilled(NamedTuple):
    """A try at a fresh puzzle."""

    at: str
    puzzle: str
    variant: str
    theme: str
    level: int
    outcome: Outcome


Entry = Played | Reviewed | Repeated | Drilled

_KINDS: dict[str, Any] = {
    "game": Played,
    "review": Reviewed,
    "repeat": Repeated,
    "puzzle": Drilled,
}
_NAMES = {kind: name for name, kind in _KINDS.items()}
_TYPES: dict[Any, tuple[type, ...]] = {
    Played: (str, str, str, str, str, str, int, bool, bool),
    Mistake: (str, str, str, str, str, float),
    Reviewed: (str, float, bool, float, float, tuple),
    Repeated: (str, str, str),
    Drilled: (str, str, str, str, int, str),
}
_TIME = re.compile(r"[1-8]\d{3}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d", re.ASCII)
_CHECKS: dict[str, Any] = {
    "at": lambda text: _TIME.fullmatch(text) and datetime.fromisoformat(text),
    "record": RECORD_NAME.fullmatch,  # it names a file, and may come from another machine
    "result": ("won", "lost", "abandoned").__contains__,
    "outcome": ("clean", "hinted", "failed").__contains__,
    **dict.fromkeys(("expected", "chance_lost", "luck", "cost"), math.isfinite),
}
_READERS = {
    kind: (
        itemgetter(*kind._fields),
        types,
        [it for it in _CHECKS.items() if it[0] in kind._fields],
    )
    for kind, types in _TYPES.items()
}
_decode = json.JSONDecoder().raw_decode


class NewerFormatError(LucieError):
    def __init__(self) -> None:
        super().__init__("that history was written by a newer Lucie; upgrade to open it")


def stamp(time: datetime) -> str:
    return time.isoformat(timespec="seconds")


def day_in(at: str) -> date:
    return date.fromisoformat(at[:10])


def instant(at: str) -> float:
    return datetime.fromisoformat(at).timestamp()


def line_of(entry: Entry, **more: str) -> bytes:
    fields = {"format": FORMAT, "kind": _NAMES[type(entry)], **entry._asdict(), **more}
    if isinstance(entry, Reviewed):
        fields["mistakes"] = [mistake._asdict() for mistake in entry.mistakes]
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def read_line(line: bytes) -> tuple[Entry, dict[str, Any]] | None:
    """The entry and all the line's fields; None if it is damaged."""
    try:
        fields, _ = _decode(line.decode().lstrip())
        if fields["format"] == FORMAT:
            if "mistakes" in fields:
                fields["mistakes"] = tuple(checked(Mistake, each) for each in fields["mistakes"])
            return checked(_KINDS[fields["kind"]], fields), fields
        is_newer = fields["format"] > FORMAT
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
    if is_newer:
        raise NewerFormatError
    return None


def checked(kind: Any, fields: dict[str, Any]) -> Any:
    values_in, types, checks = _READERS[kind]
    values = values_in(fields)
    if tuple(map(type, values)) != types:
        raise ValueError(f"not a {kind.__name__}")
    for name, is_sound in checks:
        if not is_sound(fields[name]):
            raise ValueError(f"no usable {name}")
    return kind._make(values)
