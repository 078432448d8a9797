"""How a position stands, in the coach's words."""

from __future__ import annotations

from dataclasses import dataclass

from ..analysis.odds.chances import Plan, redeal_odds
from ..analysis.solution import Solution
from ..analysis.work import Budget, Work
from ..model.position import Position
from .analyst import Analyst
from .wording import chance_phrase, counted


@dataclass(frozen=True)
class Outlook:
    """The win chance, the best score of this deal, and what a redeal now would give up."""

    chance: str
    best: str
    odds: str


def assessing(position: Position, budget: Budget, analyst: Analyst) -> Work[Outlook]:
    solution = yield from analyst.solving(position, budget.share(0.8))
    plan = yield from analyst.planning(position, budget)
    best = str(solution.score)
    if not solution.optimal:
        best += " or more" if solution.winnable is None else f" to {solution.bound}"
    return Outlook(chance_phrase(plan.chance), best, _odds(position, plan, solution))


def _odds(position: Position, plan: Plan, solution: Solution) -> str:
    if not position.redeals_left or not position.cards:
        return ""
    now = redeal_odds(position)
    if now.value is None:
        gain = solution.score - position.score
        facts = f" In this deal {counted(gain, 'more card')} can get home." if gain else ""
        return f"There is no table of redeal odds for these rules.{facts}"
    text = f"Win chance if you redeal now: {chance_phrase(now)}."
    return f"{text} After the best line: {chance_phrase(plan.chance)}." if plan.moves else text
