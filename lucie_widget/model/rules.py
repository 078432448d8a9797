"""The rules of a game, stated as their differences from La Belle Lucie."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

from .cards import Card, parse_card
from .errors import LucieError, quoted
from .names import add_names, game_named, nearest_game

FAN_SIZE = 3
PLACES = 18

_CHOICES: dict[str, tuple[str, ...]] = {
    "early_redeal": ("ask", "never", "free"),
    "merci": ("none", "any-deal", "last-deal"),
    "build_suit": ("same", "any"),
    "build_rank": ("down", "up-or-down", "any"),
}


@dataclass(frozen=True)
class Rules:
    """The rules of one game. Make house rules with `dataclasses.replace`."""

    name: str = "la-belle-lucie"
    redeals: int = 2
    early_redeal: Literal["ask", "never", "free"] = "ask"
    merci: Literal["none", "any-deal", "last-deal"] = "none"
    build_suit: Literal["same", "any"] = "same"
    build_rank: Literal["down", "up-or-down", "any"] = "down"
    fan_limit: int | None = None
    kings_fill: bool = False
    aces_home: bool = False

    def __post_init__(self) -> None:
        for field, choices in _CHOICES.items():
            if getattr(self, field) not in choices:
                self._refuse(field, "one of " + ", ".join(choices))
        for field in ("kings_fill", "aces_home"):
            if not isinstance(getattr(self, field), bool):
                self._refuse(field, "True or False")
        if not isinstance(self.name, str) or not self.name.strip():
            self._refuse("name", "some text")
        if type(self.redeals) is not int or self.redeals < 0:
            self._refuse("redeals", "a whole number, 0 or more")
        limit = self.fan_limit
        if limit is not None and (type(limit) is not int or limit < FAN_SIZE):
            self._refuse("fan_limit", f"None or at least {FAN_SIZE}, the size of a dealt fan")

    def _refuse(self, field: str, expected: str) -> None:
        raise LucieError(f"{field} must be {expected}, not {quoted(getattr(self, field))}")

    @property
    def title(self) -> str:
        """The game's name as people write it."""
        return _TITLES.get(self.name, self.name)

    @property
    def reversible(self) -> bool:
        """Whether a card can move back and forth, so that moves may never run out."""
        return self.build_rank != "down" or self.build_suit != "same"

    def builds_on(self, card: Card, target: Card) -> bool:
        """Whether suit and rank let `card` go on `target`."""
        if not isinstance(card, Card) or not isinstance(target, Card):
            card, target = parse_card(card), parse_card(target)
        if self.build_suit == "same" and card.suit != target.suit:
            return False
        if self.build_rank == "down":
            return target.rank == card.rank + 1
        return self.build_rank == "any" or abs(target.rank - card.rank) == 1


_TITLES: dict[str, str] = {}
_NAMED: dict[str, Rules] = {}
VARIANTS: Mapping[str, Rules] = MappingProxyType(_NAMED)


def name_game(rules: Rules, title: str, other_names: tuple[str, ...]) -> None:
    _NAMED[rules.name], _TITLES[rules.name] = rules, title
    add_names(rules.name, (title, *other_names))


def check_plain(rules: Rules) -> None:
    """Solvers and records know rules by their fields, and would miss a method that is replaced."""
    kind = type(rules)
    for name in () if kind is Rules else ("builds_on", "reversible"):
        if getattr(kind, name) is not getattr(Rules, name):
            raise LucieError(
                f"{kind.__name__} overrides {name}, so its games can be played, but not analysed "
                "or saved; make house rules with dataclasses.replace"
            )


def rules_for(variant: str | Rules) -> Rules:
    """The rules that a name stands for; "The Fan" and "fan" both mean `the-fan`."""
    if isinstance(variant, Rules):
        return variant
    text = str(variant)
    if name := game_named(text):
        return VARIANTS[name]
    nearest = nearest_game(text)
    advice = f"did you mean {nearest}? Or choose" if nearest else "choose"
    raise LucieError(f"{quoted(variant)} is not a game; {advice} from {', '.join(VARIANTS)}")
