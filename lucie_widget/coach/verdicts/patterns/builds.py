"""Why a build loses, in the games where a built card can never move to another fan again."""

from __future__ import annotations

from collections import deque
from itertools import pairwise

from ....analysis.solution import Home
from ....heuristics.features import (
    beneath,
    builds_are_final,
    is_home,
    is_pinned,
    lower_beneath,
    without_merci,
)
from ....model.cards import Card, for_deck
from ....model.findings import Shape
from ....model.moves import HOME, Move
from ....model.position import Position
from ...beats import Beat, marked
from ...claims import Cannot, Claim, MustMove, Pinned, Under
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


def lock(loss: Loss) -> Beat | None:
    """The card lands above a lower card of its own suit."""
    card, after = loss.move.card, without_merci(loss.after)
    locked = [low for low in lower_beneath(after, card) if _is_gain(loss, low)]
    if not _is_final_build(loss) or not locked:
        return None
    low = locked[0]
    return Beat(
        f"This locks {low.label} under {card.label}. {_opening(loss)} {card.label} can leave "
        f"only by going home, and it cannot go home before {low.label}.",
        (Under(after, low, card), Pinned(after, card), Cannot(after, Home(low))),
        "lock",
        (Shape("culprit", card), Shape("victim", low), Shape("wait", card, low)),
    )


def cycle(loss: Loss) -> Beat | None:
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
    waits = " ".join(
        f"{needed.label} is under {cover.label}, which cannot build and waits for {then.label}."
        for (needed, cover), (then, _) in pairwise(links)
    )
    return Beat(
        f"This closes a circle. {_opening(loss)} {card.label} can leave only by going home, so it "
        f"waits for {links[0][0].label}. {waits} "
        f"And {links[-1][0].label} is now under {card.label}.",
        tuple(claims),
        "cycle",
        (Shape("culprit", card), Shape("victim", links[-1][0]), *_circle(card, links)),
    )


def _circle(card: Card, links: list[_Link]) -> list[Shape]:
    """Each cover waits for a card, which waits for its own cover."""
    chain = [card, *(each for link in links for each in link)]
    return [Shape("wait", *pair) for pair in pairwise(chain)]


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


def order(loss: Loss) -> Beat | None:
    """The card lands on one that still had to move itself."""
    card, target, _ = loss.move
    own = next((move for move in loss.line if move.card == target), None)
    if not _is_final_build(loss) or own is None or own.target == HOME:
        return None
    place = own.target.label if isinstance(own.target, Card) else "an empty fan"
    when = loss.when(own)
    purpose = _purpose(loss, own.card)
    cause = Beat(
        f"{own.card.label} had to move to {place} {when.text}{purpose.text}. "
        f"Now {own.card.label} is stuck under {card.label}",
        (MustMove(loss.before, own.card, loss.goal), *when.claims, *purpose.claims),
        shapes=marked("victim", own.card) + purpose.shapes,
    )
    return loss.explained(
        purpose.theme, cause, f"This pins {own.card.label} under {card.label}", ", so "
    )


def _purpose(loss: Loss, card: Card) -> Beat:
    """What the better line is after when it moves a card, as the end of a sentence."""
    below = beneath(loss.before, card)
    if loss.before.rules.kings_fill and not below:
        return Beat(
            for_deck(", to leave an empty fan for a King", loss.before.rules.top_rank),
            (),
            "empty-fan",
        )
    if stranded := [low for low in below if low in loss.dead]:
        low = min(stranded)
        claims = (Under(loss.before, low, card),)
        return Beat(f", to uncover {low.label}", claims, "order", (Shape("wait", low, card),))
    use = next((move for move in loss.line if move.card in below or move.target in below), None)
    if use is None:
        return Beat("", (), "order")
    if isinstance(use.target, Card) and use.target in below:
        low, text = use.target, f", to uncover {use.target.label} as a place for {use.card.label}"
    elif isinstance(use.target, Card):
        low, text = use.card, f", so that {use.card.label} could move to {use.target.label}"
    else:
        low, text = use.card, f", to uncover {use.card.label}"
    facts = Under(loss.before, low, card), loss.plays(use)
    return Beat(text, facts, "order", (Shape("wait", low, card),))
