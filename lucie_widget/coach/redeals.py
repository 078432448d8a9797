"""Grade a redeal."""

from __future__ import annotations

from ..analysis.solution import Score
from ..analysis.work import Budget, Work
from ..model.cards import DECK
from ..model.deals import redeal_objection
from ..model.errors import IllegalMoveError
from ..model.moves import HOME, Move
from ..model.position import Position
from .analyst import Analyst
from .beats import Beat, marked
from .claims import Cannot, Plays
from .grades import Grade, Verdict
from .weighing import Cost, weighing_redeal
from .wording import counted, some_cards, start_with, told_apart

_UNKNOWN = "The search ran out of time before it could tell whether more cards can get home."


def judging_redeal(position: Position, budget: Budget, analyst: Analyst) -> Work[Verdict]:
    if objection := redeal_objection(position, early=True):
        raise IllegalMoveError(objection)
    cost = yield from weighing_redeal(position, budget, analyst)
    grade = cost.grade
    if cost.loss:
        left_behind = _left_behind(position, cost.line, cost.score)
        beats = [left_behind, *_price(cost), start_with(cost.line)]
    else:
        grade, beat = _passed(position, cost)
        beats = [beat]
    return Verdict.of(grade, beats, cost.chance_lost, cost.cards_lost)


def _passed(position: Position, cost: Cost) -> tuple[Grade, Beat]:
    if cost.grade == "unknown":
        return "unknown", Beat(_UNKNOWN)
    if cost.planned is None:
        claims = (Cannot(position, Score(position.score + 1)),)
        return "best", Beat("No more cards can get home in this deal.", claims)
    if position.redeal_is_early and position.rules.early_redeal != "free":
        move = position.legal_moves()[0].label
        effect = "it matters little" if cost.chance_lost else "the odds are no worse for it"
        text = f"The rule is to make every move first, such as {move}, but here {effect}."
        return "good", Beat(text)
    if position.status == "stuck":
        return cost.grade, Beat("No ordinary move remains, so it is time to redeal.")
    return cost.grade, Beat("No line of play gives clearly better odds for the redeal.")


def _price(cost: Cost) -> list[Beat]:
    if cost.planned is None:
        return []
    best_odds, odds = told_apart(*cost.chances)
    rest = "" if cost.loss == "win" else f"; after the best line it is {best_odds}"
    return [Beat(f"If you redeal now, your win chance is {odds}{rest}.")]


def _left_behind(position: Position, line: tuple[Move, ...], score: int) -> Beat:
    gains = [move.card for move in line if move.target == HOME]
    text = f"This redeal leaves gains behind: {some_cards(gains)} could still get home."
    if score == len(DECK):
        text = f"This deal could be won: the last {counted(len(gains))} could all get home."
    claims = (Plays(position, line, line[0], score),)
    return Beat(text, claims, "early-redeal", marked("victim", *gains[:3]))
