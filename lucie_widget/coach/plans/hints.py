"""Hints in steps: the idea, the card, the move."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...analysis.odds.chances import Plan
from ...analysis.work import Budget, Work
from ...heuristics.features import above
from ...model.cards import Card
from ...model.legality import ordinary_moves
from ...model.moves import HOME, REDEAL, Step
from ...model.position import Position
from ..analyst import Analyst
from ..beats import Beat, better, marked, wait
from ..claims import Harmless, Under
from ..harmless import safe
from ..move_order import Line, for_a_learner
from ..purposes import Kind, gain_of, purpose
from ..wording import counted

_AIM = {True: "Aim for {aim}, one build away.", False: "Aim for {aim}, {builds} builds away."}
_COVERED = {
    True: "Where can the card on it go?",
    False: "It is under {count} cards: where can the top one go?",
}
_FIRST: dict[Kind, str] = {
    "uncover": "First uncover {card}.",
    "place": "First uncover {card}, as a place for {guest}.",
    "room": "First make room for {guest}, which wants {card}.",
    "carry": "First move the card that {guest} is to go on.",
    "empty": "First empty a fan for {guest}.",
    "draw": "First draw a card from under {card}.",
    "cover": "First build on {card}.",
    "none": "First move {card}.",
}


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
        if not position.rules.reversible:  # there the analyst keeps to its line, lest it go round
            line = for_a_learner(position, line)
        caveat = "" if plan.proved else "This is the best line found, not a proved one."
        return hint_for(position, line, caveat)
    if position.redeals_left and position.redeal_is_early and position.rules.early_redeal != "free":
        return hint_for(position, (next(iter(ordinary_moves(position))),))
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
    opening = _AIM[found.builds == 1].format(aim=found.aim.label, builds=found.builds)
    aim = Beat(opening, shapes=marked("victim", found.aim))
    covers = above(position, found.aim)
    if move.card in covers:
        link = _COVERED[len(covers) == 1].format(count=len(covers))
        return aim.then(Beat(link, found.gain.claims))
    if covers:
        claims, shapes = (Under(position, found.aim, covers[-1]),), (wait(found.aim, covers[-1]),)
        aim = aim.then(Beat(f"It is under {covers[-1].label}.", claims, shapes=shapes))
    return aim.then(found.gain.said(_FIRST))


def freeing(position: Position, line: Line, card: Card) -> Beat:
    """The idea, where the goal is to uncover one card."""
    opening = f"Work backward from {card.label}, {counted(len(line), 'move')} away"
    if line[0].target == HOME:
        return Beat(f"{opening}. A card can go home.", shapes=marked("victim", card))
    if line[0].card in above(position, card):
        return Beat(
            f"{opening}. Where can the top card of its fan go?", shapes=marked("victim", card)
        )
    told = Beat(f"{opening}.", shapes=marked("victim", card))
    return told.then(gain_of(position, line).said(_FIRST))


def _with_no_aim(position: Position, line: Line) -> Beat:
    move = line[0]
    place = move.target.label if isinstance(move.target, Card) else "an empty fan"
    if not any(later.target == HOME for later in line) and position.redeals_left:
        return Beat(f"Make the builds that remain, in the best order. The next goes on {place}.")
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
