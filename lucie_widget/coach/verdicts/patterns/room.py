"""Why a move loses by wasting room: an empty fan, a whole fan, or a card to build on."""

from __future__ import annotations

from ....heuristics.features import beneath
from ....model.cards import Card, for_deck
from ....model.moves import EMPTY, HOME, Move
from ...beats import Beat, marked
from ...claims import Holds, Under
from .loss import Loss


def wasted_empty_fan(loss: Loss) -> Beat | None:
    """A King takes an empty fan that another King needed."""
    rivals = [move for move in loss.line if move.target == EMPTY and move.card != loss.move.card]
    if loss.move.target != EMPTY or not rivals:
        return None
    king = rivals[0].card
    covered = beneath(loss.before, king)[0]
    when = loss.when(rivals[0])
    cause = Beat(
        f"This spends an empty fan on {loss.move.card.label}, but {king.label} should have had "
        f"one {when.text}, to uncover {covered.label}",
        (*when.claims, Under(loss.before, covered, king)),
        shapes=marked("victim", covered),
    )
    spoiler_free = f"This spends an empty fan on {loss.move.card.label}, and another King needed it"
    return loss.explained("empty-fan", cause, for_deck(spoiler_free, king.rank))


def lost_fan(loss: Loss) -> Beat | None:
    """The last card leaves a fan that the better line builds on."""
    card, rules = loss.move.card, loss.before.rules
    if not rules.reversible or rules.kings_fill or loss.before.fan_of(card) != (card,):
        return None
    guest = next((move for move in loss.line if card in (move.card, move.target)), None)
    if guest is None or guest.card == card:
        return None
    gone = f"{card.label} was the last card of its fan, and an emptied fan is gone for good"
    cause = Beat(
        f"{gone}. It should have stayed, as a place for {guest.card.label}",
        (Holds(loss.before, card, 1), loss.plays(guest)),
        shapes=marked("victim", guest.card),
    )
    return loss.explained("lost-fan", cause, gone)


def filled_fan(loss: Loss) -> Beat | None:
    """A build takes the last room in a fan."""
    card, target, _ = loss.move
    fan = loss.after.fan_of(card) or ()
    if not isinstance(target, Card) or len(fan) != loss.before.rules.fan_limit:
        return None
    text = f"{card.label} fills the fan of {target.label}, so no other card can go there"
    first = next((move for move in loss.line if target in (move.card, move.target)), None)
    full = Holds(loss.after, card, len(fan))
    if first is None or first.card == card:
        return loss.explained("filled-fan", Beat(text, (full,)))
    when = loss.when(first)
    lost = f"The room should have gone to {first.card.label} {when.text}"
    if first.card == target:
        lost = (
            f"And it covers {target.label}, which the best line sends {_where(first)} {when.text}"
        )
    return loss.explained("filled-fan", Beat(f"{text}. {lost}", (full, *when.claims)), text)


def _where(move: Move) -> str:
    return f"to {move.target.label}" if isinstance(move.target, Card) else "home"


def home_too_soon(loss: Loss) -> Beat | None:
    """A card goes home while another still needs it to build on."""
    card = loss.move.card
    guest = next((move for move in loss.line if move.target == card), None)
    if loss.move.target != HOME or guest is None:
        return None
    cause = Beat(
        f"{card.label} went home too soon: it should have stayed, "
        f"as a place for {guest.card.label}",
        (loss.plays(guest),),
        shapes=marked("victim", guest.card),
    )
    return loss.explained("home-too-soon", cause, f"{card.label} went home too soon")


def burial(loss: Loss) -> Beat | None:
    """A build covers a card that then cannot get home."""
    card = loss.move.card
    buried = [low for low in beneath(loss.after, card) if low in loss.dead]
    if not buried:
        return None
    effect = loss.strands(buried[0])
    return Beat(
        f"This buries {buried[0].label} under {card.label}, and {effect.text}.",
        (Under(loss.after, buried[0], card), *effect.claims),
        "burial",
        marked("culprit", card) + effect.shapes,
    )
