"""Work backward from a card: what covers it, where that can go, and what covers that place."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from ...heuristics.features import above, beneath
from ...model.cards import Card, listed
from ...model.moves import HOME
from ...model.position import Position
from ..beats import Beat, better, wait
from ..claims import Holds, Under
from ..move_order import Line
from ..wording import some_cards

_MOST_LINKS = 7


class _Link(NamedTuple):
    """What is said of `card`. The next link may go on from `leads_to` with "which"."""

    card: Card
    said: Beat
    leads_to: Card | None = None


def chain(position: Position, stage: Line, most_words: int) -> tuple[Beat, bool]:
    """Why a stage's builds allow the move that it ends with, and whether all of them were told."""
    walk = _Walk(position, stage)
    told, last, mover, following = Beat(""), None, None, 0
    for count, (card, said, leads_to) in enumerate(walk.links()):
        follows = leads_to and leads_to == mover and card in beneath(position, leads_to)
        following = following + 1 if follows else 0
        if card == last:
            longer, last = told.then(said, ", which "), None
        elif following:
            text = f"then {card.label}" if following > 1 else f"and {card.label} follows"
            longer, last = told.then(replace(said, text=text), ", "), None
        else:
            subject = "It" if not told.text and card == stage[-1].card else card.label
            longer, last = told.then(Beat(subject).then(said), ". "), leads_to
        if told.text and (longer.words > most_words or count == _MOST_LINKS):
            return told.then(Beat("."), ""), False
        told, mover = longer, card
    return told.then(Beat("."), ""), walk.is_whole


class _Walk:
    def __init__(self, position: Position, stage: Line) -> None:
        self._position, self._stage = position, stage
        self._told: set[int] = set()
        self._uncovered: set[Card] = set()

    @property
    def is_whole(self) -> bool:
        return self._told >= set(range(len(self._stage) - 1))

    def links(self) -> Iterator[_Link]:
        *builds, last = self._stage
        aim = last.card
        if last.target != HOME:
            yield from self._uncover(aim)
            yield from self._move(len(builds))
        elif last.merci:
            yield _Link(aim, self._under(aim).then(Beat("so draw it with the merci"), ", "))
        elif above(self._position, aim):
            yield from self._uncover(aim)
        elif guest := next((move for move in builds if move.target == aim), None):
            text = f"could go home now, but first it serves as a place for {guest.card.label}"
            yield _Link(aim, Beat(text, shapes=(better(guest),)))
        else:
            yield _Link(aim, Beat("is on top, but other moves come first"))

    def _under(self, card: Card) -> Beat:
        covers = above(self._position, card)[::-1]
        if not covers:
            return Beat("is about to be covered")
        claims = tuple(Under(self._position, card, cover) for cover in covers)
        named = listed(covers) if len(covers) < 3 else some_cards(covers, 3)
        return Beat(f"is under {named}", claims, shapes=(wait(card, covers[0]),))

    def _uncover(self, card: Card) -> Iterator[_Link]:
        covers = above(self._position, card)
        if not covers or card in self._uncovered:
            return
        self._uncovered.update((card, *covers))
        yield _Link(card, self._under(card), covers[0] if len(covers) == 1 else None)
        for cover in covers:
            if (index := self._first_move(cover, len(self._stage))) is not None:
                yield from self._move(index)

    def _first_move(self, card: Card, before: int) -> int | None:
        moves = enumerate(self._stage[:before])
        return next((index for index, move in moves if move.card == card), None)

    def _move(self, index: int, is_first: bool = False) -> Iterator[_Link]:
        """Where a card goes; with `is_first`, before another card follows it there."""
        if index in self._told:
            return
        self._told.add(index)
        move = self._stage[index]
        card, target, _ = move
        if not isinstance(target, Card):
            yield from self._leave(index)
            return
        own = self._first_move(target, index)
        yield _Link(card, self._going(index, own, is_first), target)
        yield from self._uncover(target)
        if own is not None and self._stage[own].target != card:  # else it only turns a run over
            yield from self._move(own, is_first=True)

    def _going(self, index: int, own: int | None, is_first: bool) -> Beat:
        """The words for a build, whose target makes its `own` move before it."""
        move, rules = self._stage[index], self._position.rules
        card, target, merci = move
        assert isinstance(target, Card)
        fan, source = self._position.fan_of(target) or (), self._position.fan_of(card) or ()
        shape, is_untouched = better(move), own is None and fan[-1] == target
        if merci:
            verb = "is drawn with the merci, to go on"
        elif is_first and len(source) == rules.fan_limit and source[-1] == card:
            full = Holds(self._position, card, len(source))
            return Beat(f"first leaves its full fan for {target.label}", (full,), shapes=(shape,))
        elif is_first:
            verb = "first moves to"
        elif is_untouched and len(fan) != rules.fan_limit:
            verb = "later goes on" if self._is_wanted_sooner(index) else "can go on"
        elif own in self._told or target in self._uncovered:
            verb = "then goes on"
        else:
            verb, shape = "is to go on" if rules.reversible else "needs", wait(card, target)
        return Beat(f"{verb} {target.label}", shapes=(shape,))

    def _is_wanted_sooner(self, index: int) -> bool:
        """Whether an earlier move needs this one's place, or its card where it lies."""
        card, target, _ = self._stage[index]
        return any(other.target in (card, target) for other in self._stage[:index])

    def _leave(self, index: int) -> Iterator[_Link]:
        move = self._stage[index]
        has_room = not all(self._position.fans)
        if move.target == HOME:
            yield _Link(move.card, Beat("can go home"))
            return
        verb = "later takes" if self._is_wanted_sooner(index) else "can take"
        yield _Link(move.card, Beat(f"{verb if has_room else 'needs'} an empty fan"))
        bottoms = [fan[0] for fan in self._position.fans if fan]
        leaving = (at for at, own in enumerate(self._stage[:index]) if own.card in bottoms)
        if not has_room and (at := next(leaving, None)) is not None:
            card = self._stage[at].card
            yield _Link(card, Beat("leaves one when it moves"))
            yield from self._uncover(card)
            yield from self._move(at)
