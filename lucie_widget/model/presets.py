"""House rules to start from. Three are games of PySolFC's; none is a named game here."""

from __future__ import annotations

from dataclasses import replace

from .rules import Rules

_CEILING_FAN = Rules("Ceiling Fan", redeals=0, build_suit="alternate", kings_fill=True)

PRESETS = (
    _CEILING_FAN,
    replace(_CEILING_FAN, name="Box Fan", aces_home=True),
    Rules("PySolFC's Super Flower Garden", build_suit="any"),
    Rules("Ace to 5", top_rank=5),
)
