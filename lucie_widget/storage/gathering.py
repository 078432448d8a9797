"""Gather handed-in files from files, folders and zips. A zip is read in memory, never extracted."""

from __future__ import annotations

import glob
import os
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ..formats import zips
from ..formats.file_names import FilePath, file_name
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
_DEEPEST_ZIP = 2  # a student's zip inside the platform's


@dataclass(frozen=True)
class Submission:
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

    files: list[Submission] = field(default_factory=list)
    passed_over: list[str] = field(default_factory=list)
    most_bytes: int = limits.MAX_BYTES  # one more than this is read of a file
    paths: set[Path] = field(default_factory=set)  # those that are not to be gathered again

    def add_upload(self, name: str, data: bytes) -> None:
        """A file or a zip that is already in memory. A bad zip raises `LucieError`.

        If it came in a folder, `name` is its path, starting with that folder.
        """
        parts = tuple(name.split("/"))
        if _is_systems(parts):
            self.passed_over.append(name)
        elif len(parts) > 1:
            self._add(name, parts[1:], lambda limit: data[:limit])
        else:
            self._add_given(name, parts, lambda limit: data[:limit])

    def add_path(self, given: FilePath) -> None:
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
            self._add_zip(name, (), read(zips.LARGEST_ZIP + 1), zips.Allowance(), 1)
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
        allowance: zips.Allowance | None = None,
        depth: int = 0,
    ) -> None:
        place = tuple(map(_tidy, place))
        if _ending(name) != ".zip":
            self.files.append(Submission(_tidy(name), place, partial(read, self.most_bytes + 1)))
        elif depth == _DEEPEST_ZIP:
            self._refuse(name, place, "this zip lies too deep inside others to be opened")
        else:
            try:
                inside = (*place[:-1], place[-1][: -len(".zip")])
                data = read(zips.LARGEST_ZIP + 1)
                self._add_zip(name, inside, data, allowance or zips.Allowance(), depth + 1)
            except (LucieError, OSError) as error:
                self._refuse(name, place, cause_of(error))

    def _add_zip(
        self, name: str, place: tuple[str, ...], data: bytes, allowance: zips.Allowance, depth: int
    ) -> None:
        archive = zips.opened(data)
        members = [(zips.path_of(info), info) for info in archive.infolist()]
        members = [(parts, info) for parts, info in members if parts]
        allowance.take([info for parts, info in members if not _is_systems(parts)])
        if not members:
            raise LucieError("this zip holds no files")
        for parts, info in sorted(members, key=lambda member: member[0]):
            inner = "/".join([name, *parts])
            if _is_systems(parts) or parts == ("index.html",):  # Brightspace's list of the files
                self.passed_over.append(inner)
            else:
                read = partial(zips.read_member, archive, info)
                self._add(inner, (*place, *parts), read, allowance, depth)

    def _refuse(self, name: str, place: tuple[str, ...], problem: str) -> None:
        def read() -> bytes:
            raise LucieError(problem)

        self.files.append(Submission(_tidy(name), place, read))


def gather(paths: Iterable[FilePath], most_bytes: int = limits.MAX_BYTES) -> Gathered:
    gathered = Gathered(most_bytes=most_bytes)
    for path in paths:
        gathered.add_path(path)
    return gathered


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
