"""Write files so that a crash or a full disk never leaves half of one."""

from __future__ import annotations

import os
import secrets
import stat
from pathlib import Path


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Replace a file's contents with `text` in UTF-8, or leave the file as it was.

    A link is followed and the file's permissions are kept. A failure is an `OSError` on `path`.
    """
    data = text.encode()
    try:
        _write(Path(path).expanduser(), data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _write(path: Path, data: bytes) -> None:
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        _replace(path, data, None)
        return
    if stat.S_ISREG(mode):
        path.open("ab").close()  # a rename would get round a file's being read-only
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
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)
