"""Find a puzzle by theme, difficulty, seed and game."""

from __future__ import annotations

from random import Random

from ...analysis.work import Work, finish
from ...heuristics.features import is_as_good_as_won
from ...model.errors import LucieError, quoted
from ...model.game import Game
from ...model.rules import VARIANTS, Rules, rules_for
from ...model.variants import differences, family_of
from .mining import ANY_TRAP, TITLES, Theme, finding_decision
from .old_seeds import THEMES, finding_trap

DIFFICULTIES = range(1, 6)
MIXED = "mixed"


def find_puzzle(
    theme: str, difficulty: int = 1, seed: int = 1, variant: str | Rules | None = None
) -> Game:
    """A game with a Goal tag, for `Puzzle`. The same arguments give the same puzzle.

    With a `variant` the difficulty is how far one must look ahead; without, the table's size.

    >>> puzzle = lucie.find_puzzle("lock", difficulty=1, seed=1)
    >>> puzzle.tags["Goal"]
    'win'
    """
    return finish(finding_puzzle(theme, difficulty, seed, variant))


def themes_of(variant: str | Rules) -> dict[str, str]:
    """The themes of a named game, with their titles."""
    return {name: TITLES[name] for name in _themes(_named(variant))} | {MIXED: "Mixed practice"}


def _named(variant: str | Rules) -> Rules:
    rules = rules_for(variant)
    for game in family_of(rules):
        if not differences(game.rules, rules):
            return game.rules
    raise LucieError(f"puzzles are found for {', '.join(VARIANTS)}, but not for house rules")


def _themes(rules: Rules) -> dict[str, Theme]:
    listed = next(filter(None, (game.themes for game in family_of(rules))), [Theme(ANY_TRAP)])
    return {theme.name: theme for theme in listed}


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
        rules = _named(variant)
        chance = Random(f"{rules.name} {theme} {difficulty} {seed}")
        # The task of timing a redeal would give its theme away.
        hidden = [each for each in _themes(rules) if each != "redeal"]
        chosen = hidden[int(chance.random() * len(hidden))] if theme == MIXED else theme
        position = yield from finding_decision(rules, _themes(rules)[chosen], difficulty, chance)
    game = Game.from_position(position)
    game.tags.update(Title=titles[theme], Goal="redeal" if theme == "redeal" else "win")
    return game


def finding_choice(theme: str, difficulty: int, seed: int, variant: str) -> Work[Game]:
    """The first puzzle from this seed on that Finish alone would not solve."""
    while is_as_good_as_won(
        (game := (yield from finding_puzzle(theme, difficulty, seed, variant))).position
    ):
        seed += 1
    return game
