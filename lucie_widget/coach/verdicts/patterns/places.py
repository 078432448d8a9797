"""Why a build loses where cards go up and down: it cannot be taken back, and spoils a place."""

from __future__ import annotations

from ....heuristics.features import above, beneath
from ....model.cards import Card
from ....model.moves import HOME, Move
from ...beats import Beat, marked, wait
from ...claims import Under
from ...move_order import clash
from .loss import Loss


def _rival(loss: Loss) -> Move | None:
    """The first move of the better line that this build gets in the way of."""
    rules = loss.before.rules
    if not rules.reversible or rules.kings_fill or not isinstance(loss.move.target, Card):
        return None
    index = clash(loss.before, loss.move, loss.line)
    return None if index is None or loss.line[index].merci else loss.line[index]


def _no_way_back(loss: Loss) -> Beat:
    """Why the card is hard to move again."""
    card, target, _ = loss.move
    assert isinstance(target, Card)
    text = f"{card.label} cannot go back to where it was"
    rules = loss.before.rules
    if rules.build_suit != "same" or rules.build_rank == "any" or rules.wrap:
        return Beat(text)
    other = Card(2 * card.rank - target.rank, card.suit)
    if other not in loss.after.cards:
        gone = 0 < other.rank < card.rank
        return Beat(
            f"{text}, and {other.label} is home" if gone else f"{text}, nor to any other card"
        )
    if covers := above(loss.after, other):
        return Beat(
            f"{text}, and its other place, {other.label}, is under {covers[-1].label}",
            (Under(loss.after, other, covers[-1]),),
            shapes=(wait(card, other),),
        )
    return Beat(f"{text}, only across to {other.label}")


def held_down(loss: Loss) -> Beat | None:
    """The build lands on a card that still had to leave."""
    rival, (card, target, _) = _rival(loss), loss.move
    if rival is None or rival.card != target:
        return None
    when, fixed = loss.when(rival), _no_way_back(loss)
    use = Beat(f"The best line plays {rival.label} {when.text}", when.claims)
    if below := beneath(loss.before, rival.card)[:1]:
        claims = (Under(loss.before, below[0], rival.card),)
        use = use.then(Beat(f"to uncover {below[0].label}", claims), ", ")
    held = Beat(f"This holds down {rival.card.label}:", shapes=(wait(rival.card, card),)).then(
        fixed
    )
    return loss.explained(_theme(loss, "held-down"), held.then(use, ". "), held.text)


def taken_place(loss: Loss) -> Beat | None:
    """The build covers a card, or moves one, that another needed to go on."""
    rival, (card, target, _) = _rival(loss), loss.move
    if rival is None or not isinstance(rival.target, Card) or rival.card in (card, target):
        return None
    when = loss.when(rival)
    if rival.target == target:
        spoilt = f"{card.label} takes the place on {rival.target.label}, and cannot go back"
        use = f"{rival.card.label} needed that place {when.text}"
    else:
        spoilt = f"{card.label} moved too soon, and cannot go back"
        use = f"It should have stayed, as a place for {rival.card.label} {when.text}"
    cause = Beat(f"{spoilt}. {use}", when.claims, shapes=marked("victim", rival.card))
    return loss.explained(_theme(loss, "taken-place"), cause, spoilt)


def wrong_place(loss: Loss) -> Beat | None:
    """The card had somewhere better to go."""
    rival, (card, target, _) = _rival(loss), loss.move
    if rival is None or rival.card != card or not isinstance(target, Card):
        return None
    when = loss.when(rival)
    covered = Beat(f"This covers {target.label}, and", shapes=(wait(target, card),))
    covered = covered.then(_no_way_back(loss))
    place = f"to {rival.target.label}" if isinstance(rival.target, Card) else "to an empty fan"
    use = f"It was better sent {'home' if rival.target == HOME else place} {when.text}"
    return loss.explained("wrong-place", covered.then(Beat(use, when.claims), ". "), covered.text)


def _theme(loss: Loss, otherwise: str) -> str:
    """In suit, such a build joins a run that can no longer be shuttled out of the way."""
    return "stiff-run" if loss.before.rules.build_suit == "same" else otherwise
