"""Say why a move is a fault, what it costs, and what was better."""

from __future__ import annotations

from dataclasses import replace

from ...analysis.solution import Score
from ...analysis.work import Budget, Work
from ...heuristics.features import without_merci
from ...model.cards import DECK
from ...model.moves import Move
from ...model.position import Position
from ..analyst import Analyst
from ..beats import Beat, marked
from ..claims import Can, Cannot, Plays, Sound
from ..harmless import harmless
from ..move_order import Line
from ..wording import chance_phrase, start_with, told_apart
from .costs import Cost, weighing
from .decisions import decision
from .patterns import explaining
from .patterns.count import worse_count

_WIN = Score(len(DECK))


def faulting(
    position: Position, move: Move, cost: Cost, budget: Budget, analyst: Analyst
) -> Work[list[Beat]]:
    if cost.loss == "count":
        assert cost.planned and cost.left
        better = start_with(position, *decision(position, move, cost.line, is_fixed=True))
        return [*worse_count(position, move, cost.planned, cost.left), better]
    if any(better.merci for better in cost.line):
        cost = replace(cost, merci_aside=False)
    beats = yield from _blaming(position, move, cost, False, budget)
    if cost.planned and cost.loss != "win":
        claims = (claim for beat in beats for claim in beat.claims)
        for line in dict.fromkeys(claim.moves for claim in claims if isinstance(claim, Sound)):
            if not (yield from keeping_the_odds(position, line, budget, analyst)):
                return (yield from _blaming(position, move, cost, True, budget))
    return beats


def _blaming(
    position: Position, move: Move, cost: Cost, is_fixed: bool, budget: Budget
) -> Work[list[Beat]]:
    before = without_merci(position) if cost.merci_aside else position
    line, settles = decision(before, move, cost.line, is_fixed)
    goal = Score(cost.score)
    cause = yield from explaining(before, move, line, goal, budget, cost.merci_aside, is_fixed)
    price, better = _price(position, move, cost), start_with(position, line, settles)
    if cost.loss == "cards" and not cost.planned and cost.was and not cost.was.optimal:
        claims = (Sound(before, line[: settles + 1], goal),)
        better = replace(better, claims=claims).then(Beat("It is not proved to be the best."))
    if cause:
        return [cause, price, better]
    end = Beat(
        f"That ends with {goal.cards} cards home.", (Plays(before, line, line[0], goal.cards),)
    )
    return [price.drawn(*marked("culprit", move.card)), better.then(end)]


def _price(before: Position, move: Move, cost: Cost) -> Beat:
    after, (was, now) = before.after(move), cost.chances
    if cost.loss == "win":
        rest = f" Counting on a redeal, your chance is {chance_phrase(now)}." if cost.left else ""
        return Beat(
            f"This deal could be won, and now it cannot.{rest}",
            (Can(before, _WIN), Cannot(after, _WIN)),
        )
    if cost.loss == "cards":
        assert cost.was and cost.now
        best = f"{cost.score}{'' if cost.planned or cost.was.optimal else ' or more'}"
        opening = "Without the merci, the" if cost.merci_aside else "The"
        if cost.merci_aside:
            before, after = without_merci(before), without_merci(after)
        text = f"{opening} best score in this deal drops from {best} to {cost.now.score}."
        if cost.planned:  # whose line is the best for the redeal, and may not score the most
            text = (
                f"{opening} best line ends with {best} cards home, "
                f"and now no line gets past {cost.now.score}."
            )
        return Beat(
            text, (Can(before, Score(cost.score)), Cannot(after, Score(cost.now.score + 1)))
        )
    higher, lower = told_apart(was, now)
    return Beat(f"Your chance of winning falls from {higher} to {lower}.")


def keeping_the_odds(
    position: Position, line: Line, budget: Budget, analyst: Analyst
) -> Work[bool]:
    """Whether a line for the redeal is still sound in this order.

    It may not be where builds are final, since best play there makes safe moves at once.
    """
    for move in () if position.rules.reversible else line:
        if not harmless(position, move):
            cost = yield from weighing(position, move, budget.share(0.5), analyst)
            if cost.loss or cost.grade == "unknown":
                return False
        position = position.after(move)
    return True
