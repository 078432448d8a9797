"""Which line of a class list each student's work belongs on."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...storage.platforms import MOODLE
from .results import StudentMarks
from .rosters import ListedStudent, Roster
from .senders import name_key


class Pairing(NamedTuple):
    """A row of the gradebook: someone on the list, someone who handed in, or both."""

    entry: ListedStudent | None
    student: StudentMarks | None
    doubt: str = ""


def matched(
    students: Sequence[StudentMarks], roster: Roster | None, settled: Mapping[str, int]
) -> list[Pairing]:
    """In the list's order, then the work that is on no line. `settled` gives a player's row."""
    if roster is None:
        return [Pairing(None, student) for student in students]
    index = _Index(roster, settled)
    claims: defaultdict[ListedStudent, list[tuple[int, StudentMarks]]] = defaultdict(list)
    unplaced, doubts = [], dict[ListedStudent, str]()
    for student in students:
        strength, entries = index.lines_for(student)
        if len(entries) == 1 and strength:
            claims[entries[0]].append((strength, student))
            continue
        names = " or ".join(
            " ".join(filter(None, (it.name, it.id and f"({it.id})"))) for it in entries[:4]
        )
        unplaced.append(
            Pairing(None, student, f"this may be {names}" if entries else "not on the class list")
        )
        doubts |= dict.fromkeys(entries, f"the work of {student.player} may be this student's")
    lines = []
    for entry in roster.entries:
        strongest = max((strength for strength, _ in claims[entry]), default=0)
        owners = [student for strength, student in claims[entry] if strength == strongest]
        owner = owners[0] if len(owners) == 1 else None
        rivals = [student for _, student in claims[entry] if student is not owner]
        unplaced += [
            Pairing(None, it, f"this may be {entry.name}, as may other work") for it in rivals
        ]
        doubt = f"the work of {' or '.join(it.player for it in rivals)} may be this student's"
        lines.append(
            Pairing(
                entry,
                owner,
                doubt if rivals else "" if owner else doubts.get(entry, "nothing handed in"),
            )
        )
    return lines + unplaced


class _Index:
    def __init__(self, roster: Roster, settled: Mapping[str, int]) -> None:
        self._by: defaultdict[tuple[str, object], list[ListedStudent]] = defaultdict(list)
        rows = {entry.row: entry for entry in roster.entries}
        self._settled = {player: rows[row] for player, row in settled.items() if row in rows}
        for entry in roster.entries:
            keys = {("name", name_key(entry.name)), ("participant", entry.participant)}
            keys |= {("id", it.casefold()) for it in entry.ids}
            keys |= {("word", it) for it in name_key(entry.name)}
            for key in keys:
                self._by[key].append(entry)
            self._settled = dict.fromkeys(entry.aliases, entry) | self._settled

    def lines_for(self, student: StudentMarks) -> tuple[int, list[ListedStudent]]:
        """How good the evidence is, from 0 for a mere guess, and the lines that it points to."""
        if student.player in self._settled:
            return 3, [self._settled[student.player]]
        sender = student.sender
        by_id = []
        if sender and sender.platform:
            by_id = self._by[
                "participant" if sender.platform == MOODLE else "id", sender.source.casefold()
            ]
        names = [student.name, *([sender.name] if sender and sender.platform else [])]
        by_name = [*dict.fromkeys(it for name in names for it in self._by["name", name_key(name)])]
        if by_id and (not by_name or set(by_id) & set(by_name)):
            return 2, by_id
        if by_id or by_name:  # an id of one student and the name of another are a doubt
            return 1, by_id + by_name
        words = [set(self._by["word", word]) for word in name_key(student.name)]
        return 0, sorted(set.intersection(*words) or set.union(*words)) if words else []
