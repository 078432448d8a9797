"""How a game ended, told honestly, and the record that keeps that ending."""

from __future__ import annotations

import hashlib
from typing import NamedTuple

from ...formats.record.rules import rules_text
from ...heuristics.features import is_as_good_as_won
from ...model.game import Game
from ...model.position import Position, Status
from ...model.rules import VARIANTS, Rules
from ...model.tree import Node, own_children, own_steps
from .entries import GameEnd, Played, checked

COACHED, RETRY = "Coached", "Retry"
_ENDED, _RESULT = "Ended", "Result"


class Try(NamedTuple):
    """A copy of a game that stands at one of its ends."""

    game: Game
    result: GameEnd

    @property
    def name(self) -> str:
        """It depends on all but the time, so the same try is never kept twice."""
        return f"game-{identity(self.game)}-{digest(self.game.dumps(), self.result)[:12]}.lucie"

    def ended_at(self, at: str) -> Game:
        game = self.game.copy()
        game.tags.update({_ENDED: at, _RESULT: self.result})
        return game


def digest(*parts: object) -> str:
    text = "\n".join(map(str, parts))
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def variant_of(rules: Rules) -> str:
    """House rules are counted apart."""
    return rules.name if VARIANTS.get(rules.name) == rules else f"{rules.name} {rules_text(rules)}"


def position_key(position: Position) -> str:
    return f"{variant_of(position.rules)} {position} {position.redeals_left} {position.merci_left}"


def identity(game: Game) -> str:
    return digest(position_key(game.root.position), game.deal)


def tries_in(game: Game, dead_end: Node | None = None) -> list[Try]:
    """Its first loss and its win, wherever it now stands; with neither, it is abandoned.

    `dead_end` is a step where moves remain, but a search has proved the game lost.
    """
    ends = [node for node in own_steps(game.root) if node is dead_end or not own_children(node)]
    lost = next(
        (end for end in ends if end is dead_end or end.position.status == Status.LOST), None
    )
    won = next((end for end in ends if is_as_good_as_won(end.position)), None)
    found = [_try(game, lost, "lost")] if lost else []
    if won:
        found.append(_try(game, won, "won"))
        if lost:
            found[-1].game.tags[RETRY] = "yes"
    return found or [_try(game, game.node, "abandoned")]


def as_played(record: Game) -> Game:
    """A kept game, without what the history added to it."""
    game = record.copy()
    if game.tags.pop(_ENDED, None):
        game.tags.pop(_RESULT, None)
    return game


def is_helped(game: Game) -> bool:
    return any(game.tags.get(tag, "0") != "0" for tag in ("Hints", "Undos", COACHED))


def is_begun(game: Game) -> bool:
    """Help that was taken before the first move is not forgotten."""
    return bool(game.root.children) or is_helped(game)


def entry_for(name: str, record: Game) -> Played:
    """From the record alone, so that a line lost from the log can be made again."""
    tags, result = record.tags, record.tags.get(_RESULT)
    has_forks = any(len(own_children(node)) > 1 for node in own_steps(record.root))
    entry: Played = checked(
        Played,
        {
            "at": tags.get(_ENDED),
            "record": name,
            "game": identity(record),
            "variant": variant_of(record.rules),
            "deal": str(record.deal) if record.is_numbered else "",
            "result": result,
            "score": record.score + len(record.position.cards) * (result == "won"),
            "helped": has_forks or is_helped(record),
            "retry": RETRY in tags,
        },
    )
    return entry


def _try(game: Game, end: Node, result: GameEnd) -> Try:
    copy = as_played(game)
    copy.goto(end.path)
    return Try(copy, result)
