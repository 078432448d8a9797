"""Tell a title above a layout from a fan with mistakes in it, so that no card is skipped."""

from __future__ import annotations

import re

from ..text.source import Source

_WORD = re.compile(r"[\w♠-♧]+")
_CARD = r"(?:10|[1-9ATJQK]) ?[CDHS♠-♧]"
_ANY_CARD = re.compile(rf"(?<!\w){_CARD}(?!\w)", re.IGNORECASE)
_ALSO_WORDS = {"as", "As", "ah", "Ah", "ad", "Ad"}
_NOT_PROSE = re.compile(
    rf"[ -~]{{1,2}}|\w?(?:{_CARD})+\w?|\d\d?\D|\w*[♠-♧]+\w*|fan|pile"
    "|ace|two|three|four|five|six|seven|eight|nine|ten|jack|queen|king"
    "|clubs?|diamonds?|hearts?|spades?",
    re.IGNORECASE,
)
_COLUMNS = re.compile(r"(?:fan|pile) ?1\W{1,9}(?:fan|pile) ?2\b", re.IGNORECASE)
_TOP_FIRST = re.compile(r'\btop(?: card)?"?[,;|\t].{0,40}\bbottom\b', re.IGNORECASE)


def is_title(line: str) -> bool:
    """Whether a line has words that are not attempts at cards, and has no card."""
    if _COLUMNS.search(line):
        return True
    if any(card[0] not in _ALSO_WORDS for card in _ANY_CARD.finditer(line)):
        return False
    prose = sum(not _NOT_PROSE.fullmatch(word[:200]) for word in _WORD.findall(line))
    return prose > len(_ANY_CARD.findall(line))


def check_heading(source: Source, line: re.Match[str]) -> None:
    """Refuse a spreadsheet whose heading shows that its fans run another way."""
    if _COLUMNS.search(line[0]):
        raise source.error(line.start(), "the fans are in columns; put each fan in a row")
    if _TOP_FIRST.search(line[0]):
        raise source.error(line.start(), "the top card comes first; put the bottom card first")
