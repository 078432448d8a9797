"""The exercise that a record's tags ask for. Each kind enters itself as its file is imported."""

from __future__ import annotations

import pkgutil
import re
from importlib import import_module
from pathlib import Path

from ...model.errors import LucieError, quoted
from ...model.game import Game
from ...model.position import Position, Status
from ...model.tree import Node
from .exercise import COACH, KINDS, TYPED_REDEAL, Exercise

_GOALS = (
    'a goal is like "win", "free 9S", "score 48" or "redeal", not {}; '
    'a question is like "fewest free 9S", "point dead", "chance" or "choose Yes | *No"'
)

for _module in pkgutil.iter_modules([str(Path(__file__).parent)]):
    import_module(f".{_module.name}", __package__)


def exercise_for(start: Position | Node, goal: object) -> Exercise:
    word, *_ = str(goal).lower().split() or [""]
    if not (kind := KINDS.get(("Goal", word))):
        raise LucieError(_GOALS.format(quoted(goal)))
    return kind(start if isinstance(start, Node) else Node(start), str(goal).strip())


def exercise_in(game: Game, goal: object = None) -> Exercise:
    """As the game's tags set it, unless a `goal` is given.

    It starts at the current step; but a record that ends in its own solution is set from its start.
    """
    start = game.root if game.status == Status.WON else game.node
    if goal is None and ((mode := tag(game, "Mode")) or not tag(game, "Goal")):
        mode = mode or ("replay" if game.root.children else "play")
        if not (kind := KINDS.get(("Mode", mode.lower()))):
            modes = ", ".join(word for name, word in KINDS if name == "Mode")
            raise LucieError(f"Mode is one of {modes}, not {quoted(mode)}")
        exercise = kind(start, mode.lower())
    else:
        exercise = exercise_for(start, tag(game, "Goal") if goal is None else goal)
    if start.parent and exercise.is_over_at_once():
        exercise = type(exercise)(game.root, exercise.goal)
    exercise.own_prompt, exercise.allowed = tag(game, "Prompt"), _allowed(tag(game, "Allow"))
    return exercise


def tag(game: Game, name: str) -> str:
    """A tag, in whatever case it was typed."""
    typed = (text for key, text in game.tags.items() if key.lower() == name.lower())
    return (game.tags.get(name) or next(typed, "")).strip()


def _allowed(text: str) -> set[str]:
    names = {
        " ".join(re.findall(r"\w+", name)).removesuffix("s") for name in text.lower().split(",")
    }
    if unknown := sorted(names - {COACH, TYPED_REDEAL, ""}):
        raise LucieError(f'Allow lists "{COACH}" or "{TYPED_REDEAL}", not {quoted(unknown[0])}')
    return names - {""}
