"""Whose work a file is. Two files are one student's only on good evidence."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from ...storage.platforms import (
    PathParts,
    Sender,
    numbered_in,
    platform_senders,
    stem_of,
    tidy_name,
)

_WORD = re.compile(r"[^\s_.-]+")


class Clues(NamedTuple):
    """A file's place, the name typed in it, the chapters that it holds, and its random id."""

    place: PathParts
    player: str
    chapters: frozenset[int]
    work: str = ""


@dataclass(eq=False)
class Student:
    """`files` are indexes. `notes` name any doubt about who she is."""

    name: str
    sender: Sender | None = None
    files: list[int] = field(default_factory=list)
    works: set[str] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)

    @property
    def source(self) -> str:
        """What tells her from a namesake."""
        return self.sender.source if self.sender else min(self.works, default="")[:6]


def name_key(name: str) -> tuple[str, ...]:
    """The same whatever the order of its words, their case or their accents."""
    plain = (it for it in unicodedata.normalize("NFKD", name) if not unicodedata.combining(it))
    return tuple(sorted(re.findall(r"\w+", re.sub("['’]", "", "".join(plain)).casefold())))


def students_of(files: Sequence[Clues]) -> list[Student]:
    """A stray file that nothing ties to a student is in none of them."""
    senders, doubted = _senders(files)
    sent: dict[Sender, Student] = {}
    for index, sender in enumerate(senders):
        if sender:
            _add(sent.setdefault(sender, Student(sender.name, sender)), index, files[index])
    for student in sent.values():
        typed = Counter(files[at].player for at in student.files if files[at].player)
        student.name = next((name for name, _ in typed.most_common(1)), student.name)
        if len({*map(name_key, typed)}) > 1:
            student.notes.append(f"one sender's files are signed {' and '.join(typed)}")
    students = _joined_across_folders([*sent.values()])
    loose = [at for at, sender in enumerate(senders) if not sender]
    stems = _names_in_stems(
        [files[at] for at in loose if files[at].chapters and not files[at].player]
    )
    named: defaultdict[str, list[Student]] = defaultdict(list)
    for student in students:
        named[student.name.casefold()].append(student)
    for index in sorted(loose, key=lambda at: not files[at].work):
        file = files[index]
        if name := file.player or stems.get(file, ""):
            namesakes = named[name.casefold()]
            if not (owner := _owner(file, namesakes)):
                namesakes.append(owner := Student(name))
                students.append(owner)
            _add(owner, index, file)
            owner.notes += filter(None, [doubted.get(index)])
    _note_shared_work(students)
    return students


def _add(student: Student, index: int, file: Clues) -> None:
    student.files.append(index)
    student.works |= {file.work} - {""}


def _owner(file: Clues, namesakes: list[Student]) -> Student | None:
    """Work with an id joins only the same work. A file with none joins a sole namesake."""
    if file.work:
        same = [it for it in namesakes if file.work in it.works]
        return next(
            iter(same or [it for it in namesakes if not it.works and not namesakes[1:]]), None
        )
    if len(namesakes) == 1:
        return namesakes[0]
    return next((it for it in namesakes if not it.sender and not it.works), None)


def _joined_across_folders(students: list[Student]) -> list[Student]:
    """The same work under the same name is one student's, whichever folders it lies in."""
    kept: list[Student] = []
    owners: dict[tuple[str, str], Student] = {}
    for student in students:
        keys = [(student.name.casefold(), work) for work in student.works]
        first = next((owners[key] for key in keys if key in owners), None)
        if first and not all(it.sender and it.sender.platform for it in (first, student)):
            first.files += student.files
            first.works |= student.works
            if student.sender and student.sender.platform:
                first.sender = student.sender
        else:
            kept.append(first := student)
        owners |= dict.fromkeys(keys, first)
    return kept


def _note_shared_work(students: list[Student]) -> None:
    holders: defaultdict[str, list[Student]] = defaultdict(list)
    for student in students:
        for work in student.works:
            holders[work].append(student)
    for group in (it for it in holders.values() if it[1:]):
        for student in group:
            other = next(it for it in group if it is not student)
            student.notes.append(f"the same work was also handed in as {other.name}")


def _senders(files: Sequence[Clues]) -> tuple[list[Sender | None], dict[int, str]]:
    """Each file's sender; and a note for each whose platform's is not believed."""
    found = platform_senders([file.place for file in files])
    held: defaultdict[Sender | None, list[Clues]] = defaultdict(list)
    for file, sender in zip(files, found, strict=True):
        held[sender].append(file)
    mixed = {sender for sender, its in held.items() if sender and not _is_one_name(its)}
    doubted = {
        index: f"a file with another name in it came from the same sender, {sender.name}"
        for index, sender in enumerate(found)
        if sender and sender in mixed
    }
    shared, numbered = _shared_folders(files, found), _numbered(files)
    senders = [
        None if sender in mixed else sender or numbered.get(file) or _by_folder(file.place, shared)
        for file, sender in zip(files, found, strict=True)
    ]
    return senders, doubted


def _is_one_name(files: list[Clues]) -> bool:
    """As "Ada" and "lee, ada" may be; or whatever the names, if it is all the same work."""
    names = sorted(({*name_key(file.player)} for file in files if file.player), key=len)
    works = {file.work for file in files if file.player}
    return all(name <= names[-1] for name in names) or (len(works) == 1 and "" not in works)


def _numbered(files: Sequence[Clues]) -> dict[Clues, Sender]:
    """A name and a number may be a course and a year, so the files must bear it out."""
    sent: defaultdict[Sender, list[Clues]] = defaultdict(list)
    for file in files:
        if sender := numbered_in(file.place):
            sent[sender].append(file)
    uses = Counter(sender.source for sender in sent)
    own = (by for by, held in sent.items() if uses[by.source] == 1 and not _is_by_several(held))
    return {file: sender for sender in own for file in sent[sender]}


def _by_folder(place: PathParts, shared: set[PathParts]) -> Sender | None:
    for depth in range(1, len(place)):
        if place[:depth] not in shared:
            return Sender(tidy_name(place[depth - 1]), "/".join(place[:depth]))
    return None


def _shared_folders(files: Sequence[Clues], senders: list[Sender | None]) -> set[PathParts]:
    """The folders that hold the work of more than one student."""
    inside: defaultdict[PathParts, list[Clues]] = defaultdict(list)
    sending: defaultdict[PathParts, set[Sender | None]] = defaultdict(set)
    for file, sender in zip(files, senders, strict=True):
        for depth in range(1, len(file.place)):
            inside[file.place[:depth]].append(file._replace(place=file.place[depth:]))
            sending[file.place[:depth]].add(sender)
    shared = {
        it for it, held in inside.items() if len(sending[it] - {None}) > 1 or _is_shared(held)
    }
    # A lone file is more likely to be named for its student than its folder is.
    if len(files) == 1 and not files[0].player:
        return set(inside)
    return shared | {folder[:depth] for folder in shared for depth in range(1, len(folder))}


def _is_shared(held: list[Clues]) -> bool:
    folders = {file.place[0] for file in held if len(file.place) > 1 and file.chapters}
    return len(folders) > 1 or _is_by_several(held)


def _is_by_several(held: list[Clues]) -> bool:
    if len({file.player.casefold() for file in held if file.player}) > 1:
        return True
    if len({file.work for file in held} - {""}) > 1:
        return True
    stems: defaultdict[int, set[str]] = defaultdict(set)
    for file in held:
        for chapter in () if file.player else file.chapters:
            stems[chapter].add(stem_of(file.place[-1]).casefold())
    # One student's versions are named like "lock" and "lock final".
    pairs = (pair for names in stems.values() for pair in combinations(sorted(names), 2))
    return any(not later.startswith(earlier) for earlier, later in pairs)


def _names_in_stems(files: list[Clues]) -> dict[Clues, str]:
    """Files named ada-lock and bob-lock are Ada's and Bob's, where there are several puzzles."""
    names = {file: stem_of(file.place[-1]) for file in files}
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
