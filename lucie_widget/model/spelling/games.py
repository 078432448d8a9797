"""Tell which game a name means, as people know it and spell it."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections.abc import Iterable

_FILLERS = {"the", "la", "le", "a", "and", "patience", "solitaire"}
_SHORTEST_WITH_A_SLIP = 6  # one letter makes another word of a shorter name


def _key(name: str) -> str:
    """A name without its case, accents, punctuation and small words."""
    letters = unicodedata.normalize("NFKD", name[:100]).casefold().replace("3", "three")
    words = re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f]", "", letters))
    return "".join(word for word in words if word not in _FILLERS)


_GAMES: dict[str, str] = {}


def add_names(game: str, others: Iterable[str]) -> None:
    _GAMES.update({_key(name): game for name in (game, *others)})
    _GAMES[game.replace("-", "")] = game  # as in LaBelleLucie


def game_named(name: str) -> str | None:
    """The game of this name, allowing one slip of a letter."""
    key = _key(name)
    if key in _GAMES or len(key) < _SHORTEST_WITH_A_SLIP or not key.isalpha():
        return _GAMES.get(key)
    return next((game for known, game in _GAMES.items() if _is_a_slip(key, known)), None)


def nearest_game(name: str) -> str | None:
    """The game that an unknown name most resembles, if any."""
    key = _key(name)
    near = difflib.get_close_matches(key, _GAMES, n=1) or [
        known for known in _GAMES if len(key) > 3 and (key in known or known in key)
    ]
    return _GAMES[near[0]] if near else None


def _is_a_slip(typed: str, known: str) -> bool:
    """Whether one letter is wrong, extra or missing, or two neighbours are swapped."""
    while typed and typed[:1] == known[:1]:
        typed, known = typed[1:], known[1:]
    swapped = typed[1::-1] + typed[2:]
    return typed[1:] in (known, known[1:]) or known[1:] == typed or swapped == known
