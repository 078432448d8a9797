"""The rules of a game, stated as their differences from La Belle Lucie."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

from .cards import DECKS, KING, RED_SUITS, SUITS, Card, parse_card
from .errors import LucieError, quoted
from .spelling.games import add_names, game_named, nearest_game

PLACES = 18  # for a full deck in threes
FAN_SIZES = range(2, 7)
_RANGES = {"fan_size": FAN_SIZES, "top_rank": range(3, KING + 1)}

_CHOICES: dict[str, tuple[str, ...]] = {
    "early_redeal": ("ask", "never", "free"),
    "merci": ("none", "any-deal", "last-deal"),
    "build_suit": ("same", "any", "alternate"),
    "build_rank": ("down", "up-or-down", "any"),
}


@dataclass(frozen=True)
class Rules:
    """The rules of one game. Make house rules with `dataclasses.replace`.

    >>> little = lucie.Rules(top_rank=3, fan_size=4)
    >>> lucie.Game(little, deal=1).position
    <La Belle Lucie, 0 home: 2D 2S 3C 2C / AD AS AC 3D / 3H AH 3S 2H>
    """

    name: str = "la-belle-lucie"
    redeals: int = 2
    early_redeal: Literal["ask", "never", "free"] = "ask"
    merci: Literal["none", "any-deal", "last-deal"] = "none"
    build_suit: Literal["same", "any", "alternate"] = "same"
    build_rank: Literal["down", "up-or-down", "any"] = "down"
    fan_limit: int | None = None
    kings_fill: bool = False
    aces_home: bool = False
    fan_size: int = 3
    top_rank: int = KING
    wrap: bool = False

    def __post_init__(self) -> None:
        for field, choices in _CHOICES.items():
            if getattr(self, field) not in choices:
                self._refuse(field, "one of " + ", ".join(choices))
        for field in ("kings_fill", "aces_home", "wrap"):
            if not isinstance(getattr(self, field), bool):
                self._refuse(field, "True or False")
        if not isinstance(self.name, str) or not self.name.strip():
            self._refuse("name", "some text")
        if type(self.redeals) is not int or self.redeals < 0:
            self._refuse("redeals", "a whole number, 0 or more")
        for field, allowed in _RANGES.items():
            if type(getattr(self, field)) is not int or getattr(self, field) not in allowed:
                self._refuse(field, f"a whole number from {allowed[0]} to {allowed[-1]}")
        limit = self.fan_limit
        if limit is not None and (type(limit) is not int or limit < self.fan_size):
            self._refuse("fan_limit", f"None or at least {self.fan_size}, the size of a dealt fan")

    def __hash__(self) -> int:
        return hash((self.name, self.build_suit, self.top_rank))  # taken at every move

    def _refuse(self, field: str, expected: str) -> None:
        raise LucieError(f"{field} must be {expected}, not {quoted(getattr(self, field))}")

    @property
    def title(self) -> str:
        """The game's name as people write it."""
        return _TITLES.get(self.name, self.name)

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every card of the game, suit by suit. A win brings `len(deck)` cards home."""
        return DECKS[self.top_rank]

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
        if self.build_suit == "alternate" and (card.suit in RED_SUITS) == (
            target.suit in RED_SUITS
        ):
            return False
        ups = (1, 1 - self.top_rank) if self.wrap else (1,)
        if self.build_rank == "down":
            return target.rank - card.rank in ups
        return (
            self.build_rank == "any"
            or target.rank - card.rank in ups
            or card.rank - target.rank in ups
        )


def has_invented_rules(rules: Rules) -> bool:
    """Whether they go beyond one full deck dealt in threes, with no wrap and no colours."""
    changed = rules.fan_size != 3 or rules.top_rank != KING or rules.wrap
    return changed or rules.build_suit == "alternate"


def places(rules: Rules) -> int:
    """Where Kings fill empty fans, how many fans the table has room for: those of its deal."""
    if not has_invented_rules(rules):
        return PLACES  # with the Aces home too, since stored games were played so
    return -(len(SUITS) * (rules.top_rank - rules.aces_home) // -rules.fan_size)


_TITLES: dict[str, str] = {}
_NAMED: dict[str, Rules] = {}
VARIANTS: Mapping[str, Rules] = MappingProxyType(_NAMED)


def name_game(rules: Rules, title: str, other_names: tuple[str, ...]) -> None:
    _NAMED[rules.name], _TITLES[rules.name] = rules, title
    add_names(rules.name, (title, *other_names))


def check_plain(rules: Rules) -> None:
    """Solvers and records know rules by their fields, and would miss a method that is replaced."""
    kind = type(rules)
    for name in () if kind is Rules else ("builds_on", "reversible", "deck"):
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
