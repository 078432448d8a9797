"""Tell a title above a layout from a fan with mistakes in it, so that no card is skipped."""

from __future__ import annotations

import re
from itertools import islice

from ...model.cards import DECK
from ...model.spelling.cards import SPELLING, short_form
from ..text.source import Source

_WORD = re.compile(r"[\w♠-♧]+")
_CARD = r"(?:10|[1-9ATJQK]) ?[CDHS♠-♧]"
_ANY_CARD = re.compile(rf"(?<!\w){_CARD}(?!\w)", re.IGNORECASE)
_SPELT_CARD = re.compile(rf"(?<!\w)(?<!\w\"){SPELLING}", re.IGNORECASE)
_LONGEST_FANS = 5000  # characters; the whole deck in words takes a fifth of that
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
    words = _WORD.findall(_SPELT_CARD.sub(" ", line) if len(line) < _LONGEST_FANS else line)
    prose = sum(not _NOT_PROSE.fullmatch(word[:200]) for word in words)
    return prose > len(_ANY_CARD.findall(line))


def cards_among(source: Source, start: int, end: int) -> list[tuple[str, int]]:
    """The first cards among other words, as many as the deck has and one more."""
    found = _ANY_CARD.finditer(source.plain, start, end)
    cards = ((card[0], card.start()) for card in found if card[0] not in _ALSO_WORDS)
    return list(islice((card for card in cards if short_form(card[0])[:1] != "1"), len(DECK) + 1))


def cards_spelt_alike(titles: list[re.Match[str]], words: list[str]) -> list[tuple[str, int]]:
    """The cards in titles that are spelt as the fans' cards are, in words or in signs.

    Above `QC JC`, "Room D4" is only a title. Above `CQ CJ`, it could be a fan.
    """
    manners = {_is_in_words(word) for word in words if not _ANY_CARD.match(word)}
    return [
        (card[0], card.start())
        for title in (titles if manners else [])
        for card in _SPELT_CARD.finditer(title.string, *title.span())
        if not _ANY_CARD.match(card[0]) and _is_in_words(card[0]) in manners
    ]


def _is_in_words(card: str) -> bool:
    return len(card) > len("10 C")


def check_heading(source: Source, line: re.Match[str]) -> None:
    """Refuse a title that hints at fans that run another way, yet is no header to read them by."""
    if _COLUMNS.search(line[0]):
        raise source.error(line.start(), "for fans in columns, give each header a cell")
    if _TOP_FIRST.search(line[0]):
        reason = "name the columns top, middle and bottom, or put the bottom card first"
        raise source.error(line.start(), reason)
