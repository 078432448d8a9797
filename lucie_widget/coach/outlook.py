"""How a position stands, in the coach's words."""

from __future__ import annotations

from dataclasses import dataclass

from ..analysis.odds.chances import tabled_odds
from ..analysis.odds.tables import table_for
from ..analysis.work import Budget, Work
from ..model.position import Position
from .analyst import Analyst
from .wording import chance_phrase

_SECONDS_FOR_ODDS = 0.25  # at each asking, where the rules have no table


@dataclass(frozen=True)
class Outlook:
    """The win chance, the best score of this deal, and what a redeal now would give up."""

    chance: str
    best: str
    odds: str
    is_settled: bool = True  # else asking again narrows the odds


def assessing(position: Position, budget: Budget, analyst: Analyst) -> Work[Outlook]:
    solution = yield from analyst.solving(position, budget.share(0.8))
    plan = yield from analyst.planning(position, budget)
    best = str(solution.score)
    if not solution.optimal:
        best += " or more" if solution.winnable is None else f" to {solution.bound}"
    if not position.redeals_left or not position.cards:
        return Outlook(chance_phrase(plan.chance), best, "")
    now, chance, is_settled = tabled_odds(position), plan.chance, True
    if now.value is None:
        now = yield from analyst.odds.of_redeal(position, budget.within(_SECONDS_FOR_ODDS))
        is_settled = analyst.odds.is_settled
        chance = yield from analyst.odds.of_game(
            position, solution, budget.within(_SECONDS_FOR_ODDS)
        )
        is_settled &= analyst.odds.is_settled
    odds = f"Win chance if you redeal now: {chance_phrase(now)}"
    if now.kind == "estimate" and not table_for(position):
        odds += f" (95% interval {now.low:.0%} to {now.high:.0%})"
    if plan.moves:
        odds += f". After the best line: {chance_phrase(chance)}"
    return Outlook(chance_phrase(chance), best, f"{odds}.", is_settled)
