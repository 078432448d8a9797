"""A history as one file: the log's lines, each game's with its record, then the other files."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress

from ...analysis.work import Work
from ...model.errors import LucieError
from ...storage.store import Store
from .entries import FORMAT, Entry, NewerFormatError, Played, line_of, read_line
from .journal import Journal
from .other_files import FILE_NAME, add_file, files_in

MAX_BYTES = 200_000_000
_HEADER = {"format": FORMAT, "kind": "lucie-history"}

_WITH_FILES = 2  # the format of an export that holds other files
Item = tuple[Entry | str, str]  # an entry and any record, or a name and its file


def items_of(journal: Journal) -> Iterator[Item]:
    for entry in sorted(journal.ledger().entries, key=line_of):
        data = journal.store.read(entry.record) if isinstance(entry, Played) else None
        yield entry, (data or b"").decode(errors="replace")
    yield from files_in(journal.store)


def exporting(journal: Journal) -> Work[str]:
    lines, header = [], dict(_HEADER)
    for entry, text in items_of(journal):
        if isinstance(entry, str):
            header["format"] = _WITH_FILES
            lines.append(json.dumps({"kind": "file", "name": entry, "text": text}) + "\n")
        else:
            lines.append((line_of(entry, text=text) if text else line_of(entry)).decode())
        yield
    return json.dumps(header | {"lines": len(lines)}) + "\n" + "".join(lines)


def is_export(data: bytes) -> bool:
    return _header(data) is not None


def reading(data: bytes, name: str) -> Work[list[Item]]:
    """All of an export, or an error."""
    if len(data) > MAX_BYTES:
        raise LucieError(f"{name} is too large: a history holds at most {MAX_BYTES // 10**6} MB")
    header = _header(data)
    if header is None:
        raise LucieError(f"{name} is not an exported history")
    if header.get("format") not in (FORMAT, _WITH_FILES):
        raise NewerFormatError
    items: list[Item] = []
    for number, line in enumerate(data.splitlines()[1:], 2):
        if line.strip():
            found = read_line(line) or _read_file(line)
            if not found or not isinstance(text := found[1].get("text", ""), str):
                raise LucieError(f"{name}, line {number}, is damaged; export it again")
            items.append((found[0], text))
        yield
    if len(items) != header.get("lines"):
        raise LucieError(f"{name} is not whole; export it again")
    return items


def merging(journal: Journal, items: Iterable[Item]) -> Work[int]:
    """Returns how many games are new. Cut short, it can be run again."""
    ledger = journal.ledger()
    new: dict[Entry, None] = {}
    for entry, text in items:
        if isinstance(entry, str):
            add_file(journal.store, entry, text.encode(errors="replace"))
            continue
        if isinstance(entry, Played) and text:
            _keep(journal.store, entry.record, text.encode(errors="replace"))
        if entry not in ledger.entries:
            new[entry] = None
        yield
    games = {it.game for it in new if isinstance(it, Played) and not ledger.counted(it.game)}
    if new:
        journal.log(*new)
    return len(games)


def _read_file(line: bytes) -> tuple[str, dict[str, object]] | None:
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        fields = json.loads(line)
        if fields["kind"] == "file" and FILE_NAME.fullmatch(fields["name"]):
            return fields["name"], fields
    return None


def _keep(store: Store, name: str, data: bytes) -> None:
    """Records of one name differ only in their time. Either order of merging keeps the same."""
    known = store.read(name)
    if not known or (data < known and len(data) == len(known)):
        store.write(name, data, known)


def _header(data: bytes) -> dict[str, object] | None:
    with suppress(ValueError):
        header = json.loads(data[:200].partition(b"\n")[0].decode("utf-8-sig"))
        if isinstance(header, dict) and header.get("kind") == _HEADER["kind"]:
            return header
    return None
