"""Turn a search's choices into moves."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ....model.moves import EMPTY, HOME, Move, Target
from ...bits import ALL, BIT, CARD, KINGS, WHOLE_SUITS, each, highest
from ..aim import Aim
from .playout import GATES, Play
from .search import Choices


def write(play: Play, choose: Callable[[int, int], int], aim: Aim) -> Iterator[Move]:
    """The moves up to `aim`: every card home that can go, else the card that `choose` moves."""
    left = home = play.layout.home
    clear = play.clear
    while True:
        for gate in each(play.home(clear) & GATES & ~left):
            left, clear = left | gate, clear | play.under[gate]
        if aim.points(home, clear) >= aim.enough:
            return
        homing = play.home(clear) & ALL & ~home
        card = homing & -homing or choose(left, clear)
        if not card:
            return
        if homing:
            yield Move(CARD[card], HOME, not card & clear)
            home |= card
        else:
            yield from _builds(card, bool(card & clear), rider=card >> 1 & left & ~home)
        if not card & left:
            left, clear = left | card, clear | play.under[card]


def _builds(card: int, is_clear: bool, rider: int) -> Iterator[Move]:
    target: Target = EMPTY if card & KINGS else CARD[card << 1]
    yield Move(CARD[card], target, bool(rider) or not is_clear)
    if rider:
        yield Move(CARD[rider], CARD[card])


def shortest(choices: Choices, aim: Aim) -> tuple[Move, ...]:
    """A choices's line to `aim`, without any move that it can do without."""
    while True:
        moves = _moves(choices, aim)
        builders, allowed = 0, choices.play.layout.home
        for move in moves:
            if move.target == HOME:
                allowed |= BIT[move.card]
            else:
                builders |= BIT[move.card]
        whole = choices = _limited(choices, allowed, builders)
        for card in each(builders):
            if _meets(trial := _limited(choices, allowed, builders ^ card), aim):
                choices, builders = trial, builders ^ card
        for suit in WHOLE_SUITS:
            while spare := allowed & suit & ~choices.play.layout.home:
                if not _meets(trial := _limited(choices, allowed ^ highest(spare), builders), aim):
                    break
                choices, allowed = trial, allowed ^ highest(spare)
        if choices is whole:
            return moves


def _moves(choices: Choices, aim: Aim) -> tuple[Move, ...]:
    play, frozen, kings = choices

    def choose(left: int, clear: int) -> int:
        ready = play.ready(left, clear, frozen, kings)
        return ready and highest(ready)

    return tuple(write(play, choose, aim))


def _limited(choices: Choices, allowed: int, builders: int) -> Choices:
    play = Play(choices.play.layout, choices.play.merci, allowed, builders)
    kings = tuple(king for king in choices.kings if king & builders)
    return Choices(play, choices.frozen | ALL ^ builders, kings)


def _meets(choices: Choices, aim: Aim) -> bool:
    play, frozen, kings = choices
    if aim.points(play.allowed, ALL) < aim.enough:
        return False
    _, clear = play.settle(play.layout.home, play.clear, frozen, kings)
    return aim.points(play.home(clear), clear) >= aim.enough
