"""Hints in steps: the idea, the card, the move."""

from __future__ import annotations

from dataclasses import dataclass

from ..analysis.odds.chances import Plan
from ..analysis.work import Budget, Work
from ..model.legality import ordinary_moves
from ..model.moves import EMPTY, HOME, REDEAL, Move, Step
from ..model.position import Position
from .analyst import Analyst
from .glance import beneath


@dataclass(frozen=True)
class Hint:
    """Texts that give away more and more. The last names `step`, if there is one to advise."""

    texts: tuple[str, ...]
    step: Step | None = None


def advising(position: Position, budget: Budget, analyst: Analyst) -> Work[Hint]:
    plan = yield from analyst.planning(position, budget)
    if plan.moves:
        caveat = "" if plan.proved else " This is the best line found, not a proved one."
        return hint_for(position, plan.moves, caveat)
    if position.redeals_left and position.redeal_is_early and position.rules.early_redeal != "free":
        return hint_for(position, (next(ordinary_moves(position)),))
    return _at_the_end(position, plan)


def hint_for(position: Position, line: tuple[Move, ...], caveat: str = "") -> Hint:
    move = line[0]
    texts = _idea(position, line) + caveat, f"Look at {move.card.label}.", f"Play {move.label}."
    return Hint(texts, move)


def _idea(position: Position, line: tuple[Move, ...]) -> str:
    move = line[0]
    if move.merci:
        return "This is the moment for the merci. Which buried card holds up the rest?"
    if move.target == HOME:
        return "A card can go home."
    if move.target == EMPTY:
        return "An empty fan can take a King. Which one is in the way?"
    aim = next((later.card for later in line if later.target == HOME), None)
    if aim is None:
        return "Make the builds that remain, then redeal."
    if aim in beneath(position, move.card):
        return f"{aim.label} is the next card to bring home. Uncover it."
    return f"{aim.label} is the next card to bring home, but another fan must be seen to first."


def _at_the_end(position: Position, plan: Plan) -> Hint:
    if not position.cards:
        return Hint(("Every card is home.",))
    if not plan.proved:
        return Hint(("The search found no way to bring another card home, but there may be one.",))
    if not position.redeals_left:
        return Hint(("No more cards can get home.",))
    if position.redeal_is_early and plan.chance.value is not None:
        return Hint(("No move improves your odds at the redeal.", "Redeal now."), REDEAL)
    if position.merci_ready and plan.chance.value is not None:
        return Hint(("The merci cannot win this deal, so keep it.", "Redeal now."), REDEAL)
    return Hint(("No more cards can get home in this deal.", "Redeal now."), REDEAL)
