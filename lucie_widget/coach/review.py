"""Annotate a game with the coach's verdicts, its win chances and the luck of its redeals."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from itertools import pairwise

from ..analysis.estimate import Estimate
from ..analysis.odds.chances import redeal_odds
from ..analysis.work import Budget, Work, finish
from ..model import deals
from ..model.errors import LucieError
from ..model.game import Game
from ..model.moves import REDEAL, Move
from ..model.tree import Node
from .analyst import Analyst
from .grades import FAULT_GLYPHS, Verdict, is_fault, marks_of
from .verdicts import judging
from .wording import chance_phrase, counted

ANNOTATOR = "Lucie (engine-generated)"
_SHARE_FOR_CHANCES = 0.6


@dataclass
class Review:
    """An annotated copy. `chance_lost` and `luck` add up the changes in the win chance.

    `unpriced` counts the moves that may have cost a chance which is not known.
    """

    game: Game
    grades: list[str] = field(default_factory=list)
    chance_lost: float = 0.0
    luck: float = 0.0
    unpriced: int = 0

    @property
    def errors(self) -> int:
        return sum(grade in FAULT_GLYPHS for grade in self.grades)


def review(game: Game, seconds: float = 30) -> Game:
    """An annotated copy of a game, whose main line is the line that was played."""
    if not isinstance(game, Game):
        raise LucieError(f"review takes a Game, not a {type(game).__name__}; load reads a file")
    return finish(reviewing(game, Budget(seconds))).game


def reviewing(game: Game, budget: Budget) -> Work[Review]:
    result, analyst = Review(game.copy()), Analyst()
    line = _played_line(result.game)
    chances = yield from _finding_chances(line, budget.share(_SHARE_FOR_CHANCES), analyst)
    for index, (parent, node) in enumerate(pairwise(line)):
        assert node.move
        share = budget.share(min(1, 2 / (len(line) - index)))
        verdict = yield from judging(parent.position, node.move, share, analyst)
        result.grades.append(verdict.grade)
        result.unpriced += verdict.chance_lost is None and verdict.grade != "best"
        if is_fault(verdict):
            result.chance_lost += verdict.chance_lost or 0
            _note_fault(result.game, parent, node, verdict)
        if node.move == REDEAL:
            result.luck += _note_luck(node, redeal_odds(parent.position), chances[node])
        yield
    _add_comment(line[0], _summary(result))
    result.game.tags.setdefault("Annotator", ANNOTATOR)
    return result


def mistakes(game: Game) -> list[Node]:
    """The faulted moves of the main line that have a better one beside them."""
    return [
        node
        for node in game.root.main_line()
        if node.note.glyph in FAULT_GLYPHS.values()
        and node.parent
        and len(node.parent.children) > 1
    ]


def _played_line(game: Game) -> list[Node]:
    while game.redo():
        pass
    game.promote()
    return game.node.line()


def _finding_chances(
    line: list[Node], budget: Budget, analyst: Analyst
) -> Work[dict[Node, Estimate]]:
    """From the end, where searches are short, so that a win found there serves earlier steps."""
    chances = {}
    for node in reversed(line):
        share = budget.share(min(1, 2 / (node.depth + 1)))
        chance = chances[node] = (yield from analyst.planning(node.position, share)).chance
        value = None if chance.value is None else round(chance.value, 4)
        node.note = replace(node.note, chance=value)
        if node.parent and isinstance(node.move, Move):
            analyst.recall_win(node.parent.position, node.move)
        yield
    return chances


def _note_fault(game: Game, parent: Node, node: Node, verdict: Verdict) -> None:
    note = node.note
    node.note = note.changed(
        glyph=note.glyph or FAULT_GLYPHS[verdict.grade], marks=note.marks or marks_of(verdict)
    )
    _add_comment(node, str(verdict))
    better = []
    for move in verdict.line:
        parent = parent.child(move, parent.position.after(move))
        better.append(parent)
    if verdict.better == REDEAL:
        better.append(parent.child(REDEAL, deals.shuffled_redeal(parent.position, game.deal)))
    _add_comment(better[0], "The coach's line.")


def _note_luck(node: Node, expected: Estimate, dealt: Estimate) -> float:
    if expected.value is None or dealt.value is None:
        return 0.0
    luck = dealt.value - expected.value
    kind = "An average" if abs(luck) < 0.03 else "A lucky" if luck > 0 else "An unlucky"
    odds = f"{chance_phrase(expected)} before the shuffle, and {chance_phrase(dealt)} after it"
    _add_comment(node, f"{kind} redeal: the win chance was {odds}.")
    return luck


def _add_comment(node: Node, text: str) -> None:
    if text not in node.note.comment:
        node.note = node.note.changed(f"{node.note.comment}\n{text}".lstrip("\n"))


def _summary(result: Review) -> str:
    plurals = {"blunder": "blunders", "mistake": "mistakes", "inaccuracy": "inaccuracies"}
    faults = [
        f"{count} {grade if count == 1 else plural}"
        for grade, plural in plurals.items()
        if (count := result.grades.count(grade))
    ]
    parts = [f"Review: {', '.join(faults) or 'no errors found'}."]
    if result.chance_lost:
        parts.append(f"Errors cost about {result.chance_lost * 100:.0f} points of win chance.")
    if points := round(result.luck * 100):
        effect = "added" if points > 0 else "cost"
        parts.append(f"Luck in the redeals {effect} about {counted(abs(points), 'point')}.")
    if unsettled := result.grades.count("unknown"):
        parts.append(f"The search could not settle {unsettled} of the moves.")
    return " ".join(parts)
