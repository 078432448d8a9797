"""A class list, as a platform exports it or a teacher types it."""

from __future__ import annotations

import csv
import io
import re
from dataclasses import dataclass
from typing import NamedTuple

from ...formats import workbooks
from ...formats.text.decoding import decode
from ...formats.text.limits import MAX_BYTES
from ...model.errors import LucieError
from ...storage.platforms import tidy_name
from .senders import name_key

MOST_STUDENTS = 5_000
_ROWS_BEFORE_A_HEADING = 10
# Headings, in lower case and with no spaces. Of several ids the first is shown.
_WHOLE = ("fullname", "studentname", "student", "name", "pupil", "player")
_FIRST = ("firstname", "givenname", "forename", "first", "prenom", "vorname")
_LAST = ("lastname", "surname", "familyname", "last", "nom", "nachname")
_IDS = (
    *("id", "studentid", "idnumber", "studentnumber", "orgdefinedid", "userid", "sisuserid"),
    *("username", "sisloginid", "identifier", "emailaddress", "email"),
)
_ALIAS = "handedinas"
_NO_STUDENT = {("points", "possible"), ("student", "test")}  # Canvas adds both


class ListedStudent(NamedTuple):
    """`participant` is her number in one Moodle assignment, and `row` her place in the file."""

    name: str
    ids: tuple[str, ...]
    participant: str
    aliases: tuple[str, ...]
    row: int

    @property
    def id(self) -> str:
        return self.ids[0] if self.ids else ""


@dataclass(frozen=True)
class Roster:
    """`rows` are the file's own, and `heading` is the place among them of its heading, if any."""

    entries: list[ListedStudent]
    rows: list[list[str]]
    heading: int | None
    delimiter: str


def read_roster(data: bytes, name: str) -> Roster:
    try:
        return _read(data)
    except (LucieError, csv.Error) as error:
        raise LucieError(f"{name} cannot be read as a class list: {error}") from None


def _read(data: bytes) -> Roster:
    if len(data) > MAX_BYTES:
        raise LucieError("it is too large")
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise LucieError("it is in Excel's old format; save it as .xlsx")
    delimiter = ","
    if data.startswith(b"PK"):
        rows = workbooks.first_sheet(data, 2 * MOST_STUDENTS + 1)
    else:
        rows, delimiter = _csv_rows(decode(data))
    if len(rows) > 2 * MOST_STUDENTS:
        raise LucieError(f"a class list has at most {MOST_STUDENTS:,} students")
    headings = (at for at, row in enumerate(rows[:_ROWS_BEFORE_A_HEADING]) if _is_heading(row))
    heading = next(headings, None)
    columns = [*map(_plain, rows[heading])] if heading is not None else []
    entries = []
    for at, row in enumerate(rows):
        if (heading is None or at > heading) and re.search(r"\w", "".join(row)):
            cells = [*map(tidy_name, row)]
            entry = _entry(at, cells, columns) if columns else _typed_entry(at, cells)
            if not entry.name and not entry.ids and columns:
                continue  # a platform's row about its own columns
            if not entry.name:
                raise LucieError(f"row {at + 1} has no name")
            if name_key(entry.name) not in _NO_STUDENT and [*map(_plain, row)] != columns:
                entries.append(entry)
    if not entries:
        raise LucieError("it names nobody")
    return Roster(entries, rows, heading, delimiter)


def _csv_rows(text: str) -> tuple[list[list[str]], str]:
    """A name may hold a comma, so a tab or a semicolon between cells counts first."""
    text = re.sub(r"\Asep=.\n", "", text)
    unquoted = re.sub(r'"[^"]*"', "", text).splitlines()
    lines = [line for line in unquoted if line.strip()]
    delimiter = next(
        (it for it in "\t;|" if 2 * sum(it in line for line in lines) > len(lines)), ","
    )
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=False)
    rows = [*reader]
    if unclosed := next((at for at, row in enumerate(rows, 1) if "".join(row).count("\n") > 2), 0):
        raise LucieError(f"row {unclosed} opens a quotation mark that is never closed")
    return rows, delimiter


def _plain(heading: str) -> str:
    return "".join(
        letter
        for word in heading.split()
        for letter in "".join(name_key(word.replace("_", "").replace("-", "")))
    )


def _is_heading(row: list[str]) -> bool:
    columns = {*map(_plain, row)}
    return (
        not columns.isdisjoint(_WHOLE + _LAST[:3] + _FIRST[:3])
        or len(columns & {*_FIRST, *_LAST}) > 1
    )


def _entry(at: int, cells: list[str], columns: list[str]) -> ListedStudent:
    row = {column: cell for column, cell in reversed([*zip(columns, cells, strict=False)]) if cell}

    def first(headings: tuple[str, ...]) -> str:
        return next((row[it] for it in headings if it in row), "")

    given, family = first(_FIRST), first(_LAST)
    name = first(_WHOLE)
    if given or family:  # "Name" beside one of them is the other
        name = (
            f"{given or name} {family or name}".strip()
            if not (given and family)
            else f"{given} {family}"
        )
    elif len(cells) > len(columns) and columns[-1] in _WHOLE:  # "Lee, Ada", with no quotes
        name = ", ".join(filter(None, cells[len(columns) - 1 :]))
    elif any(cells[len(columns) :]):
        raise LucieError(
            f"row {at + 1} has more cells than the heading; put a name with a comma in quotes"
        )
    ids = tuple(row[it].removeprefix("#").removesuffix(".0") for it in _IDS if it in row)
    participant = re.sub(r"\D", "", row.get("identifier", ""))
    aliases = tuple(filter(None, map(str.strip, row.get(_ALIAS, "").split(";"))))
    return ListedStudent(name, ids, participant, aliases, at)


def _typed_entry(at: int, cells: list[str]) -> ListedStudent:
    """With no heading, a cell with a digit or an @ is an id, and the rest are the name."""
    ids = tuple(cell for cell in cells if re.search(r"[\d@]", cell) and " " not in cell)
    return ListedStudent(
        " ".join(cell for cell in cells if cell and cell not in ids), ids, "", (), at
    )
