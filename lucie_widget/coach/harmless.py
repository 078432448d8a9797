"""Moves that are known to lose no card, and why."""

from __future__ import annotations

from ..analysis.solution import Home
from ..analysis.solve import reaching
from ..analysis.work import Budget, Work
from ..heuristics.features import beneath, builds_are_final, lower_beneath
from ..model.cards import ACE, Card
from ..model.legality import objection
from ..model.moves import HOME, Move
from ..model.position import Position
from .beats import Beat
from .claims import Cannot, Harmless, Holds, Pinned, Under


def harmless(position: Position, move: Move) -> Beat | None:
    """Why a move is no fault, if that needs no search."""
    # Where one may redeal at will, any card sent home may spoil the count for the redeal.
    holds_back = position.rules.early_redeal == "free" and position.redeals_left > 0
    if holds_back and not position.rules.reversible:
        return None
    return safe(position, move)


def safe(position: Position, move: Move) -> Beat | None:
    """Why a move costs no card in this deal, if that needs no search."""
    if move.merci:
        return None
    if move.target == HOME:
        return _safe_home(position, move)
    if not isinstance(move.target, Card):
        return None
    return _detour(position, move) or _safe_build(position, move, move.target)


def _safe_home(position: Position, move: Move) -> Beat | None:
    if position.rules.build_suit != "same" or position.rules.build_rank == "any":
        return None
    if position.rules.wrap and move.card.rank == ACE:  # its King could go on it
        return None
    text = f"{move.card.label} is safe to send home: no card needs it to build on."
    return Beat(text, (Harmless(position, move),), "safe-home")


def _detour(position: Position, move: Move) -> Beat | None:
    below = beneath(position, move.card)
    if not below or not position.rules.builds_on(move.card, below[0]):
        return None
    if objection(position.after(move), Move(move.card, below[0])):
        return None
    text = f"Nothing is lost: {move.card.label} can move back to {below[0].label}."
    return Beat(text, (Harmless(position, move),), "detour")


def _safe_build(position: Position, move: Move, target: Card) -> Beat | None:
    if not builds_are_final(position.rules) or position.merci_ready:
        return None
    below, is_king = beneath(position, target), target.rank == position.rules.top_rank
    kings_fill = position.rules.kings_fill
    fact: Pinned | Holds = Pinned(position, target)
    if is_king and not (kings_fill and below):
        why = "can leave only by going home, so covering it costs no card"
    elif not below and not kings_fill:
        why, fact = "was alone in its fan, so no other card is buried", Holds(position, target, 1)
    elif below and below[0] == Card(target.rank + 1, target.suit):
        why = f"already lies on {below[0].label}, so it had nowhere else to move"
    else:
        return None
    text = f"A safe build: {target.label} {why}."
    return Beat(text, (fact, Harmless(position, move)), "safe-build")


def excusing_burial(position: Position, move: Move, budget: Budget) -> Work[Beat | None]:
    """Why a build that looks like a lock is none: the card that it locks was dead already."""
    after = position.after(move)
    for low in lower_beneath(after, move.card)[:1]:
        reach = yield from reaching(position, Home(low), budget)
        if reach.possible is False:
            text = f"This buries {low.label}, but it could not get home in this deal anyway."
            return Beat(text, (Under(after, low, move.card), Cannot(position, Home(low))), "dead")
    return None
