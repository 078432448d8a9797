"""Tell what blocks a deal, so that it can be checked against the table."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce

from ...analysis.solution import Free, Home, win
from ...analysis.solve import reaching
from ...analysis.work import Budget, Work
from ...heuristics.features import above, beneath, without_merci
from ...model.cards import SUITS, Card, Fan, for_deck, listed
from ...model.moves import Move
from ...model.position import Position
from ..beats import Beat, marked, wait
from ..claims import Cannot, Claim, Holds, Knot, Under
from ..dead import finding_lowest_dead
from ..wording import cannot_be_won, some_cards
from .knots import loosened

_MOST_AT_ONCE = 6  # cards of a knot
_LINKS_A_BEAT = 2


def telling_knot(position: Position, knot: frozenset[Card], budget: Budget) -> Work[list[Beat]]:
    cards = [card for card in position.cards if card in knot]
    text = f"Whatever else you play, {len(knot)} cards block it: {listed(cards)}."
    if len(knot) > _MOST_AT_ONCE:
        text = f"Whatever else you play, {len(knot)} cards block it. Follow them link by link."
    opening = cannot_be_won(position).then(Beat(text, (Knot(position, knot),)))
    return (yield from _with_links(replace(opening, theme="knot"), position, knot, budget))


def _with_links(
    opening: Beat, position: Position, knot: frozenset[Card], budget: Budget
) -> Work[list[Beat]]:
    """A small knot is drawn whole and told in one beat. A large one opens into steps."""
    links = yield from _links(position, knot, budget)
    shapes = [shape for link in links for shape in link.shapes]
    if len(knot) > _MOST_AT_ONCE:
        return [replace(opening.drawn(*(it for it in shapes if not it.target)), steps=tuple(links))]
    groups = (links[at : at + _LINKS_A_BEAT] for at in range(0, len(links), _LINKS_A_BEAT))
    return [opening.drawn(*shapes), *(reduce(Beat.then, group) for group in groups)]


def telling_one_knot(position: Position, knot: frozenset[Card], budget: Budget) -> Work[list[Beat]]:
    """A knot that the merci could be spent on, where no small one defeats the merci too."""
    plain = without_merci(position)
    text = (
        "The coach found no small knot that defeats the merci: whichever card you draw, something "
        "else blocks the deal. Without the merci, these cards alone would block it."
    )
    opening = cannot_be_won(position).then(Beat(text, (Knot(plain, knot),)))
    return (yield from _with_links(replace(opening, theme="no-knot"), plain, knot, budget))


def telling_last_knot(end: Position, knot: frozenset[Card], budget: Budget) -> Work[list[Beat]]:
    """What stops the best line."""
    opening = Beat("See what stops you here.", (Cannot(end, win(end)), Knot(end, knot)))
    return (yield from _with_links(opening, end, knot, budget))


def _links(position: Position, knot: frozenset[Card], budget: Budget) -> Work[list[Beat]]:
    loose = without_merci(loosened(position, knot))
    links: list[Beat] = []
    for pile in _in_order_of_waits(loose):
        links += yield from _pile(position, loose, pile, budget)
    if position.merci_ready:
        links.append(Beat("The merci draws only one card, and no one draw undoes all of this."))
    elif len(links) > 1 and not _ways_out(loose):
        links[-1] = links[-1].then(Beat("So none can move first."))
    return links


def telling_dead_cards(position: Position, budget: Budget) -> Work[list[Beat]]:
    """Where no small knot is known: in each suit, a card that no line gets home."""
    opening = cannot_be_won(position).then(Beat("The coach found no small knot of cards to blame."))
    sentences = []
    for card in sorted((yield from finding_lowest_dead(position, budget.share(0.7)))):
        beat = Beat(f"No line gets {card.label} home.", (Cannot(position, Home(card)),))
        reach = yield from reaching(position, Free(card), budget.share(0.3))
        if reach.possible is False:
            cover = above(position, card)[-1]
            claims = Under(position, card, cover), Cannot(position, Free(card))
            shapes = (*marked("culprit", cover), wait(card, cover))
            beat = Beat(
                f"No line gets {card.label} out from under {cover.label}.", claims, shapes=shapes
            )
        sentences.append(beat.drawn(*marked("victim", card)))
    return [
        replace(opening, theme="no-knot"),
        *([reduce(Beat.then, sentences)] if sentences else []),
    ]


def telling_lack_of_room(end: Position) -> Beat:
    """Where fans have a limit: how little room is left when no more cards can get home."""
    limit, fans = end.rules.fan_limit or 0, [fan for fan in end.fans if fan]
    open_fans = [fan for fan in fans if len(fan) < limit]
    wanted = [
        Card(end.height(suit) + 1, suit) for suit in SUITS if end.height(suit) < end.rules.top_rank
    ]
    room = sum(limit - len(fan) for fan in open_fans)
    tops = [fan[-1] for fan in open_fans]
    text = "Every fan is full."
    if room:
        text = f"The only room is on {some_cards(tops)}, and no line digs further with that."
    claims: list[Claim] = [Cannot(end, Home(card)) for card in wanted]
    claims += [Holds(end, fan[-1], len(fan)) for fan in fans]
    text = f"See what stops you here. {listed(wanted)} would go home next. {text}"
    return Beat(text, tuple(claims), shapes=marked("victim", *wanted))


def _ways_out(loose: Position) -> list[Move]:
    """The builds that take a card off others."""
    moves = loose.legal_moves()
    return [move for move in moves if isinstance(move.target, Card) and beneath(loose, move.card)]


def _places(loose: Position, card: Card) -> list[Card]:
    return sorted(place for place in loose.cards if loose.rules.builds_on(card, place))


def _lowest_buried(loose: Position, card: Card) -> Card | None:
    """The first buried card that must go home before this one."""
    lower = (Card(rank, card.suit) for rank in range(1, card.rank))
    return next((low for low in lower if above(loose, low)), None)


def _in_order_of_waits(loose: Position) -> list[Fan]:
    """From the lowest buried card on, each pile followed by one that it waits for."""
    piles = sorted((fan for fan in loose.fans if len(fan) > 1), key=lambda fan: min(fan[:-1]))
    ordered: list[Fan] = []
    waiting = piles[::-1]
    while waiting:
        if (pile := waiting.pop()) not in ordered:
            ordered.append(pile)
            awaited = [_lowest_buried(loose, pile[-1]), *_places(loose, pile[-1])]
            waiting += [other for card in awaited for other in piles if card in other]
    return ordered


def _pile(position: Position, loose: Position, pile: Fan, budget: Budget) -> Work[list[Beat]]:
    """What lies under a pile's top card, and why that card cannot leave."""
    *buried, top = pile
    beat = Beat(
        f"{top.label} covers {some_cards(buried)}.",
        tuple(Under(position, card, top) for card in buried),
        shapes=(*marked("culprit", top), *marked("victim", *buried), wait(buried[0], top)),
    )
    if low := _lowest_buried(loose, top):
        text = f"{top.label} cannot go home before {low.label}."
        beat = beat.then(Beat(text, shapes=(wait(top, low),)))
    ways = [move for move in _ways_out(loose) if move.card == top]
    if not ways:
        return [beat.then(_no_build(position, loose, top))]
    ends = []
    for move in ways[:2]:
        ends.append((yield from _dead_end(loose, move, budget)))
    return [beat.then(ends[0]), *ends[1:]]


def _no_build(position: Position, loose: Position, top: Card) -> Beat:
    places = _places(loose, top)
    if (
        not places
        and top.rank == loose.rules.top_rank
        and loose.rules.build_rank == "down"
        and not loose.rules.wrap
    ):
        return Beat(for_deck("A King cannot build.", top.rank))
    if not places:
        return Beat("It has no card to go on.")
    covered = [place for place in places if above(loose, place)]
    claims = tuple(Under(position, place, above(loose, place)[0]) for place in covered)
    if covered != places:
        text = "It has no place with room for it."
    elif len(places) > 1:
        text = f"It builds only on {some_cards(places)}, which are buried."
    elif (cover := above(loose, places[0])[0]) == top:
        text = f"It builds only on {places[0].label}, which is beneath it."
    else:
        text = f"It builds only on {places[0].label}, which is under {cover.label}."
    return Beat(text, claims, shapes=tuple(wait(top, place) for place in covered))


def _dead_end(loose: Position, move: Move, budget: Budget) -> Work[Beat]:
    """A build that the knot allows, and the card that it then buries, if any."""
    card, target, _ = move
    assert isinstance(target, Card)
    after, shapes = loose.after(move), (wait(card, target),)
    dead = yield from finding_lowest_dead(after, budget.share(0.3))
    for victim in sorted(set(dead) & set(beneath(after, card)))[:1]:
        text = f"{card.label} can move to {target.label}, but that buries {victim.label} for good."
        return Beat(text, (Cannot(after, Home(victim)),), shapes=shapes)
    text = f"{card.label} can move to {target.label}, but the rest of the knot then holds."
    return Beat(text, (Cannot(after, win(after)),), shapes=shapes)
