"""Zips in memory: read within their limits, or written."""

from __future__ import annotations

import io
import struct
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass

from ..model.errors import LucieError
from .text import limits

_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError)
LARGEST_ZIP = limits.MAX_UNZIPPED_BYTES + 10_000_000  # with room for its own list of names
_ENTRIES_A_FILE = 4  # itself, its folder, and macOS's shadows of both


@dataclass
class Allowance:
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


def opened(data: bytes) -> zipfile.ZipFile:
    if len(data) > LARGEST_ZIP:
        raise LucieError(limits.TOO_LARGE_UNZIPPED)
    # Counted first, since listing a million entries takes seconds.
    if data.count(b"PK\x01\x02") > _ENTRIES_A_FILE * limits.MAX_ZIPPED_FILES:
        raise LucieError(limits.TOO_MANY_ZIPPED)
    try:
        return zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_FAULTS:
        raise LucieError("this zip is damaged or cut short; download it again") from None


def path_of(info: zipfile.ZipInfo) -> tuple[str, ...]:
    """A member's path; nothing for a folder."""
    name = info.filename
    if true_name := _unicode_path(info.extra):
        name = true_name
    elif not info.flag_bits & 0x800:  # macOS writes UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    name = name.replace("\\", "/")
    return () if name.endswith("/") else tuple(part for part in name.split("/") if part.strip("."))


def _unicode_path(extra: bytes) -> str:
    """Windows tools write a name in a local code page, and the true one in this field."""
    while len(extra) >= 4:
        kind, size = struct.unpack("<HH", extra[:4])
        if kind == 0x7075:
            return extra[9 : 4 + size].decode(errors="replace")  # after a version and a checksum
        extra = extra[4 + size :]
    return ""


def read_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo, limit: int) -> bytes:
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


def zipped(files: dict[str, bytes]) -> bytes:
    """With no dates in it, so that the same files give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return packed.getvalue()
