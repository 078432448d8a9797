"""Whose work a file is: by the name inside it, and by where a learning platform put it."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

Place = tuple[str, ...]

_PLATFORMS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_",  # Moodle
        r"(?P<id>\d+)-\d+ ?- ?(?P<name>.+?) ?- ",  # Brightspace
        r".+_(?P<name>(?P<id>[^_]+))_attempt_\d{4}-\d\d-\d\d",  # Blackboard
        r"(?P<name>[^\d_]+)_(?:late_)?(?P<id>\d+)_\d{3,}_",  # Canvas
    )
]
# Any other name and number. It may be a course and a year, so the files must bear it out.
_NUMBERED = [
    re.compile(r"(?P<id>\d{3,})[_ -]+(?P<name>[^\d_]+?)(?:_| - |$)"),
    re.compile(r"(?P<name>[^\d_]+?)[_ -]+(?P<id>\d{3,})(?:_| - )"),
]
_ENDINGS = re.compile(r"(?: ?\(\d+\)|[ -]+copy(?: \d+)?|\.lucie|\.txt)+$", re.IGNORECASE)
_WORD = re.compile(r"[^\s_.-]+")


class Clues(NamedTuple):
    """A file's place, the name typed in it, and the chapters that it holds."""

    place: Place
    player: str
    chapters: frozenset[int]


class Student(NamedTuple):
    """`source` is a platform's number or a folder. It tells two students of one name apart."""

    name: str
    source: str = ""


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())


def students_of(files: Sequence[Clues]) -> list[Student | None]:
    """Each file's student; None for a stray file that nothing ties to one."""
    shared = _shared_folders(files)
    numbered = _numbered(files)
    senders = [
        _named_in(file.place, _PLATFORMS) or numbered.get(file) or _by_folder(file.place, shared)
        for file in files
    ]
    typed: defaultdict[Student, Counter[str]] = defaultdict(Counter)
    for file, sender in zip(files, senders, strict=True):
        if sender and file.player:
            typed[sender][file.player] += 1
    loose = [file for file, by in zip(files, senders, strict=True) if not by and not file.player]
    from_stems = _names_in_stems([file for file in loose if file.chapters])
    found: list[Student | None] = []
    for file, sender in zip(files, senders, strict=True):
        if sender:  # one sender is one student, however the name was typed each time
            (name, _), *_ = typed[sender].most_common(1) or [(sender.name, 0)]
            found.append(Student(name, sender.source))
        else:
            name = file.player or from_stems.get(file, "")
            found.append(Student(name) if name else None)
    return _joined(found)


def _joined(found: list[Student | None]) -> list[Student | None]:
    """One spelling for each student. A loose file joins the only sender of its name."""
    by_name: defaultdict[str, dict[str, Student]] = defaultdict(dict)
    for student in filter(None, found):
        by_name[student.name.casefold()].setdefault(student.source, student)

    def chosen(student: Student) -> Student:
        namesakes = by_name[student.name.casefold()]
        if not student.source and len(namesakes) == 2:
            return next(other for other in namesakes.values() if other.source)
        return namesakes[student.source]

    return [student and chosen(student) for student in found]


def _numbered(files: Sequence[Clues]) -> dict[Clues, Student]:
    sent: defaultdict[Student, list[Clues]] = defaultdict(list)
    for file in files:
        if sender := _named_in(file.place, _NUMBERED):
            sent[sender].append(file)
    uses = Counter(sender.source for sender in sent)
    own = (by for by, held in sent.items() if uses[by.source] == 1 and not _is_by_several(held))
    return {file: sender for sender in own for file in sent[sender]}


def _named_in(place: Place, patterns: list[re.Pattern[str]]) -> Student | None:
    for part in place:
        for pattern in patterns:
            if found := pattern.match(_stem(part)):
                return Student(tidy_name(found["name"]), found["id"])
    return None


def _by_folder(place: Place, shared: set[Place]) -> Student | None:
    for depth in range(1, len(place)):
        if place[:depth] not in shared:
            return Student(tidy_name(place[depth - 1]), "/".join(place[:depth]))
    return None


def _shared_folders(files: Sequence[Clues]) -> set[Place]:
    """The folders that hold the work of more than one student."""
    inside: defaultdict[Place, list[Clues]] = defaultdict(list)
    for file in files:
        for depth in range(1, len(file.place)):
            inside[file.place[:depth]].append(file._replace(place=file.place[depth:]))
    shared = {folder for folder, held in inside.items() if _is_shared(held)}
    # A lone file is more likely to be named for its student than its folder is.
    if len(files) == 1 and not files[0].player:
        return set(inside)
    return shared | {folder[:depth] for folder in shared for depth in range(1, len(folder))}


def _is_shared(held: list[Clues]) -> bool:
    folders = {file.place[0] for file in held if len(file.place) > 1 and file.chapters}
    senders = {_named_in(file.place, _PLATFORMS) for file in held} - {None}
    return len(folders) > 1 or len(senders) > 1 or _is_by_several(held)


def _is_by_several(held: list[Clues]) -> bool:
    if len({file.player.casefold() for file in held if file.player}) > 1:
        return True
    stems: defaultdict[int, set[str]] = defaultdict(set)
    for file in held:
        for chapter in () if file.player else file.chapters:
            stems[chapter].add(_stem(file.place[-1]).casefold())
    # One student's versions are named like "lock" and "lock final".
    pairs = (pair for names in stems.values() for pair in combinations(sorted(names), 2))
    return any(not later.startswith(earlier) for earlier, later in pairs)


def _names_in_stems(files: list[Clues]) -> dict[Clues, str]:
    """Files named ada-lock and bob-lock are Ada's and Bob's, where there are several puzzles."""
    names = {file: _stem(file.place[-1]) for file in files}
    groups: defaultdict[frozenset[int], list[Clues]] = defaultdict(list)
    for file in files:
        groups[file.chapters].append(file)
    for group in groups.values() if len(groups) > 1 else ():
        words = {file: _WORD.findall(names[file]) for file in group}
        common = set.intersection(*map(set, words.values()))
        for file in group:
            own = " ".join(word for word in words[file] if word not in common)
            if own and not own.isdecimal():
                names[file] = own
    return names


def _stem(name: str) -> str:
    return tidy_name(_ENDINGS.sub("", name[:255])) or name
