"""A puzzle's house rules, in a player's words."""

from __future__ import annotations

from dataclasses import fields

from ..coach.wording import counted
from ..formats.words import in_groups
from ..model.cards import for_deck
from ..model.rules import VARIANTS, Rules

_SAID: dict[str, dict[object, str]] = {
    "early_redeal": {
        "free": "you may redeal while moves remain",
        "never": "every move must be made before a redeal",
        "ask": "every move should be made before a redeal",
    },
    "merci": {
        "none": "there is no merci",
        "any-deal": "one buried card may be drawn, once",
        "last-deal": "one buried card may be drawn, in the last deal",
    },
    "build_suit": {
        "same": "builds follow suit",
        "any": "builds may be of any suit",
        "alternate": "builds go red on black and black on red",
    },
    "build_rank": {
        "down": "a card goes only on the next higher rank",
        "up-or-down": "a card goes on the next higher or lower rank",
        "any": "builds may be of any rank",
    },
    "kings_fill": {True: "a King may fill an empty fan", False: "an empty fan stays empty"},
    "aces_home": {True: "the Aces start home", False: "the Aces are dealt with the rest"},
    "wrap": {True: "the Ace follows the King in builds", False: "ranks do not wrap"},
    "fan_limit": {None: "a fan may hold any number of cards"},
}


def house_rules(rules: Rules) -> str:
    """A sentence on how the rules differ from the named game's; "" if they do not."""
    usual = VARIANTS.get(rules.name, Rules())
    names = [field.name for field in fields(rules) if field.name != "name"]
    said = [_clause(rules, name) for name in names if getattr(rules, name) != getattr(usual, name)]
    return f"House rule{'s' * (len(said) > 1)}: {'; '.join(said)}." if said else ""


def _clause(rules: Rules, name: str) -> str:
    if name == "redeals":
        return f"the game has {counted(rules.redeals, 'redeal')}"
    if name == "fan_limit" and rules.fan_limit:
        return f"no fan holds more than {rules.fan_limit} cards"
    if name == "fan_size":
        return f"the cards are dealt {in_groups(rules)}"
    said = (
        "the deck runs from Ace to King"
        if name == "top_rank"
        else _SAID[name][getattr(rules, name)]
    )
    return for_deck(said, rules.top_rank)
