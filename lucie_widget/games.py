"""The six games. To add another, register one more `Variant`."""

from __future__ import annotations

from dataclasses import replace

from .analysis.odds.tables import build_down_odds, garden_odds
from .analysis.solvers.build_down.solver import BUILD_DOWN
from .analysis.solvers.three_to_a_fan.solver import THREE_TO_A_FAN
from .analysis.solvers.up_or_down.solver import UP_OR_DOWN
from .heuristics.games import (
    la_belle_lucie,
    shamrocks,
    super_flower_garden,
    the_fan,
    three_shuffles,
)
from .model.rules import Rules
from .model.variants import Variant, register
from .training.daily.days import published_deals
from .training.puzzles.mining import themes

_LUCIE = Variant(
    Rules(),
    "La Belle Lucie",
    (
        "Lucie",
        "Lucy",
        "La Belle Lucy",
        "LBL",
        "Fair Lucy",
        "Lovely Lucy",
        "Clover Leaf",
        "Midnight Oil",
    ),
    solver=BUILD_DOWN,
    odds=build_down_odds,
    themes=themes("lock order cycle redeal"),
    daily_deals=published_deals,
    rules_of_thumb=la_belle_lucie,
)
register(
    _LUCIE,
    replace(_LUCIE, rules=Rules("trefoil", aces_home=True), title="Trefoil", other_names=()),
    Variant(
        Rules("the-fan", redeals=0, kings_fill=True),
        "The Fan",
        ("Fans",),
        solver=BUILD_DOWN,
        # Empty fans are scarce only on a full table, where the stranded card lies further off.
        themes=themes("empty-fan", (49, 50, 50, 51, 51), (0, 8, 10, 12, 15))
        + themes("lock order", (43, 43, 46, 49, 49)),
        daily_deals=published_deals,
        rules_of_thumb=the_fan,
        lesson="05a-the-fan.ipynb",
    ),
    replace(
        _LUCIE,
        rules=Rules("three-shuffles-and-a-draw", merci="any-deal"),
        title="Three Shuffles and a Draw",
        other_names=("Three Shuffles",),
        themes=themes("merci order"),
        rules_of_thumb=three_shuffles,
        lesson="05b-three-shuffles.ipynb",
    ),
    Variant(
        Rules("shamrocks", redeals=0, build_suit="any", build_rank="up-or-down", fan_limit=3),
        "Shamrocks",
        ("Three Card Fan",),
        solver=THREE_TO_A_FAN,
        # With eight places for each card to go, a few builds are already hard to foresee.
        themes=themes("filled-fan lost-fan home-too-soon", (10, 10, 13, 13, 13), (0, 2, 3, 4, 5)),
        daily_deals=published_deals,
        rules_of_thumb=shamrocks,
        lesson="05c-shamrocks.ipynb",
    ),
    Variant(
        Rules("super-flower-garden", build_rank="up-or-down"),
        "Super Flower Garden",
        solver=UP_OR_DOWN,
        odds=garden_odds,
        themes=themes("stiff-run burial", (16, 19, 22, 25, 28)),
        daily_deals=published_deals,
        rules_of_thumb=super_flower_garden,
        lesson="05d-super-flower-garden.ipynb",
    ),
)
