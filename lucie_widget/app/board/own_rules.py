"""The form for house rules: what it offers, the rules that it sends, and how often they are won."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import replace

from ...analysis.odds.on_demand import Playouts
from ...analysis.work import Budget, Work
from ...formats.record.rules import read_rules, value_text
from ...model.cards import DECKS, for_deck
from ...model.errors import LucieError
from ...model.rules import FAN_SIZES, VARIANTS, Rules
from ...model.variants import differences
from ..protocol.views import Setting

SECONDS_TO_MEASURE = 60
_ENOUGH_GAMES = 1_000
_SECONDS_A_REPORT = 0.5

_CEILING_FAN = Rules("Ceiling Fan", redeals=0, build_suit="alternate", kings_fill=True)
# House rules to start from. Three are games of PySolFC's; none is a named game here.
PRESETS = (
    _CEILING_FAN,
    replace(_CEILING_FAN, name="Box Fan", aces_home=True),
    Rules("PySolFC's Super Flower Garden", build_suit="any"),
    Rules("Ace to 5", top_rank=5),
)
_FORM: dict[str, tuple[str, dict[object, str]]] = {
    "top_rank": ("Deck", {top: for_deck("Ace to King", top) for top in sorted(DECKS)[::-1]}),
    "fan_size": ("Cards to a fan", {size: str(size) for size in FAN_SIZES}),
    "build_suit": (
        "Build in",
        {"same": "The same suit", "alternate": "Alternate colours", "any": "Any suit"},
    ),
    "build_rank": ("By rank", {"down": "Down", "up-or-down": "Up or down", "any": "Any rank"}),
    "wrap": ("Ranks wrap", {False: "No", True: "Yes"}),
    "fan_limit": ("Most in a fan", {None: "No limit", **{it: str(it) for it in range(2, 9)}}),
    "kings_fill": ("An empty fan", {False: "Is gone", True: "Takes the top rank"}),
    "aces_home": ("Aces", {False: "Are dealt", True: "Start home"}),
    "redeals": ("Redeals", {count: str(count or "None") for count in range(6)}),
    "early_redeal": (
        "Early redeal",
        {"ask": "Ask first", "never": "Never", "free": "Allowed"},
    ),
    "merci": (
        "Merci",
        {"none": "None", "any-deal": "In any deal", "last-deal": "In the last deal"},
    ),
}


def form(current: Rules) -> list[Setting]:
    """It has room for the rules in play, which Python may have set to more than it lists."""
    offered: list[Setting] = []
    for name, (label, choices) in _FORM.items():
        value = getattr(current, name)
        listed = {**choices, value: choices.get(value, str(value))}.items()
        offered.append(
            {
                "name": name,
                "label": label,
                "choices": [(value_text(it), words) for it, words in listed],
            }
        )
    return offered


def settings_of(rules: Rules) -> dict[str, str]:
    return {name: value_text(getattr(rules, name)) for name in _FORM}


def rules_set(text: str) -> Rules:
    """They take the name of a preset that they match, or else of the nearest game."""
    try:
        rules = read_rules(text, Rules())
    except LucieError as error:
        if not str(error).startswith("fan_limit must"):
            raise
        raise LucieError("the most in a fan cannot be fewer than the cards dealt to it") from None
    presets = (preset for preset in PRESETS if replace(rules, name=preset.name) == preset)
    nearest = min(VARIANTS.values(), key=lambda game: differences(game, rules))
    return next(presets, replace(rules, name=nearest.name))


def measuring(rules: Rules, report: Callable[[str], None], budget: Budget) -> Work[str]:
    sample = Playouts.of_whole_games(rules)
    due = time.monotonic() + _SECONDS_A_REPORT
    while sample.games < _ENOUGH_GAMES and not budget.spent:
        sample.go_on()
        if time.monotonic() > due:
            report(_told(sample, rules))
            due = time.monotonic() + _SECONDS_A_REPORT
        yield
    return _told(sample, rules)


def _told(sample: Playouts, rules: Rules) -> str:
    if not sample.games:
        return "No game has been played out yet."
    rate = sample.rate
    text = (
        f"The solver won {sample.wins:,} of {sample.games:,} games: about {rate.value:.0%} "
        f"(95% interval {rate.low:.0%} to {rate.high:.0%})."
    )
    if rules.redeals:
        text += " It brings the most cards home in each deal; best play may win more."
    if sample.undecided:
        text += f" It could not decide {sample.undecided:,}, which count as lost."
    return text
