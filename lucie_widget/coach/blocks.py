"""Tell what blocks a deal, so that it can be checked against the table."""

from __future__ import annotations

from ..analysis.solution import Free, Home, Score
from ..analysis.solve import reaching
from ..analysis.work import Budget, Work
from ..model.cards import DECK, KING, SUIT_NAMES, Card, Fan, listed
from ..model.moves import Move
from ..model.position import Position
from .beats import MOST_WORDS, Beat, cards_of, marked, wait
from .claims import Cannot, Claim, Knot, Under
from .dead import finding_lowest_dead
from .glance import above, beneath, without_merci
from .knots import loosened
from .wording import some_cards

_WIN = Score(len(DECK))


def telling_knot(position: Position, knot: frozenset[Card], budget: Budget) -> Work[list[Beat]]:
    links = yield from _links(position, knot, budget)
    shapes = tuple(shape for link in links for shape in link.shapes)
    cards = listed(card for card in cards_of(shapes) if card in knot)
    text = f"This deal cannot be won. Whatever else you play, {len(knot)} cards block it"
    claims = Cannot(position, _WIN), Knot(position, knot)
    if len(links) == 1:
        return _packed([Beat(f"{text}.", claims, "knot").drawn(*shapes), *links])
    return [Beat(f"{text}: {cards}.", claims, "knot").drawn(*shapes), *_packed(links)]


def telling_last_knot(end: Position, knot: frozenset[Card], budget: Budget) -> Work[list[Beat]]:
    """What stops the best line."""
    opening = Beat("See what stops you here.", (Cannot(end, _WIN), Knot(end, knot)))
    return _packed([opening, *(yield from _links(end, knot, budget))])


def _links(position: Position, knot: frozenset[Card], budget: Budget) -> Work[list[Beat]]:
    loose = without_merci(loosened(position, knot))
    links = []
    for pile in _in_order_of_waits(loose):
        links.append((yield from _pile(position, loose, pile, budget)))
    if position.merci_ready:
        links.append(Beat("The merci draws only one card, and no one draw undoes all of this."))
    elif len(links) > 1 and not _ways_out(loose):
        links.append(Beat("So none can move first."))
    return links


def telling_dead_cards(position: Position, budget: Budget) -> Work[list[Beat]]:
    """Where no small knot is known: the card at which each suit stops."""
    text = (
        "This deal cannot be won, but the coach found no small knot of cards to blame. "
        "It took a search of every line to show it."
    )
    beats = [Beat(text, (Cannot(position, _WIN),), "no-knot")]
    dead = yield from finding_lowest_dead(position, budget.share(0.7))
    for card in sorted(dead):
        stop = f"The {SUIT_NAMES[card.suit]} stop at {card.label}"
        beat = Beat(stop, (Cannot(position, Home(card)),), shapes=marked("victim", card))
        if covers := above(position, card):
            reach = yield from reaching(position, Free(card), budget.share(0.3))
            claims: tuple[Claim, ...] = (Under(position, card, covers[-1]),)
            where = "is"
            if reach.possible is False:
                where, claims = "never gets out from", (*claims, Cannot(position, Free(card)))
            shapes = (*marked("culprit", covers[-1]), wait(card, covers[-1]))
            under = Beat(f"which {where} under {covers[-1].label}", claims, shapes=shapes)
            beat = beat.then(under, ", ")
        beats.append(beat.then(Beat("."), ""))
    return _packed(beats)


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


def _pile(position: Position, loose: Position, pile: Fan, budget: Budget) -> Work[Beat]:
    """What lies under a pile's top card, and why that card cannot leave."""
    *buried, top = pile
    beat = Beat(
        f"{some_cards(buried)} {'is' if len(buried) == 1 else 'are'} under {top.label}.",
        tuple(Under(position, card, top) for card in buried),
        shapes=(*marked("culprit", top), *marked("victim", *buried), wait(buried[0], top)),
    )
    ways = [move for move in _ways_out(loose) if move.card == top]
    low = _lowest_buried(loose, top)
    home = Beat(f"cannot go home before {low.label}", shapes=(wait(top, low),)) if low else None
    if not ways:
        stuck = _no_build(position, loose, top)
        joint = (
            f", and {top.label} " if top.rank == KING and not _places(loose, top) else ", and it "
        )
        beat = beat.then(stuck.then(home, joint) if home else stuck)
        return beat.then(Beat("."), "")
    if home:
        beat = beat.then(Beat(top.label).then(home)).then(Beat("."), "")
    for index, move in enumerate(ways[:2]):
        subject = "Or it can" if index else "It can" if home else f"{top.label} can"
        beat = beat.then(Beat(subject).then((yield from _dead_end(loose, move, budget))))
    return beat


def _no_build(position: Position, loose: Position, top: Card) -> Beat:
    places = _places(loose, top)
    if not places:
        never_builds = top.rank == KING and loose.rules.build_rank == "down"
        return Beat("A King cannot build" if never_builds else f"{top.label} has no card to go on")
    covered = [place for place in places if above(loose, place)]
    claims = tuple(Under(position, place, above(loose, place)[0]) for place in covered)
    shapes = tuple(wait(top, place) for place in covered)
    if covered != places:
        return Beat(f"{top.label} has no place with room for it", claims, shapes=shapes)
    if len(places) > 1:
        why = f"builds only on {some_cards(places)}, which are buried"
    elif (cover := above(loose, places[0])[0]) == top:
        why = f"builds only on {places[0].label}, which is beneath it"
    else:
        why = f"builds only on {places[0].label}, which is under {cover.label}"
    return Beat(f"{top.label} {why}", claims, shapes=shapes)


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
