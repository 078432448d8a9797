"""Rules of thumb for Shamrocks: one says which cards wait, and the rest are counts to lower."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import accumulate

from ...model.moves import HOME, REDEAL, Move
from ...model.position import Position
from ..features import beneath
from ..thumb import Player, Rule
from .shamrocks_chains import Chain, PicturedFans

Count = Callable[[PicturedFans], int]

KEEP_FANS: Rule[Count | None] = Rule(
    "keep-fans",
    "Send a card home at once unless it is the last of its fan: keep that one as a place until "
    "the rules below move it, or find nothing to do.",
    None,
)
LEFTOVERS: Rule[Count | None] = Rule(
    "leftovers",
    "Count the cards that would be left if you sent home all you could, and play up to three "
    "linked moves that lower this count most; at zero, send everything home.",
    PicturedFans.leftovers,
)
RULES: tuple[Rule[Count | None], ...] = (
    KEEP_FANS,
    LEFTOVERS,
    Rule(
        "own-suit",
        "With that count equal, play the linked moves that leave the fewest cards above a lower "
        "card of their own suit.",
        PicturedFans.above_their_own_suit,
    ),
    Rule(
        "room",
        "With both counts equal, play the linked moves that leave the most fans with room for a "
        "card.",
        lambda table: -table.fans_with_room(),
    ),
)


def player(rules: Sequence[Rule[Count | None]]) -> Player:
    """Of equal cards it sends the lowest home, and of equal chains it plays the shortest."""
    plan: list[Move] = []
    seen: set[Position] = set()

    def choose(position: Position) -> Move | str:
        seen.add(position)
        if not plan:
            plan.extend(next_moves(position, rules, seen))
        return plan.pop(0) if plan else REDEAL

    return choose


def next_moves(
    position: Position, rules: Sequence[Rule[Count | None]], seen: set[Position]
) -> Chain:
    """A card home, or a chain that passes through no position in `seen`; none if it gives up."""
    homeward = sorted(move for move in position.legal_moves() if move.target == HOME)
    may_wait = KEEP_FANS in rules and not (
        LEFTOVERS in rules and PicturedFans(position).leftovers() == 0
    )
    at_once = [move for move in homeward if beneath(position, move.card) or not may_wait]
    counts = [rule.code for rule in rules if rule.code]
    return tuple(at_once[:1]) or _best_chain(position, counts, seen) or tuple(homeward[:1])


def _best_chain(position: Position, counts: list[Count], seen: set[Position]) -> Chain:
    """The first count that differs decides, and a chain must do better than standing still."""
    table = PicturedFans(position)
    best: Chain = ()
    lowest = [count(table) for count in counts]
    for chain in table.chains():
        gains = (low - count(table) for count, low in zip(counts, lowest, strict=True))
        is_better = next(filter(None, gains), len(best) - len(chain)) > 0
        if is_better and seen.isdisjoint(_passed(position, chain)):
            best, lowest = chain, [count(table) for count in counts]
    return best


def _passed(position: Position, chain: Chain) -> list[Position]:
    return [*accumulate(chain, Position.after, initial=position)][1:]
