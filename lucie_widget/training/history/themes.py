"""Each kind of error: its name, its idea, its lesson, and the puzzles that drill it."""

from __future__ import annotations

from typing import NamedTuple

from ...model.rules import VARIANTS
from ...model.variants import REGISTRY
from ..puzzles.finding import MIXED, themes_of

_READING, _TRAPS = "02-reading-a-layout.ipynb", "03-move-order-traps.ipynb"
_TIMING = "04-redeal-timing.ipynb"
_FAN, _MERCI = "05a-the-fan.ipynb", "05b-three-shuffles.ipynb"
_SHAMROCKS, _GARDEN = "05c-shamrocks.ipynb", "05d-super-flower-garden.ipynb"


class Topic(NamedTuple):
    title: str
    lesson: str
    idea: str
    drill: str = ""  # where no puzzle has the theme's own name
    section: str = ""  # of the lesson; by default its first


TOPICS = {
    "lock": Topic(
        "Locked cards",
        _TRAPS,
        "A card that you build can leave only by going home. So before you build, look down the "
        "fan: a lower card of the same suit would be locked there.",
        section="The lock",
    ),
    "order": Topic(
        "Move order",
        _TRAPS,
        "Before you cover a card, ask whether it still has to move. If it does, move it first.",
        section="The order trap",
    ),
    "cycle": Topic(
        "Cycles of blocks",
        _TRAPS,
        "A built card waits for the lower cards of its suit. Follow each of them: if one waits for "
        "a card that you are about to cover, none of them gets home.",
        section="The cycle",
    ),
    "burial": Topic(
        "Buried cards",
        _READING,
        "A build covers every card in its fan. Check that each of them can wait until it has left.",
        section="Work backward from the low cards",
    ),
    "early-redeal": Topic(
        "Redealing too soon",
        _TIMING,
        "Before you redeal, look for cards that can still get home.",
        "redeal",
        section="Make every move first",
    ),
    "count": Topic(
        "The cards left",
        _TIMING,
        "When a deal cannot be won, play for the redeal: its odds depend on which cards are left.",
        "redeal",
        section="Which cards to leave",
    ),
    "hold-back": Topic(
        "Holding back",
        _TIMING,
        "One more card home is not always better. A short last fan can help the redeal.",
        "redeal",
        section="A house rule: holding back",
    ),
    "merci": Topic(
        "The merci", _MERCI, "There is only one merci. Keep it for the card that wins the deal."
    ),
    "empty-fan": Topic(
        "Empty fans", _FAN, "An empty fan takes one King. Give it to the King that must move."
    ),
    "lost-fan": Topic(
        "Keeping a fan",
        _SHAMROCKS,
        "An emptied fan is gone. Before you move its last card, see what still needs that place.",
    ),
    "filled-fan": Topic(
        "Saving room",
        _SHAMROCKS,
        "A full fan takes no card. Before you fill one, see what else has nowhere to go.",
    ),
    "home-too-soon": Topic(
        "Home too soon",
        _SHAMROCKS,
        "A card at home is no longer a place to build. Keep it out while another card needs it.",
    ),
    "stiff-run": Topic(
        "Stiff runs",
        _GARDEN,
        "Some builds cannot be taken back. Before you make one, see what it would hold down.",
    ),
    "held-down": Topic(
        "Cards held down",
        _SHAMROCKS,
        "Before you cover a card, find the way by which the covering card will leave.",
        "filled-fan",
    ),
    "taken-place": Topic(
        "Taking a place",
        _SHAMROCKS,
        "Two cards may want the same place. Leave it to the one that has no other.",
        "filled-fan",
    ),
    "wrong-place": Topic(
        "The wrong place",
        _SHAMROCKS,
        "When a card has several places to go, compare what it would cover in each.",
    ),
    "moves": Topic(
        "The two moves",
        "01-play.ipynb",
        "Only the top card of a fan moves: home, or on the next higher card of its suit.",
    ),
    "other": Topic(
        "Other errors",
        _READING,
        "Find the lowest cards that are not home, and what lies on them, before you build.",
        section="Work backward from the low cards",
    ),
}


def topic_name(theme: str) -> str:
    return theme if theme in TOPICS else "other"


def lesson_for(theme: str, variant: str) -> str:
    """A game's own lesson, unless La Belle Lucie's lessons teach the theme as it arises there."""
    lesson, game = TOPICS[theme].lesson, REGISTRY.get(variant)
    if not game or not game.lesson or lesson == _TIMING:
        return lesson
    return lesson if lesson in (_READING, _TRAPS) and not game.rules.reversible else game.lesson


def drill_for(theme: str, variant: str) -> str:
    """The puzzle theme that trains an error; empty under house rules, which have no puzzles."""
    if variant not in VARIANTS:
        return ""
    names = (theme, TOPICS[topic_name(theme)].drill)
    return next((name for name in names if name in themes_of(variant)), MIXED)
