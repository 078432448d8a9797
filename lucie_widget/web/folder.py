"""Put a built site in its folder, touching no file that an earlier build did not write."""

from __future__ import annotations

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

from ..model.errors import LucieError
from ..storage.files import write_atomically

# Lists the files that were written, so that a CNAME or a .git beside them outlasts a rebuild.
_RECEIPT = ".lucie-site"
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}


def own_files(folder: Path) -> set[str]:
    """What earlier builds wrote. Raises `LucieError` if the folder is someone else's."""
    if os.path.lexists(folder) and not folder.is_dir():
        raise LucieError(f"{folder} is a file; name a folder for the site")
    if not folder.is_dir() or all(entry.name in _LITTER for entry in folder.iterdir()):
        return set()
    with suppress(OSError, ValueError):
        listed = json.loads((folder / _RECEIPT).read_bytes())
        if isinstance(listed, list):
            return set(map(str, listed)) & _files_in(folder)
    raise LucieError(
        f"{folder} holds files, and was not made by `lucie site`, so it was left alone; "
        "name a new folder or an empty one"
    )


def replace_site(folder: Path, built: Path) -> None:
    old, new = own_files(folder), _files_in(built)
    ours = {name.casefold() for name in old}  # some systems cannot tell Week1 from week1
    for name in sorted(new):
        if name.casefold() not in ours and os.path.lexists(folder / name):
            raise LucieError(
                f"{folder / name} was not made by `lucie site`; move it, and try again"
            )
    folder.mkdir(parents=True, exist_ok=True)
    _write_receipt(folder, old | new)  # first, so that a build that is stopped can be run again
    # Pages come last, so that a visitor meanwhile is sent to no file that is not there yet.
    for name in sorted(new, key=lambda name: name.endswith((".html", "sw.js"))):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(built / name, folder / name)
    for name in old - new:
        if (folder / name).exists() and not _is_renamed(folder, name, new):
            (folder / name).unlink()
            with suppress(OSError):
                os.removedirs((folder / name).parent)
    _write_receipt(folder, new)


def _is_renamed(folder: Path, name: str, new: set[str]) -> bool:
    """Where case does not count, study/Week1/ is the same folder as the new study/week1/."""
    twins = (other for other in new if other.casefold() == name.casefold())
    return any((folder / name).samefile(folder / twin) for twin in twins)


def _files_in(folder: Path) -> set[str]:
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def _write_receipt(folder: Path, names: set[str]) -> None:
    write_atomically(folder / _RECEIPT, json.dumps(sorted(names), indent=0))
