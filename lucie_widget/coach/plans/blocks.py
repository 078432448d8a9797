"""Tell what blocks a deal, so that it can be checked against the table."""

from __future__ import annotations

from dataclasses import replace

from ...analysis.solution import Free, Home, Score
from ...analysis.solve import reaching
from ...analysis.work import Budget, Work
from ...heuristics.features import above, beneath, without_merci
from ...model.cards import DECK, KING, SUIT_NAMES, SUITS, Card, Fan, listed
from ...model.moves import Move
from ...model.position import Position
from ..beats import MOST_WORDS, Beat, marked, wait
from ..claims import Cannot, Claim, Holds, Knot, Under
from ..dead import finding_lowest_dead
from ..wording import counted, some_cards
from .knots import loosened

_WIN = Score(len(DECK))
_MOST_ARROWS = 6


def telling_knot(position: Position, knot: frozenset[Card], budget: Budget) -> Work[list[Beat]]:
    links = yield from _links(position, knot, budget)
    shapes = tuple(shape for link in links for shape in link.shapes)
    cards = listed(card for card in position.cards if card in knot)
    text = f"This deal cannot be won. Whatever else you play, {len(knot)} cards block it"
    claims = Cannot(position, _WIN), Knot(position, knot)
    if len(links) == 1:
        return _packed([Beat(f"{text}.", claims, "knot").drawn(*shapes), *links])
    if sum(bool(shape.target) for shape in shapes) > _MOST_ARROWS:  # the next beats draw them
        shapes = tuple(shape for shape in shapes if not shape.target)
    return [Beat(f"{text}: {cards}.", claims, "knot").drawn(*shapes), *_packed(links)]


def telling_one_knot(position: Position, knot: frozenset[Card], budget: Budget) -> Work[list[Beat]]:
    """A knot that the merci could be spent on, where no small one defeats the merci too."""
    plain = without_merci(position)
    text = (
        "This deal cannot be won, but the coach found no small knot that defeats the merci. "
        "Without the merci, these cards alone would block it."
    )
    opening = Beat(text, (Cannot(position, _WIN), Knot(plain, knot)), "no-knot")
    closing = Beat("Whichever card you draw, something else blocks the deal.")
    return _packed([opening, *(yield from _links(plain, knot, budget)), closing])


def telling_last_knot(end: Position, knot: frozenset[Card], budget: Budget) -> Work[list[Beat]]:
    """What stops the best line."""
    opening = Beat("See what stops you here.", (Cannot(end, _WIN), Knot(end, knot)))
    return _packed([opening, *(yield from _links(end, knot, budget))])


def _links(position: Position, knot: frozenset[Card], budget: Budget) -> Work[list[Beat]]:
    loose = without_merci(loosened(position, knot))
    links: list[Beat] = []
    for pile in _in_order_of_waits(loose):
        is_told = bool(links) and links[-1].claims[-1:] == (Under(position, pile[0], pile[1]),)
        links.append((yield from _pile(position, loose, pile, budget, is_told and len(pile) == 2)))
    if position.merci_ready:
        links.append(Beat("The merci draws only one card, and no one draw undoes all of this."))
    elif len(links) > 1 and not _ways_out(loose):
        links[-1] = links[-1].then(Beat("So none can move first."))
    return links


def telling_dead_cards(position: Position, budget: Budget) -> Work[list[Beat]]:
    """Where no small knot is known: the card at which each suit stops."""
    text = "This deal cannot be won, but the coach found no small knot of cards to blame."
    beats = [Beat(text, (Cannot(position, _WIN),), "no-knot")]
    dead = yield from finding_lowest_dead(position, budget.share(0.7))
    for card in sorted(dead):
        stop = f"The {SUIT_NAMES[card.suit]} stop at {card.label}"
        beat = Beat(stop, (Cannot(position, Home(card)),), shapes=marked("victim", card))
        reach = yield from reaching(position, Free(card), budget.share(0.3))
        if reach.possible is False:
            cover = above(position, card)[-1]
            claims = Under(position, card, cover), Cannot(position, Free(card))
            shapes = (*marked("culprit", cover), wait(card, cover))
            text = f"which never gets out from under {cover.label}"
            beat = beat.then(Beat(text, claims, shapes=shapes), ", ")
        beats.append(beat.then(Beat("."), ""))
    return _packed(beats)


def telling_lack_of_room(end: Position) -> Beat:
    """Where fans have a limit: how little room is left when no more cards can get home."""
    limit, fans = end.rules.fan_limit or 0, [fan for fan in end.fans if fan]
    open_fans = [fan for fan in fans if len(fan) < limit]
    wanted = [Card(end.height(suit) + 1, suit) for suit in SUITS if end.height(suit) < KING]
    room = sum(limit - len(fan) for fan in open_fans)
    tops = [fan[-1] for fan in open_fans]
    text = f"The only room is on {some_cards(tops)}, for {counted(room)} in all"
    text = f"{text}: no line digs further with that." if room else "Every fan is full."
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


def _pile(
    position: Position, loose: Position, pile: Fan, budget: Budget, is_told: bool
) -> Work[Beat]:
    """What lies under a pile's top card, unless that `is_told`, and why that card cannot leave."""
    *buried, top = pile
    beat = Beat(
        f"{some_cards(buried)} {'is' if len(buried) == 1 else 'are'} under {top.label}.",
        tuple(Under(position, card, top) for card in buried),
        shapes=(*marked("culprit", top), *marked("victim", *buried), wait(buried[0], top)),
    )
    if is_told:
        beat = replace(beat, text="")
    ways = [move for move in _ways_out(loose) if move.card == top]
    low = _lowest_buried(loose, top)
    home = Beat("")
    if low:
        home = Beat(f"{top.label} cannot go home before {low.label}", shapes=(wait(top, low),))
    if not ways:
        stuck = _no_build(position, loose, top, "it" if low else top.label)
        return beat.then(home.then(stuck, ", and ")).then(Beat("."), "")
    if low:
        beat = beat.then(home).then(Beat("."), "")
    for index, move in enumerate(ways[:2]):
        subject = "Or it can" if index else "It can" if low else f"{top.label} can"
        beat = beat.then(Beat(subject).then((yield from _dead_end(loose, move, budget))))
    return beat


def _no_build(position: Position, loose: Position, top: Card, subject: str) -> Beat:
    places = _places(loose, top)
    if not places:
        never_builds = top.rank == KING and loose.rules.build_rank == "down"
        if never_builds:
            return Beat("a King cannot build" if subject == "it" else f"{subject} cannot build")
        return Beat(f"{subject} has no card to go on")
    covered = [place for place in places if above(loose, place)]
    claims = tuple(Under(position, place, above(loose, place)[0]) for place in covered)
    shapes = tuple(wait(top, place) for place in covered)
    if covered != places:
        return Beat(f"{subject} has no place with room for it", claims, shapes=shapes)
    if len(places) > 1:
        why = f"builds only on {some_cards(places)}, which are buried"
    elif (cover := above(loose, places[0])[0]) == top:
        why = f"builds only on {places[0].label}, which is beneath it"
    else:
        why = f"builds only on {places[0].label}, which is under {cover.label}"
    return Beat(f"{subject} {why}", claims, shapes=shapes)


def _dead_end(loose: Position, move: Move, budget: Budget) -> Work[Beat]:
    """A build that the knot allows, and the card that it then strands."""
    assert isinstance(move.target, Card)
    after = loose.after(move)
    dead = yield from finding_lowest_dead(after, budget.share(0.3))
    text, shapes = f"go on {move.target.label}, but", (wait(move.card, move.target),)
    if not dead:
        return Beat(f"{text} that is not enough.", (Cannot(after, _WIN),), shapes=shapes)
    covered = [card for card in dead if card in beneath(after, move.card)]
    victim = min(covered or dead)
    effect = f"that buries {victim.label} for good" if covered else f"{victim.label} stays stuck"
    return Beat(f"{text} {effect}.", (Cannot(after, Home(victim)),), shapes=shapes)


def _packed(sentences: list[Beat]) -> list[Beat]:
    """As few beats as will hold them."""
    beats = sentences[:1]
    for sentence in sentences[1:]:
        if beats[-1].words + sentence.words <= MOST_WORDS:
            beats[-1] = beats[-1].then(sentence)
        else:
            beats.append(sentence)
    return beats
