"""Rules of thumb for Super Flower Garden. Two say which moves to see; the rest choose a build."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ...model.cards import KING, SUITS, Card
from ...model.moves import HOME, REDEAL, Move
from ...model.position import Position
from ..features import beneath
from ..thumb import Player, Rule
from .garden_runs import Build, builds, in_reach, neighbours, swings_to_uncover, waits_for_ever

Narrowing = Callable[[list[Build]], list[Build]]


def ties(build: Build) -> bool:
    """Whether its run cannot swing off the card beneath."""
    return swings_to_uncover(build.after, build.base) is None


def locks(build: Build) -> bool:
    return ties(build) and waits_for_ever(build.after, build.base)


def _leave_bottom_cards(choices: list[Build]) -> list[Build]:
    return [build for build in choices if build.uncovers]


def _no_lock(choices: list[Build]) -> list[Build]:
    return [build for build in choices if not locks(build)] or choices


def _no_tie(choices: list[Build]) -> list[Build]:
    def is_free(build: Build) -> bool:
        return not ties(build) or not beneath(build.after, build.base)

    return [build for build in choices if is_free(build)] or choices


def _uncover(choices: list[Build]) -> list[Build]:
    def preference(build: Build) -> tuple[bool, int]:
        if build.uncovers is None:
            return True, KING + 1
        return in_reach(build.after).isdisjoint(neighbours(build.uncovers)), build.uncovers.rank

    return [min(choices, key=preference)]


HOME_FIRST: Rule[Narrowing | None] = Rule("home", "Send a card home whenever you can.", None)
SWING: Rule[Narrowing | None] = Rule(
    "swing",
    "Swing a run over to the card at its other end when it covers a card that you want to send "
    "home, to build or to build on.",
    None,
)
RULES: tuple[Rule[Narrowing | None], ...] = (
    HOME_FIRST,
    SWING,
    Rule("bottom-stays", "Never build with the bottom card of a fan.", _leave_bottom_cards),
    Rule(
        "no-lock",
        "Avoid a lock: a build whose run could never move off again, because every chain of "
        "waits for its other end breaks or goes in a circle.",
        _no_lock,
    ),
    Rule(
        "no-tie",
        "Prefer a build whose run can still swing, or rests on the bottom card of a fan.",
        _no_tie,
    ),
    Rule(
        "uncover",
        "Uncover a card that has a neighbour on top of a fan or under only a run, and the lowest "
        "card if you still have a choice.",
        _uncover,
    ),
)


def player(rules: Sequence[Rule[Narrowing | None]]) -> Player:
    """Of the builds that the rules leave, it plays that of the first fan."""
    plan: list[Move] = []

    def choose(position: Position) -> Move | str:
        if not plan:
            plan.extend(next_moves(position, rules))
        return plan.pop(0) if plan else REDEAL

    return choose


def next_moves(position: Position, rules: Sequence[Rule[Narrowing | None]]) -> tuple[Move, ...]:
    """One card home or one build, after the swings that it needs; none when the deal is over."""
    may_swing = SWING in rules
    homeward = _homeward(position, may_swing)
    if homeward and HOME_FIRST in rules:
        return homeward
    choices = [build for build in builds(position) if may_swing or not build.swings]
    for rule in rules:
        if rule.code and choices:
            choices = rule.code(choices)
    return choices[0].moves if choices else homeward


def _homeward(position: Position, may_swing: bool) -> tuple[Move, ...]:
    wanted = [Card(position.height(suit) + 1, suit) for suit in SUITS]
    for card in sorted(card for card in wanted if card.rank <= KING):
        swings = swings_to_uncover(position, card)
        if swings is not None and (may_swing or not swings):
            return (*swings, Move(card, HOME))
    return ()
