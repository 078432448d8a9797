"""Grade a redeal."""

from __future__ import annotations

from ...analysis.solution import Score
from ...analysis.work import Budget, Work
from ...model.deals import redeal_objection
from ...model.errors import IllegalMoveError
from ...model.moves import HOME, Move
from ...model.position import Position
from ..analyst import Analyst
from ..beats import Beat, Explanation, marked
from ..claims import Cannot, Plays, Sound
from ..grades import Grade, Verdict
from ..wording import counted, only_a_bound, some_cards, start_with, told_apart
from .costs import Cost, weighing_redeal

_UNKNOWN = "The search ran out of time before it could tell whether more cards can get home."


def judging_redeal(position: Position, budget: Budget, analyst: Analyst) -> Work[Verdict]:
    if objection := redeal_objection(position, early=True):
        raise IllegalMoveError(objection)
    cost = yield from weighing_redeal(position, budget, analyst)
    grade = cost.grade
    if cost.loss:
        left_behind = _left_behind(position, cost.line, cost.score)
        beats = [left_behind, *_price(cost), start_with(position, cost.line)]
    else:
        grade, beat = _passed(position, cost)
        beats = [beat]
    return Verdict.of(grade, Explanation(tuple(beats), position), cost.chance_lost, cost.cards_lost)


def _passed(position: Position, cost: Cost) -> tuple[Grade, Beat]:
    if cost.grade == "unknown":
        return "unknown", Beat(only_a_bound(cost.chances[1]) or _UNKNOWN)
    if cost.planned is None:
        claims = (Cannot(position, Score(position.score + 1)),)
        return "best", Beat("No more cards can get home in this deal.", claims)
    if position.redeal_is_early and position.rules.early_redeal != "free":
        moves = cost.planned.moves[:1]
        example = "".join(f", such as {move.label}" for move in moves)
        effect = "the odds are no worse for it" if cost.chance_lost == 0 else "it matters little"
        if cost.chances[1].kind == "lower-bound":
            effect = "the coach can prove no loss"
        text = f"The rule is to make every move first{example}, but here {effect}."
        return "good", Beat(text, (Sound(position, moves),))
    if position.status == "stuck":
        return cost.grade, Beat("No ordinary move remains, so it is time to redeal.")
    if position.rules.reversible:  # lines that stop short are not searched
        return cost.grade, Beat(
            "The line that brings most cards home gives no clearly better odds."
        )
    return cost.grade, Beat("No line of play gives clearly better odds for the redeal.")


def _price(cost: Cost) -> list[Beat]:
    if cost.planned is None:
        return []
    best_odds, odds = told_apart(*cost.chances)
    rest = f"; after the best line it is {best_odds}" if cost.loss == "odds" else ""
    return [Beat(f"If you redeal now, your win chance is {odds}{rest}.")]


def _left_behind(position: Position, line: tuple[Move, ...], score: int) -> Beat:
    gains = [move.card for move in line if move.target == HOME]
    text = f"This redeal leaves gains behind: {some_cards(gains)} could still get home."
    if score == len(position.rules.deck):
        text = f"This deal could be won: the last {counted(len(gains))} could all get home."
    claims = (Plays(position, line, line[0], score),)
    return Beat(text, claims, "early-redeal", marked("victim", *gains[:3]))
