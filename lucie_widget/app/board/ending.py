"""The card that ends a game: the score, against the best that was possible."""

from __future__ import annotations

from ...analysis.work import Budget, Work
from ...coach.analyst import Analyst
from ...model.moves import REDEAL
from ...model.tree import Node
from ..protocol.views import GameOver

SECONDS = 8
_ORDINALS = ("first", "second", "third")


def plain_ending(end: Node) -> GameOver:
    score, deck = end.position.score, len(end.position.rules.deck)
    if score < deck:
        return {"title": "Game over", "score": score, "best": None, "remark": ""}
    redeals = sum(node.move == REDEAL for node in end.line())
    deal = _ordinal(redeals) if end.position.rules.redeals else ""
    remark = f"All home in the {deal} deal." if deal else f"All home in {end.depth} moves."
    return {"title": "You won!", "score": score, "best": score, "remark": remark}


def measuring(end: Node, analyst: Analyst, budget: Budget) -> Work[GameOver]:
    """A lost game's ending, with what its deals allowed."""
    *earlier, last = [node.position for node in end.line() if node.move in (None, REDEAL)]
    solution = yield from analyst.solving(last, budget.share(0.6))
    score, deal = end.position.score, "the last deal" if earlier else "this deal"
    if solution.winnable:
        remark = f"{deal.capitalize()} could have been won."
    elif solution.score > score:
        more = "" if solution.optimal else " or more"
        remark = f"The best possible in {deal} was {solution.score}{more}."
    elif solution.optimal:
        remark = f"That is the best that {deal} allowed."
    else:
        remark = f"The search found no better score in {deal}, but there may be one."
    for index, start in enumerate(() if solution.winnable else earlier):
        if (yield from analyst.solving(start, budget.share(0.5))).winnable:
            remark += f" The {_ordinal(index) or 'earlier'} deal could have been won."
            break
    best = solution.score if solution.optimal else None
    return {**plain_ending(end), "best": best, "remark": remark}


def _ordinal(redeals: int) -> str:
    return _ORDINALS[redeals] if redeals < len(_ORDINALS) else ""
