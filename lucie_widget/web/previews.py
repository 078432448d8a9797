"""Tables dealt when the site is built, for a page to draw before Python has loaded."""

from __future__ import annotations

import json
from collections.abc import Iterator
from datetime import timedelta

from ..formats import words
from ..formats.pictures import frames
from ..model.game import Game
from ..model.variants import REGISTRY
from ..training.daily.days import FIRST_DAY, daily, days_in_turn
from .worker.protocol import Days, Preview

_DAYS_A_FILE = 32


def preview_of(game: Game) -> Preview:
    title, subtitle = words.heading(game)
    return {"title": title, "subtitle": subtitle, "frame": frames.frame(game, game.root)}


def days() -> Days:
    return {
        "first": FIRST_DAY.isoformat(),
        "count": days_in_turn(),
        "perFile": _DAYS_A_FILE,
        "variants": _with_tables(),
    }


def day_files() -> Iterator[tuple[str, bytes]]:
    """Each holds the first day's preview, and each day's deal number and fans to put in it."""
    for variant in _with_tables():
        games = [daily(variant, FIRST_DAY + timedelta(day)) for day in range(days_in_turn())]
        for number, first in enumerate(range(0, len(games), _DAYS_A_FILE)):
            shown = [*map(preview_of, games[first : first + _DAYS_A_FILE])]
            deals = [(it["subtitle"], "/".join(it["frame"]["fans"])) for it in shown]
            yield f"days/{variant}-{number}.json", json.dumps([shown[0], deals]).encode()


def _with_tables() -> list[str]:
    return [name for name, variant in REGISTRY.items() if variant.daily_deals]
