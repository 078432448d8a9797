"""Hints in steps: the idea, the card, the move."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...analysis.odds.chances import Plan
from ...analysis.work import Budget, Work
from ...heuristics.features import above
from ...model.cards import DECK, Card
from ...model.legality import ordinary_moves
from ...model.moves import HOME, REDEAL, Step
from ...model.position import Position
from ..analyst import Analyst
from ..beats import Beat, better, marked, wait
from ..claims import Harmless, Under
from ..harmless import safe
from ..move_order import Line, aim_by_aim
from ..purposes import gain_of, purpose
from ..wording import counted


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
    if line := plan.moves:
        # A line for the redeal is sound only in its order, and the analyst keeps to a line that
        # could be walked back.
        if not position.rules.reversible and (plan.score == len(DECK) or not position.redeals_left):
            line = aim_by_aim(position, line)
        caveat = "" if plan.proved else "This is the best line found, not a proved one."
        return hint_for(position, line, caveat)
    if position.redeals_left and position.redeal_is_early and position.rules.early_redeal != "free":
        return hint_for(position, (next(ordinary_moves(position)),))
    return _at_the_end(position, plan)


def hint_for(position: Position, line: Line, caveat: str = "") -> Hint:
    move = line[0]
    look = Beat(f"Look at {move.card.label}.", shapes=marked("better", move.card))
    play = Beat(f"Play {move.label}.", shapes=(better(move),), moves=(move,), is_answer=True)
    return Hint((_idea(position, line).then(Beat(caveat)), look, play), move)


def _idea(position: Position, line: Line) -> Beat:
    """The aim, and the next link of its chain."""
    move = line[0]
    if move.merci:
        return Beat("This is the moment for the merci. Which buried card holds up the rest?")
    if move.target == HOME:
        return Beat("A card can go home.")
    found = purpose(position, line)
    if found is None:
        return _with_no_aim(position, line)
    aim = Beat(f"Aim for {found.aim.label}, {counted(found.builds, 'build')} away.")
    covers = above(position, found.aim)
    if move.card in covers:
        link = f"It is under {counted(len(covers))}: where can the top one go?"
        link = link if len(covers) > 1 else "Where can the card on it go?"
        return aim.then(replace(found.gain, text=link))
    if covers:
        claims, shapes = (Under(position, found.aim, covers[-1]),), (wait(found.aim, covers[-1]),)
        aim = aim.then(Beat(f"It is under {covers[-1].label}.", claims, shapes=shapes))
    return aim.then(Beat(f"First {found.verb}")).then(found.gain).then(Beat("."), "")


def freeing(position: Position, line: Line, card: Card) -> Beat:
    """The idea, where the goal is to uncover one card."""
    opening = f"Work backward from {card.label}, {counted(len(line), 'move')} away"
    if line[0].target == HOME:
        return Beat(f"{opening}. A card can go home.", shapes=marked("victim", card))
    if line[0].card in above(position, card):
        return Beat(
            f"{opening}: where can the top card of its fan go?", shapes=marked("victim", card)
        )
    verb, gain = gain_of(position, line, card)
    return Beat(f"{opening}. First {verb}").then(gain).then(Beat("."), "")


def _with_no_aim(position: Position, line: Line) -> Beat:
    move = line[0]
    place = move.target.label if isinstance(move.target, Card) else "an empty fan"
    if not any(later.target == HOME for later in line) and position.redeals_left:
        return Beat(f"Make the builds that remain, then redeal. One goes on {place}.")
    if safe(position, move):
        return Beat(
            f"Make the safe builds first. One goes on {place}.", (Harmless(position, move),)
        )
    return Beat(f"The best line now builds on {place}, though that frees no card.")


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
    if plan.chance.value is not None:
        if position.redeal_is_early or position.rules.reversible:
            why = "No move improves your odds at the redeal."
        elif position.merci_ready:
            why = "The merci is worth more in a later deal, so keep it."
    return Hint.saying(why, "Redeal now.", step=REDEAL)
