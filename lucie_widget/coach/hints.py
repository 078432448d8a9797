"""Hints in steps: the idea, the card, the move."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..analysis.odds.chances import Plan
from ..analysis.work import Budget, Work
from ..model.legality import ordinary_moves
from ..model.moves import EMPTY, HOME, REDEAL, Move, Step
from ..model.position import Position
from .analyst import Analyst
from .beats import Beat, better, marked
from .glance import beneath


@dataclass(frozen=True)
class Hint:
    """Beats that give away more and more. The last names `step`, if there is one to advise."""

    beats: tuple[Beat, ...]
    step: Step | None = None

    @classmethod
    def saying(cls, *texts: str, step: Step | None = None) -> Hint:
        return cls(tuple(map(Beat, texts)), step)

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(beat.text for beat in self.beats)

    def after_remark(self, text: str) -> Hint:
        """This hint, with an author's own put first."""
        return replace(self, beats=(Beat(text), *self.beats)) if text else self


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
    look = Beat(f"Look at {move.card.label}.", shapes=marked("better", move.card))
    play = Beat(f"Play {move.label}.", shapes=(better(move),), moves=(move,), is_answer=True)
    return Hint((Beat(_idea(position, line) + caveat), look, play), move)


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
        return Hint.saying("Every card is home.")
    if not plan.proved:
        return Hint.saying(
            "The search found no way to bring another card home, but there may be one."
        )
    if not position.redeals_left:
        return Hint.saying("No more cards can get home.")
    why = "No more cards can get home in this deal."
    if position.redeal_is_early and plan.chance.value is not None:
        why = "No move improves your odds at the redeal."
    elif position.merci_ready and plan.chance.value is not None:
        why = "The merci cannot win this deal, so keep it."
    return Hint.saying(why, "Redeal now.", step=REDEAL)
