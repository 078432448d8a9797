"""Write files so that a crash or a full disk never leaves half of one."""

from __future__ import annotations

import os
import re
import secrets
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..formats.file_names import FilePath, file_name

_IS_WINDOWS = os.name == "nt"
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4)  # seconds
_TEMPORARY = re.compile(r"\.lucie-[0-9a-f]{16}\.tmp")
_STALE_SECONDS = 24 * 3600
_swept: dict[Path, float] = {}  # each folder written to, and when it was last cleared


def write_atomically(path: FilePath, text: str | bytes) -> None:
    """Replace a file's contents with `text` in UTF-8, or leave the file as it was.

    A link is followed and the file's permissions are kept. A failure is an `OSError` on `path`.
    """
    name, data = file_name(path), text.encode() if isinstance(text, str) else text
    try:
        _write(Path(name).expanduser(), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, name) from None


def _write(path: Path, data: bytes) -> None:
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        _replace(path, data, None)
        return
    if stat.S_ISREG(mode):
        _patiently(lambda: path.open("ab").close())  # a rename would get round its being read-only
        _replace(path, data, stat.S_IMODE(mode))
    else:
        path.write_bytes(data)  # a pipe or a device must not be replaced by a file


def _replace(path: Path, data: bytes, permissions: int | None) -> None:
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".lucie-{secrets.token_hex(8)}.tmp")
    try:
        with temporary.open("xb") as file:
            if permissions is not None:
                temporary.chmod(permissions)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _patiently(lambda: temporary.replace(target))
    finally:
        with suppress(OSError):  # a scanner may hold this too; a later sweep then takes it
            temporary.unlink()
    with suppress(OSError):
        _sweep(target.parent, now=target.stat().st_mtime)


def _patiently(action: Callable[[], object]) -> object:
    """Windows denies access for the moment that a virus scanner or a sync client holds a file."""
    for pause in _PAUSES if _IS_WINDOWS else ():
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def _sweep(folder: Path, now: float) -> None:
    """Once a day, remove the temporary files that killed writers left a day ago or more.

    A live writer's is seconds old. `now` is by the folder's clock, which a server may keep.
    """
    if folder in _swept and now - _swept[folder] < _STALE_SECONDS:
        return
    _swept[folder] = now
    for path in folder.iterdir():
        with suppress(OSError):
            if _TEMPORARY.fullmatch(path.name) and now - path.lstat().st_mtime > _STALE_SECONDS:
                path.unlink()
