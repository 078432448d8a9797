"""Positions and steps as the front end draws them. js/src/types.ts describes each field."""

from __future__ import annotations

from typing import Any

from ...model.cards import DECK, Card
from ...model.errors import LucieError
from ...model.game import Game
from ...model.moves import HOME, Move
from ...model.tree import Node
from .. import words

Json = dict[str, Any]

_NAMES = {card: str(card) for card in DECK}


class StepIds(dict[Node, int]):
    """Numbers steps as they are met, so that a number outlasts changes to the tree."""

    def __missing__(self, node: Node) -> int:
        self[node] = len(self)
        return self[node]


def frame(game: Game, node: Node) -> Json:
    position, note = node.position, node.note
    status = position.status
    fans = [" ".join(map(_NAMES.__getitem__, fan)) for fan in position.fans]
    return {
        # The table keeps its size as it empties.
        "fans": fans + [""] * (len(game.root.position.fans) - len(fans)),
        "fillable": position.rules.kings_fill,
        "home": position.foundations,
        "score": position.score,
        "stock": words.stock(position),
        "status": status.value,
        "headline": words.headline(position, status),
        "moved": str(node.move.card) if isinstance(node.move, Move) else "",
        "said": _spoken(node),
        "arrows": [str(arrow) for arrow in note.arrows],
        "marks": [str(card) for card in note.marks],
    }


def step(node: Node, ids: StepIds) -> Json:
    note = node.note
    return {
        "id": ids[node],
        "parent": node.parent and ids[node.parent],
        "depth": node.depth,
        "label": node.label.replace(" by the merci", " (merci)"),
        "glyph": note.glyph,
        "comment": note.comment,
        "hint": note.hint,
        "chance": note.chance,
    }


def sheet(game: Game, ids: StepIds, with_frames: bool) -> Json:
    """The whole game. Its record is there to be downloaded when no kernel answers."""
    steps = [
        step(node, ids) | ({"frame": frame(game, node)} if with_frames else {})
        for node in game.root.walk()
    ]
    try:
        record = game.dumps()
    except LucieError:  # past the limits of a record
        record = ""
    return {"steps": steps, "record": record, "filename": f"{words.file_stem(game)}.lucie"}


def _spoken(node: Node) -> str:
    move = node.move
    if not isinstance(move, Move):
        return "The cards are redealt." if move else "The start of the game."
    if isinstance(move.target, Card):
        return f"{move.card.name} on {move.target.name}."
    if move.target == HOME:
        return f"{move.card.name} home. Score {node.position.score}."
    return f"{move.card.name} to an empty fan."
