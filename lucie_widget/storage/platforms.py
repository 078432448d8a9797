"""How learning platforms name what a class hands in."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

PathParts = tuple[str, ...]

MOODLE, BLACKBOARD = "Moodle", "Blackboard"
_NO_YEAR = r"(?!(?:19|20)\d\d\b|(?:19|20)\d\d_)"
_ATTEMPT = r"_attempt_\d{4}(?:-\d\d){2,5}"
_PATTERNS = {
    platform: re.compile(pattern, re.IGNORECASE)
    for platform, pattern in {
        MOODLE: r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_",
        "Brightspace": rf"(?P<id>\d+)-{_NO_YEAR}\d{{3,}} ?- ?(?P<name>\D.*?) ?- ",
        BLACKBOARD: rf"(?P<name>(?P<id>.+_.+?)){_ATTEMPT}",  # with the title, at first
        "Canvas": rf"(?P<name>[^\d_]+)_(?:late_)?(?P<id>\d+)_{_NO_YEAR}\d{{3,}}_",
    }.items()
}
_NUMBERED = [
    re.compile(r"(?P<id>\d{3,})[_ -]+(?P<name>[^\d_]+?)(?:_| - |$)"),
    re.compile(r"(?P<name>[^\d_]+?)[_ -]+(?P<id>\d{3,})(?:_| - )"),
]
_RECEIPT = re.compile(rf".+{_ATTEMPT}\.txt", re.IGNORECASE)
_ENDINGS = re.compile(r"(?: ?\(\d+\)|[ -]+copy(?: \d+)?|\.lucie|\.txt)+$", re.IGNORECASE)


class Sender(NamedTuple):
    """`source` is a `platform`'s id for a student; or with no platform, a folder or a number."""

    name: str
    source: str
    platform: str = ""


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def stem_of(name: str) -> str:
    return tidy_name(_ENDINGS.sub("", name[:255])) or name


def is_receipt(place: PathParts) -> bool:
    """Blackboard adds one for each student. It names her, and holds no work."""
    return bool(_RECEIPT.fullmatch(place[-1][:255]))


def platform_senders(places: Sequence[PathParts]) -> list[Sender | None]:
    found = [*map(_sender_in, places)]
    # A username may hold underscores, so the title is what all of Blackboard's files begin with.
    titled = (it.source.split("_")[:-1] for it in found if it and it.platform == BLACKBOARD)
    shared = takewhile(lambda words: len({*words}) == 1, zip(*titled, strict=False))
    title = "".join(f"{words[0]}_" for words in shared)

    def untitled(sender: Sender) -> Sender:
        return Sender(user := sender.source.removeprefix(title), user, BLACKBOARD)

    return [untitled(it) if it and it.platform == BLACKBOARD else it for it in found]


def numbered_in(place: PathParts) -> Sender | None:
    """Any other name and number."""
    matches = (pattern.match(stem_of(part)) for part in place for pattern in _NUMBERED)
    return next((Sender(tidy_name(it["name"]), it["id"]) for it in matches if it), None)


def moodle_feedback_path(place: PathParts, name: str) -> str | None:
    """Its bulk upload wants a student's feedback named as it named her work."""
    for part in place:
        if found := _PATTERNS[MOODLE].match(part):
            return f"{found[0]}file_{name}" if part == place[-1] else f"{part}/{name}"
    return None


def _sender_in(place: PathParts) -> Sender | None:
    for part in place:
        for platform, pattern in _PATTERNS.items():
            if found := pattern.match(stem_of(part)):
                return Sender(tidy_name(found["name"]), found["id"], platform)
    return None
