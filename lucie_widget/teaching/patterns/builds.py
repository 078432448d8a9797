"""Why a build loses, in the games where a built card can never move to another fan again."""

from __future__ import annotations

from collections import deque
from itertools import pairwise

from ...analysis.solution import Home
from ...model.cards import Card
from ...model.moves import HOME, Move
from ...model.position import Position
from ..claims import Cannot, Claim, MustMove, Pinned, Reason, Under
from ..table import beneath, builds_are_final, is_home, is_pinned, lower_beneath, without_merci
from .loss import Loss

_LONGEST_CYCLE = 3  # a longer one is no help to read

# A card that must go home first, and the pinned card that covers it.
_Link = tuple[Card, Card]


def _is_final_build(loss: Loss) -> bool:
    return builds_are_final(loss.before.rules) and isinstance(loss.move.target, Card)


def _is_gain(loss: Loss, card: Card) -> bool:
    """Whether the better line brings a card home by ordinary moves."""
    return is_home(loss.end, card) and Move(card, HOME, merci=True) not in loss.line


def _opening(loss: Loss) -> str:
    has_merci = loss.merci_aside or loss.after.merci_ready
    return "Without the merci," if has_merci else "Once built,"


def lock(loss: Loss) -> Reason | None:
    """The card lands above a lower card of its own suit."""
    card, after = loss.move.card, without_merci(loss.after)
    locked = [low for low in lower_beneath(after, card) if _is_gain(loss, low)]
    if not _is_final_build(loss) or not locked:
        return None
    low = locked[0]
    return Reason(
        f"This locks {low.label} under {card.label}. {_opening(loss)} {card.label} can leave "
        f"only by going home, and it cannot go home before {low.label}.",
        (Under(after, low, card), Pinned(after, card), Cannot(after, Home(low))),
        "lock",
    )


def cycle(loss: Loss) -> Reason | None:
    """The card waits for another fan, which waits for a card that it has just covered."""
    if not _is_final_build(loss):
        return None
    card, after = loss.move.card, without_merci(loss.after)
    links = _shortest_cycle(loss, after)
    if not links:
        return None
    claims: list[Claim] = []
    for needed, cover in links:
        claims += [Under(after, needed, cover), Pinned(after, cover), Cannot(after, Home(needed))]
    waits = "; ".join(
        f"{needed.label} is under {cover.label}, which waits for {then.label}"
        for (needed, cover), (then, _) in pairwise(links)
    )
    return Reason(
        f"This closes a circle. {_opening(loss)} {card.label} can leave only by going home, so it "
        f"waits for {links[0][0].label}. But {waits}, "
        f"and {links[-1][0].label} is now under {card.label}.",
        tuple(claims),
        "cycle",
    )


def _shortest_cycle(loss: Loss, after: Position) -> list[_Link]:
    start = loss.move.card
    drawn = {move.card for move in loss.line if move.merci}
    links = sorted(
        (needed, cover)
        for cover in after.cards
        if is_pinned(after, cover) and cover not in drawn
        for needed in beneath(after, cover)
        if needed not in drawn
    )
    waiting: deque[tuple[Card, list[_Link]]] = deque([(start, [])])
    while waiting:
        card, path = waiting.popleft()
        for needed, cover in links:
            if needed.suit != card.suit or needed.rank >= card.rank or cover == card:
                continue
            longer = [*path, (needed, cover)]
            if cover == start and any(_is_gain(loss, low) for low, _ in longer):
                return longer
            if cover != start and len(longer) < _LONGEST_CYCLE:
                waiting.append((cover, longer))
    return []


def order(loss: Loss) -> Reason | None:
    """The card lands on one that still had to move itself."""
    card, target, merci = loss.move
    own = next((move for move in loss.line if move.card == target), None)
    if not _is_final_build(loss) or merci or own is None or own.target == HOME:
        return None
    place = own.target.label if isinstance(own.target, Card) else "an empty fan"
    claims: list[Claim] = [MustMove(loss.before, own.card, loss.goal), loss.plays(own)]
    if wanted := _wanted_beneath(loss, own.card):
        theme, purpose = "order", f", to uncover {wanted.label}"
        claims.append(Under(loss.before, wanted, own.card))
    elif loss.before.rules.kings_fill and not beneath(loss.before, own.card):
        theme, purpose = "empty-fan", ", to leave an empty fan for a King"
    else:
        theme, purpose = "order", ""
    cause = f"{own.card.label} had to move to {place} first{purpose}."
    if not loss.dead:
        return Reason(f"{cause} Now {card.label} covers it.", tuple(claims), theme)
    return loss.explained(theme, Reason(cause, tuple(claims)), f"Now {card.label} covers it, and ")


def _wanted_beneath(loss: Loss, card: Card) -> Card | None:
    """What the better line is after when it moves a card: a stranded card, else the first used."""
    used = {part for move in loss.line for part in (move.card, move.target)}
    below = beneath(loss.before, card)
    wanted = [low for low in below if low in loss.dead] or [low for low in below if low in used]
    return wanted[0] if wanted else None
