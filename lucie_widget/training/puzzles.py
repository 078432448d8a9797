"""Find a puzzle by theme, difficulty, seed and game."""

from __future__ import annotations

from random import Random

from ..analysis.work import Work, finish
from ..model.errors import LucieError, quoted
from ..model.game import Game
from ..model.rules import VARIANTS, Rules, rules_for
from .decisions import DECISIONS, finding_decision
from .traps import THEMES, finding_trap

__all__ = ["DIFFICULTIES", "MIXED", "THEMES", "find_puzzle", "finding_puzzle", "themes_of"]

DIFFICULTIES = range(1, 6)
MIXED = "mixed"


def find_puzzle(
    theme: str, difficulty: int = 1, seed: int = 1, variant: str | Rules | None = None
) -> Game:
    """A game with a Goal tag, for `Puzzle`. The same arguments give the same puzzle.

    With a `variant` the difficulty is how far one must look ahead; without, the table's size.
    """
    return finish(finding_puzzle(theme, difficulty, seed, variant))


def themes_of(variant: str | Rules) -> dict[str, str]:
    """The themes of one of the six games, with their titles."""
    rules = rules_for(variant)
    if VARIANTS.get(rules.name) != rules:
        raise LucieError(f"puzzles are found for {', '.join(VARIANTS)}, but not for house rules")
    titles = {name: kind.theme.title for name, kind in DECISIONS[rules.name].items()}
    return titles | {MIXED: "Mixed practice"}


def finding_puzzle(
    theme: str, difficulty: int, seed: int, variant: str | Rules | None = None
) -> Work[Game]:
    is_new = isinstance(theme, str) and theme not in THEMES
    if variant is None and is_new:
        variant = next((name for name in VARIANTS if theme in themes_of(name)), None)
    titles = (
        {name: each.title for name, each in THEMES.items()}
        if variant is None
        else themes_of(variant)
    )
    if not isinstance(theme, str) or theme not in titles:
        of = "" if variant is None else f" of {rules_for(variant).title}"
        raise LucieError(f"{quoted(theme)} is not a theme{of}; choose from {', '.join(titles)}")
    if type(difficulty) is not int or difficulty not in DIFFICULTIES:
        raise LucieError(f"a difficulty is a whole number from 1 to 5, not {quoted(difficulty)}")
    if variant is None:
        position = yield from finding_trap(
            theme, difficulty, Random(f"{theme} {difficulty} {seed}")
        )
    else:
        name = rules_for(variant).name
        chance = Random(f"{name} {theme} {difficulty} {seed}")
        # The task of timing a redeal would give its theme away.
        hidden = [each for each in DECISIONS[name] if each != "redeal"]
        chosen = hidden[int(chance.random() * len(hidden))] if theme == MIXED else theme
        position = yield from finding_decision(DECISIONS[name][chosen], difficulty, chance)
    game = Game.from_position(position)
    game.tags.update(Title=titles[theme], Goal="redeal" if theme == "redeal" else "win")
    return game
