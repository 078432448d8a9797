"""Rules of thumb for Super Flower Garden. Two say which moves to see; the rest choose a build."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ...model.cards import KING, SUITS, Card
from ...model.moves import HOME, Move
from ...model.position import Position
from ..features import beneath
from ..thumb import Advice, Follower, Player, Rule
from .garden_runs import Build, builds, swings_to_uncover

Narrowing = Callable[[list[Build]], list[Build]]


def ties(build: Build) -> bool:
    """Whether its run cannot swing off the card beneath."""
    return swings_to_uncover(build.after, build.base) is None


def locks(build: Build) -> bool:
    """Whether the card has no other neighbour to move to, or has that one beneath it."""
    other = build.other_neighbour
    return other is None or other in beneath(build.after, build.card)


def _breaks(is_banned: Callable[[Build], bool]) -> Callable[[Position, Move], bool]:
    return lambda position, move: any(
        build.moves == (move,) and is_banned(build) for build in builds(position)
    )


def _leave_bottom_cards(choices: list[Build]) -> list[Build]:
    return [build for build in choices if build.uncovers]


def _no_lock(choices: list[Build]) -> list[Build]:
    return [build for build in choices if not locks(build)] or choices


def _no_tie(choices: list[Build]) -> list[Build]:
    def is_free(build: Build) -> bool:
        return not ties(build) or not beneath(build.after, build.base)

    return [build for build in choices if is_free(build)] or choices


def _uncover(choices: list[Build]) -> list[Build]:
    def rank(build: Build) -> int:
        return build.uncovers.rank if build.uncovers else KING + 1

    lowest = min(map(rank, choices))
    return [build for build in choices if rank(build) == lowest]


HOME_FIRST: Rule[Narrowing | None] = Rule(
    "home", "send cards home", "Send a card home whenever you can.", None
)
SWING: Rule[Narrowing | None] = Rule(
    "swing",
    "swing only for a reason",
    "Swing a run over to the card at its other end when it covers a card that you want to send "
    "home, to build or to build on.",
    None,
)
RULES: tuple[Rule[Narrowing | None], ...] = (
    HOME_FIRST,
    SWING,
    Rule(
        "bottom-stays",
        "bottom cards stay",
        "Never build with the bottom card of a fan.",
        _leave_bottom_cards,
        _breaks(lambda build: not build.uncovers),
    ),
    Rule(
        "no-lock",
        "make no lock",
        "Avoid a lock: a King on its Queen, or a card built above its other neighbour.",
        _no_lock,
        _breaks(locks),
    ),
    Rule(
        "no-tie",
        "stay free to swing",
        "Prefer to build a card whose other neighbour is on top or can be swung free, or to build "
        "on a fan that is one run down to its bottom card.",
        _no_tie,
    ),
    Rule(
        "uncover",
        "uncover the lowest card",
        "Of the builds that are left, play the one that uncovers the lowest card.",
        _uncover,
    ),
)


def player(rules: Sequence[Rule[Narrowing | None]]) -> Player:
    return Follower(partial(advice, rules))


def advice(rules: Sequence[Rule[Narrowing | None]], position: Position) -> Advice:
    """One card home or one build, after the swings that it needs. Of equals, the first fan's."""
    may_swing, legal = SWING in rules, position.legal_moves()
    homeward = _homeward(position, may_swing)
    if homeward and HOME_FIRST in rules:
        others = [move for move in legal if move != homeward[0] and move.target != HOME]
        return Advice(position, homeward, HOME_FIRST, dict.fromkeys(others, HOME_FIRST))
    choices = [build for build in builds(position) if may_swing or not build.swings]
    struck, deciding, weighed = dict.fromkeys(legal, SWING), None, len(choices)
    for rule in rules:
        if rule.code and len(kept := choices and rule.code(choices)) < len(choices):
            struck |= {build.moves[0]: rule for build in choices if build not in kept}
            choices, deciding = kept, rule
    moves = choices[0].moves if choices else homeward
    for build in choices:
        struck.pop(build.moves[0], None)
    return Advice(position, moves, deciding, struck, weighed)


def _homeward(position: Position, may_swing: bool) -> tuple[Move, ...]:
    wanted = [Card(position.height(suit) + 1, suit) for suit in SUITS]
    for card in sorted(card for card in wanted if card.rank <= KING):
        swings = swings_to_uncover(position, card)
        if swings is not None and (may_swing or not swings):
            return (*swings, Move(card, HOME))
    return ()
