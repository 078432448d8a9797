"""What a file's name promises about its contents."""

from __future__ import annotations

import os
import re
import unicodedata
import warnings
from pathlib import Path

from ..model.errors import LucieError, quoted

FilePath = str | os.PathLike[str]

RECORD, PAGE, PICTURE, TABLE = ".lucie", ".html", ".svg", ".csv"
WORKBOOK = ".xlsx"

_OURS = {RECORD: "a record", PAGE: "a web page", PICTURE: "an SVG picture", TABLE: "a CSV table"}
_SAME = {".htm": PAGE, ".xhtml": PAGE}
# Any other ending, or none, promises nothing.
_OTHERS = {
    *(".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".bmp", ".tif", ".tiff", ".ico", ".svgz"),
    *(".pdf", ".eps", ".ps", ".rtf", ".doc", ".docx", ".odt", ".ppt", ".pptx", ".odp", ".epub"),
    *(".xls", ".xlsx", ".ods", ".tsv", ".json", ".ipynb", ".py", ".zip", ".gz", ".mp4", ".webm"),
}
_LONGEST_STEM = 100  # bytes; two of them fit one name
_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\w", re.IGNORECASE)  # Windows keeps these


def file_name(path: object) -> str:
    """A path as text, once it is known to be one."""
    name = os.fspath(path) if isinstance(path, os.PathLike) else path
    if not isinstance(name, str) or "\0" in name:
        raise LucieError(f"a file's name is text or a Path, not {quoted(path)}")
    return name


def is_workbook(path: object) -> bool:
    return Path(file_name(path)).suffix.lower() == WORKBOOK


def check_name(path: object, ending: str) -> None:
    """Refuse to put the format of `ending` under a name that promises another."""
    name = file_name(path)
    given = Path(name).suffix.lower()
    promised = _SAME.get(given, given)
    if promised != ending and (promised in _OURS or promised in _OTHERS):
        other = _OURS.get(promised, f"a {given} file")
        kind = _OURS.get(ending, "another kind")
        raise LucieError(
            f"{name} is the name of {other}, but this is {kind}; end the name in {ending}"
        )


def warn_of_name(path: object, ending: str) -> None:
    """For where such a name has always been taken."""
    name = file_name(path)
    try:
        check_name(name, ending)
    except LucieError as error:
        warnings.warn(str(error), stacklevel=3)
    if ending != RECORD and Path(name).suffix.lower() in (".md", ".markdown", ".txt"):
        warnings.warn(
            f"{name} is the name of plain text, but this is {_OURS[ending]}", stacklevel=3
        )


def safe_stem(text: str) -> str:
    """Someone's words as part of a file's name, in their own script, on any system."""
    composed = unicodedata.normalize("NFC", text)
    kept = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in composed)
    stem = "-".join(kept.split()).encode()[:_LONGEST_STEM].decode(errors="ignore")
    return f"{stem}-" if _DEVICE.fullmatch(stem) else stem
