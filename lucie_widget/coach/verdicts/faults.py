"""Say why a move is a fault, what it costs, and what was better."""

from __future__ import annotations

from dataclasses import replace

from ...analysis.solution import Score, win
from ...analysis.work import Budget, Work
from ...heuristics.features import without_merci
from ...heuristics.player import advice_at, course_for
from ...model.moves import Move
from ...model.position import Position
from ..beats import Beat, marked
from ..claims import Breaks, Can, Cannot, Plays, Sound
from ..move_order import Dependencies
from ..wording import chance_phrase, start_with, told_apart
from .costs import Cost
from .decisions import decision
from .patterns import explaining
from .patterns.count import worse_count


def faulting(position: Position, move: Move, cost: Cost, budget: Budget) -> Work[list[Beat]]:
    if cost.loss == "count":
        assert cost.planned and cost.left
        better = start_with(position, *decision(position, move, cost.line, is_fixed=True))
        return [*worse_count(position, move, cost.planned, cost.left), better]
    if any(better.merci for better in cost.line):
        cost = replace(cost, merci_aside=False)
    before = without_merci(position) if cost.merci_aside else position
    line, settles = decision(before, move, cost.line)
    goal = Score(cost.score)
    cause = yield from explaining(before, move, line, goal, budget, cost.merci_aside)
    if cause and cause.theme == "order":  # the remedy is the move that the reason speaks of
        order = Dependencies(before, line)
        own = next(at for at, other in enumerate(line) if other.card == move.target)
        line, settles = order.with_first(own), len(order.lead_up(own))
    price, better = _price(position, move, cost), start_with(position, line, settles)
    if cost.loss == "cards" and not cost.planned and cost.was and not cost.was.optimal:
        claims = (Sound(before, line[: settles + 1], goal),)
        better = replace(better, claims=claims).then(Beat("It is not proved to be the best."))
    if cause:
        return [cause, *_broken_rule(position, move), price, better]
    end = Beat(
        f"That ends with {goal.cards} cards home.", (Plays(before, line, line[0], goal.cards),)
    )
    price = price.drawn(*marked("culprit", move.card))
    return [price, *_broken_rule(position, move), better.then(end)]


def _broken_rule(position: Position, move: Move) -> list[Beat]:
    course = course_for(position.rules)
    rule = course and advice_at(position).struck.get(move)
    if not course or not rule:
        return []
    text = f"It breaks rule of thumb {course.RULES.index(rule) + 1}: {rule.title}."
    return [Beat(text, (Breaks(position, move, rule.name),))]


def _price(before: Position, move: Move, cost: Cost) -> Beat:
    after, (was, now) = before.after(move), cost.chances
    if cost.loss == "win":
        rest = f" Counting on a redeal, your chance is {chance_phrase(now)}." if cost.left else ""
        return Beat(
            f"This deal could be won, and now it cannot.{rest}",
            (Can(before, win(before)), Cannot(after, win(after))),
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
