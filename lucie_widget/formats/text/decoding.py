"""Turn whatever an editor saved into text with plain line ends."""

from __future__ import annotations

import codecs
import re

from ...model.errors import LucieError, ParseError
from .limits import MAX_BYTES, TOO_LARGE

_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")
_NOT_PLAIN = "this is not plain text; save it as text or CSV, in UTF-8"
_OTHER_ENDS = "\r\v\f\x85\u2028\u2029"
_LINE_END = re.compile(f"\r\r\n|\r\n|[{_OTHER_ENDS}]")
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_PADDING = "\0\x1a"  # DOS ends a file with Ctrl-Z


def decode(data: str | bytes) -> str:
    """The text of a record or layout, with `\\n` for every kind of line end."""
    if not isinstance(data, str | bytes | bytearray):
        raise LucieError(f"a record or layout is text, not {type(data).__name__}")
    if is_too_large(data):
        raise ParseError(TOO_LARGE)
    text = _tidy(data if isinstance(data, str) else _from_bytes(bytes(data))).rstrip(_PADDING)
    if found := _NOT_TEXT.search(text):
        raise error_at(text, found.start(), _NOT_PLAIN)
    return text


def is_too_large(data: str | bytes) -> bool:
    if len(data) <= MAX_BYTES and isinstance(data, str):
        data = data.encode(errors="replace")
    return len(data) > MAX_BYTES


def error_at(text: str, offset: int, reason: str) -> ParseError:
    """An error at the line and column of `text[offset]`."""
    return ParseError(reason, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


def _tidy(text: str) -> str:
    text = text.lstrip("\ufeff")
    return _LINE_END.sub("\n", text) if any(end in text for end in _OTHER_ENDS) else text


def _from_bytes(data: bytes) -> str:
    if data.startswith(_DOCUMENTS):
        raise ParseError(_NOT_PLAIN)
    encoding = _encoding_of(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = _tidy(data[: error.start].decode(encoding))
        reason = "this character is damaged or in an unknown encoding; save the file as UTF-8"
        raise error_at(before, len(before), reason) from None


def _encoding_of(data: bytes) -> str:
    """A general detector misreads short files, and takes damaged UTF-8 for another encoding."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero half of each plain letter.
    start = data[:64].rstrip(b"\0")
    is_stray = start.count(0) == 1 and len(start) > 32
    if b"\0" in start and not is_stray:
        return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    # A stray byte among good UTF-8 is damage, to be reported; else it is Windows' own encoding.
    readable = data.decode(errors="ignore")
    stray = len(data) - len(readable.encode())
    accented = len(readable) - len(readable.encode("ascii", errors="ignore"))
    return "cp1252" if stray > accented else "utf-8"
