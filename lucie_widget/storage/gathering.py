"""Gather handed-in files from files, folders and zips. A zip is read in memory, never extracted."""

from __future__ import annotations

import glob
import io
import os
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ..formats.names import file_name
from ..formats.record.records import loads_all
from ..formats.text import limits
from ..model.errors import LucieError, ParseError, cause_of
from ..model.game import Game

_SYSTEM_NAMES = {".ipynb_checkpoints", "__macosx", ".git", ".ds_store", "thumbs.db", "desktop.ini"}
_KINDS = {
    "a notebook": ".ipynb",
    "a web page": ".html .htm",
    "a picture": ".png .jpg .jpeg .gif .heic .webp .svg",
    "a PDF": ".pdf",
    "a word processor's document": ".doc .docx .odt .rtf .pages",
    "a spreadsheet": ".xls .xlsx .ods .numbers",
    "a Python program": ".py",
    "an archive that cannot be opened here": ".7z .rar .gz .tar .tgz",
}
_KIND_OF = {ending: kind for kind, endings in _KINDS.items() for ending in endings.split()}
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)
_LARGEST_ZIP = limits.MAX_UNZIPPED_BYTES + 10_000_000  # with room for its own list of names
_ENTRIES_A_FILE = 4  # itself, its folder, and macOS's shadows of both
_DEEPEST_ZIP = 2  # a student's zip inside the platform's


@dataclass(frozen=True)
class Arrival:
    """One file. `place` is its path below the folder or zip that it came in."""

    name: str
    place: tuple[str, ...]
    read: Callable[[], bytes]

    def games(self) -> list[Game]:
        """Raises `LucieError`, which says what the file is if it is no record."""
        if kind := _KIND_OF.get(_ending(self.name)):
            raise LucieError(f"this is {kind}, not a Lucie record")
        try:
            data = self.read()
        except OSError as error:
            raise LucieError(cause_of(error)) from None
        if not data.strip():
            raise LucieError("this file is empty")
        try:
            return loads_all(data)
        except ParseError as error:
            if b'"nbformat"' in data:
                raise LucieError("this is a notebook, not a Lucie record") from None
            if ".lucie" not in self.place[-1].lower():
                raise LucieError(f"this is not a Lucie record ({error})") from None
            raise


@dataclass
class Gathered:
    """`passed_over` names what systems leave about, such as checkpoints."""

    files: list[Arrival] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    paths: set[Path] = field(default_factory=set)  # those that are not to be gathered again

    def add_upload(self, name: str, data: bytes) -> None:
        """A file or a zip that is already in memory. A bad zip raises `LucieError`."""
        self._add_given(name, (name,), lambda limit: data[:limit])

    def add_path(self, given: str | os.PathLike[str]) -> None:
        """A file, a zip, a folder, or a pattern, which Windows leaves for the program to expand."""
        name = file_name(given)
        path = Path(name).expanduser()
        if not os.path.lexists(path) and (matches := sorted(glob.glob(name))):  # noqa: PTH207 - any root
            for match in matches:
                self.add_path(match)
        elif path.is_dir():
            self._add_folder(path)
        elif path not in self.paths:
            self.paths.add(path)
            if _is_systems(path.parts[-2:]):
                self.passed_over.append(str(path))
            else:
                self._add_given(str(path), path.parts[-2:], partial(_read_file, path))

    def _add_given(self, name: str, place: tuple[str, ...], read: Callable[[int], bytes]) -> None:
        if _ending(name) != ".zip":
            self._add(name, place, read)
            return
        try:
            self._add_zip(name, (), read(_LARGEST_ZIP + 1), _Allowance(), 1)
        except LucieError as error:
            raise LucieError(f"{name}: {error}") from None

    def _add_folder(self, folder: Path) -> None:
        found = sorted(folder.rglob("*"))
        if not any(path.is_file() for path in found):
            self._refuse(str(folder), (folder.name,), "this folder holds no files")
        for path in found:
            if path.is_dir() or path in self.paths:
                continue
            self.paths.add(path)
            place = path.relative_to(folder).parts
            if _is_systems(place):
                self.passed_over.append(str(path))
            elif path.is_file():
                self._add(str(path), place, partial(_read_file, path))
            else:
                self._refuse(str(path), place, "this is a broken link, or no ordinary file")

    def _add(
        self,
        name: str,
        place: tuple[str, ...],
        read: Callable[[int], bytes],
        allowance: _Allowance | None = None,
        depth: int = 0,
    ) -> None:
        place = tuple(map(_tidy, place))
        if _ending(name) != ".zip":
            self.files.append(Arrival(_tidy(name), place, partial(read, limits.MAX_BYTES + 1)))
        elif depth == _DEEPEST_ZIP:
            self._refuse(name, place, "this zip lies too deep inside others to be opened")
        else:
            try:
                inside = (*place[:-1], place[-1][: -len(".zip")])
                data = read(_LARGEST_ZIP + 1)
                self._add_zip(name, inside, data, allowance or _Allowance(), depth + 1)
            except (LucieError, OSError) as error:
                self._refuse(name, place, cause_of(error))

    def _add_zip(
        self, name: str, place: tuple[str, ...], data: bytes, allowance: _Allowance, depth: int
    ) -> None:
        archive = _opened(data)
        members = [(_parts(info), info) for info in archive.infolist()]
        members = [(parts, info) for parts, info in members if parts]
        allowance.take([info for parts, info in members if not _is_systems(parts)])
        if not members:
            raise LucieError("this zip holds no files")
        for parts, info in sorted(members, key=lambda member: member[0]):
            inner = "/".join([name, *parts])
            if _is_systems(parts):
                self.passed_over.append(inner)
            else:
                read = partial(_read_member, archive, info)
                self._add(inner, (*place, *parts), read, allowance, depth)

    def _refuse(self, name: str, place: tuple[str, ...], problem: str) -> None:
        def read() -> bytes:
            raise LucieError(problem)

        self.files.append(Arrival(_tidy(name), place, read))


def gather(paths: Iterable[str | os.PathLike[str]]) -> Gathered:
    gathered = Gathered()
    for path in paths:
        gathered.add_path(path)
    return gathered


@dataclass
class _Allowance:
    """What a zip and those inside it may still hold."""

    files: int = limits.MAX_ZIPPED_FILES
    size: int = limits.MAX_UNZIPPED_BYTES

    def take(self, members: list[zipfile.ZipInfo]) -> None:
        size = sum(max(info.file_size, info.compress_size) for info in members)
        if len(members) > self.files:
            raise LucieError(limits.TOO_MANY_ZIPPED)
        if size > self.size:
            raise LucieError(limits.TOO_LARGE_UNZIPPED)
        self.files, self.size = self.files - len(members), self.size - size


def _opened(data: bytes) -> zipfile.ZipFile:
    if len(data) > _LARGEST_ZIP:
        raise LucieError(limits.TOO_LARGE_UNZIPPED)
    # Counted first, since listing a million entries takes seconds.
    if data.count(b"PK\x01\x02") > _ENTRIES_A_FILE * limits.MAX_ZIPPED_FILES:
        raise LucieError(limits.TOO_MANY_ZIPPED)
    try:
        return zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_FAULTS:
        raise LucieError("this zip is damaged or cut short; download it again") from None


def _parts(info: zipfile.ZipInfo) -> tuple[str, ...]:
    """A member's path; nothing for a folder."""
    name = info.filename
    if not info.flag_bits & 0x800:  # macOS writes UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    name = name.replace("\\", "/")
    return () if name.endswith("/") else tuple(part for part in name.split("/") if part.strip("."))


def _read_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo, limit: int) -> bytes:
    if info.flag_bits & 1:
        raise LucieError("this file is locked with a password")
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # Python unpacks the other methods with no bound on memory.
        raise LucieError("this file is packed by an unusual method; unpack the zip first")
    try:
        with archive.open(info) as member:
            return member.read(min(limit, info.file_size + 1))
    except (*_ZIP_FAULTS, OverflowError):
        raise LucieError("this file is damaged inside its zip") from None


def _read_file(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        return file.read(limit)


def _is_systems(parts: tuple[str, ...]) -> bool:
    return any(
        part.lower() in _SYSTEM_NAMES or part.startswith(("._", ".lucie-")) for part in parts
    )


def _ending(name: str) -> str:
    return "." + name.rpartition(".")[2].lower()


def _tidy(name: str) -> str:
    """Composed as people type it, and without the bytes that no encoding explains."""
    return unicodedata.normalize("NFC", name.encode(errors="replace").decode())
