"""The New game and Rules dialogs: what they list, and the game that a filled-in form asks for."""

from __future__ import annotations

import base64

from ...formats import words
from ...formats.pictures.frames import Json
from ...formats.record.records import loads
from ...formats.text.limits import MAX_BYTES
from ...model.errors import LucieError
from ...model.game import Game
from ...model.rules import VARIANTS, Rules, rules_for
from ..messages import Message


def menus(rules: Rules) -> Json:
    """The rules in play have no name here, since they may be house rules."""
    return {
        "current": _page("", rules),
        "games": [_page(name, variant) for name, variant in VARIANTS.items()],
        "byteLimit": MAX_BYTES,
    }


def _page(name: str, rules: Rules) -> Json:
    return {
        "name": name,
        "title": words.rules_title(rules),
        "paragraphs": words.rules_paragraphs(rules),
        "redeals": rules.redeals,
        "merci": rules.merci != "none",
    }


def rules_asked(message: Message, current: Rules) -> Rules:
    name = message.get("variant", str, "")
    return rules_for(name) if name else current


def game_asked(message: Message, rules: Rules) -> Game:
    if "file" in message:
        encoded = message.get("file", str)
        try:
            data = base64.b64decode(encoded, validate=True)
        except ValueError:
            raise LucieError("the file did not arrive whole") from None
        return loads(data, rules)
    if "text" in message:
        left = message.get("redeals", int, rules.redeals)
        merci = message.get("merci", bool, rules.merci != "none")
        return loads(message.get("text", str), rules, redeals_left=left, merci_left=merci)
    return Game(rules, message.get("deal", str) if "deal" in message else None)
