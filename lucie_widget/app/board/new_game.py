"""The New game and Rules dialogs: what they list, and the game that a filled-in form asks for."""

from __future__ import annotations

import base64

from ...formats import words
from ...formats.record.records import loads
from ...formats.record.tokens import is_record
from ...formats.text.limits import MAX_BYTES
from ...formats.text.source import Source
from ...heuristics.player import course_for
from ...model.cards import for_deck
from ...model.errors import LucieError
from ...model.game import Game
from ...model.rules import VARIANTS, Rules, rules_for
from ..protocol import messages
from ..protocol.views import Menus, RulesPage
from . import own_rules
from .confirming import check_opening
from .earlier import EarlierGames


def menus(rules: Rules, earlier: EarlierGames) -> Menus:
    """The rules in play have no name here, since they may be house rules."""
    return {
        "current": page_of("", rules),
        "games": [page_of(name, variant) for name, variant in VARIANTS.items()],
        "presets": [page_of("", preset) for preset in own_rules.PRESETS],
        "form": own_rules.form(rules),
        "earlier": earlier.listed(),
        "byteLimit": MAX_BYTES,
    }


def page_of(name: str, rules: Rules) -> RulesPage:
    course = course_for(rules)
    return {
        "name": name,
        "title": words.rules_title(rules),
        "summary": words.rules_summary(rules),
        "paragraphs": words.rules_paragraphs(rules),
        "thumb": [for_deck(rule.sentence, rules.top_rank) for rule in course.RULES]
        if course
        else [],
        "redeals": rules.redeals,
        "merci": rules.merci != "none",
        "settings": own_rules.settings_of(rules),
    }


def rules_asked(variant: str, current: Rules) -> Rules:
    """`variant` is a game's name, the settings of the form, or "" for the rules in play."""
    if "=" in variant:
        return own_rules.rules_set(variant)
    return rules_for(variant) if variant else current


def game_given(message: messages.Open, current: Rules) -> Game:
    try:
        text = (
            message.text if message.file is None else base64.b64decode(message.file, validate=True)
        )
    except ValueError:
        raise LucieError("the file did not arrive whole") from None
    if not text.strip():
        raise LucieError("there are no cards yet")
    rules = rules_asked(message.variant, current)
    game = loads(text, rules, redeals_left=message.redeals, merci_left=message.merci)
    if not message.sure and not is_record(Source(text)):
        check_opening(game.position)
    return game
