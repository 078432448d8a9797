"""Text being read, with a plain view of it for patterns to match, and the escapes of free text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager

from ...model.errors import LucieError, ParseError
from ...model.spelling.cards import SPELLING
from .decoding import decode, error_at
from .quoting import unquoted

# A card as it may be typed, right or wrong, for `parse_card` to judge. The usual form comes first.
CARD_WORD = rf"(?i:[2-9ATJQK][CDHS]\b|{SPELLING}|\w+(?:[♠-♧][\ufe0e\ufe0f]?)?)"

_ESCAPED_SIGN = r'\\([\\{}\[\]"])'
_ESCAPE = re.compile(_ESCAPED_SIGN + r"|\\u(?![dD][89a-fA-F])([0-9a-fA-F]{4})")
_STAND_INS = (
    (re.compile(_ESCAPED_SIGN), "__"),
    (re.compile("['‘’‚“”„‟«»″]"), '"'),
    (re.compile("[\u2010-\u2015\u2212→]"), "-"),
    (re.compile("[\xa0\u2000-\u200f\u202a-\u202f\u2060\u3000\ufeff]"), " "),
)
# Full-width letters, digits and signs, less those that would change a comment's or tag's text.
_NARROW = {code + 0xFEE0: code for code in range(0x21, 0x7F) if chr(code) not in "{}[]\"'\\%:="}
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")  # in a solver's output, saved from a terminal
_WIDE = re.compile("[！-～]")
# What an editor may change or hide: control characters, line ends but `\n`, and spaces at an end.
_FRAGILE = r"[\0-\t\v-\x1f\x7f-\x9f\u2028\u2029\ufeff]|\A\s|\s\Z|[^\S\n](?=\n)"


class Source:
    """`text` is what was written, less the margin of a quotation that starts at `quoted_from`.

    `plain` is as long, so that the two share offsets, but has a word processor's quotes, dashes
    and spaces made plain, full-width signs narrow, and escaped signs and colours blanked out.
    """

    def __init__(self, data: str | bytes) -> None:
        self._written = decode(data)
        self.text, self.quoted_from = unquoted(self._written)
        is_wide = not self.text.isascii() and _WIDE.search(self.text)
        self.plain = self.text.translate(_NARROW) if is_wide else self.text
        self.plain = _COLOUR.sub(lambda code: " " * len(code[0]), self.plain)
        for pattern, stand_in in _STAND_INS:
            self.plain = pattern.sub(stand_in, self.plain)

    def error(self, offset: int, reason: str) -> ParseError:
        error = error_at(self.text, offset, reason)
        if len(self.text) == len(self._written):
            return error
        assert error.line and error.column
        written, read = (text.split("\n")[error.line - 1] for text in (self._written, self.text))
        return ParseError(reason, error.line, error.column + len(written) - len(read))

    @contextmanager
    def at(self, offset: int) -> Iterator[None]:
        """Report the model's objections at this place."""
        try:
            yield
        except LucieError as error:
            raise self.error(offset, str(error)) from None

    def free_text(self, start: int, end: int) -> str:
        """A comment, hint or tag value: the inverse of `Escaper`."""
        text = self.text[start:end].strip()
        if "\n" in text:
            text = "\n".join(map(str.rstrip, text.split("\n")))
        return _ESCAPE.sub(_unescaped, text) if "\\" in text else text


def _unescaped(escape: re.Match[str]) -> str:
    return escape[1] or chr(int(escape[2], 16))


class Escaper:
    """Writes free text for a place where whatever matches `signs` would be misread."""

    def __init__(self, signs: str) -> None:
        self._pattern = re.compile(rf"(\\|{signs})|{_FRAGILE}")

    def __call__(self, text: str) -> str:
        return self._pattern.sub(_escaped, text)


def _escaped(found: re.Match[str]) -> str:
    sign = found[0]
    return f"\\{sign}" if found[1] and sign != "\n" else f"\\u{ord(sign):04x}"
