"""The ways to write a card. Each names one card only, since no rank shares a sign with a suit."""

from __future__ import annotations

import re
import unicodedata

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_RANKS = {"10": "T", "1": "1", "deuce": "2", "knave": "J"} | {
    spelling: sign
    for sign, word in zip("A23456789TJQK", _RANK_WORDS.split(), strict=True)
    for spelling in (sign.lower(), word)
}
_SUIT_WORDS = {"club": "♣♧", "diamond": "♦♢", "heart": "♥♡❤", "spade": "♠♤"}
_SUITS = {
    spelling: word[0].upper()
    for word, symbols in _SUIT_WORDS.items()
    for spelling in (word, f"{word}s", word[0], *symbols)
}
# Unicode has a row of sixteen for each suit, with a Knight that this deck lacks.
_PICTURES = {
    chr(0x1F0A0 + 16 * row + place): sign + suit
    for row, suit in enumerate("SHDC")
    for place, sign in enumerate(" A23456789TJ QK")
    if sign != " "
}

_RANK = f"(?:{'|'.join(sorted(_RANKS, key=len, reverse=True))})"
_SUIT_WORD = f"(?:(?:{'|'.join(_SUIT_WORDS)})s?|[cdhs])"
_SELECTOR = "[\ufe0e\ufe0f]?"  # asks for a symbol as text or as an emoji
_SYMBOL = f"[♠-♧❤]{_SELECTOR}"
_SUIT = f"(?:{_SUIT_WORD}|{_SYMBOL})"
_RANK_FIRST = re.compile(rf"(?:the )?(?P<rank>{_RANK})[ _-]?(?:of[ _-]?)?(?P<suit>{_SUIT})")
_SUIT_FIRST = re.compile(rf"(?P<suit>{_SUIT})[ _-]?(?P<rank>{_RANK})")

# Finds a card among other text, ignoring case.
SPELLING = (
    rf"(?:(?:the )?{_RANK}(?: +of +| ?)(?:{_SUIT_WORD}\b|{_SYMBOL})"
    rf"|{_SUIT} ?{_RANK}\b|[\U0001f0a0-\U0001f0df]{_SELECTOR})"
)


def short_form(text: str) -> str:
    """`QC` for `q♣`, `CQ`, `Queen of clubs` or `🃝`; "" for no card. A rank of `1` stays `1`."""
    plain = " ".join(unicodedata.normalize("NFKC", text).lower().split())
    plain = plain.replace("\ufe0e", "").replace("\ufe0f", "")
    found = _RANK_FIRST.fullmatch(plain) or _SUIT_FIRST.fullmatch(plain)
    return _RANKS[found["rank"]] + _SUITS[found["suit"]] if found else _PICTURES.get(plain, "")
