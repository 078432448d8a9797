"""Any rules, on bytes: a card is a number from 0 to 51, and a fan a `bytes` of them."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterator
from functools import lru_cache

from ....model.cards import DECK, KING, RED_SUITS, SUITS
from ....model.moves import EMPTY, HOME, Move, Target
from ....model.position import Position
from ....model.rules import Rules

NUMBER = {card: number for number, card in enumerate(DECK)}
RANK = [card.rank for card in DECK]
SUIT = [SUITS.index(card.suit) for card in DECK]
TO_HOME, TO_EMPTY = len(DECK), len(DECK) + 1

# The fans that hold cards, in sorted order; the foundation heights; whether the merci is ready
State = tuple[tuple[bytes, ...], bytes, bool]
# The card, where it goes (a card, TO_HOME or TO_EMPTY), and whether by the merci
Choice = tuple[int, int, bool]
# A move, its source fan before and after, and its target fan before and after
Option = tuple[Choice, bytes, bytes, bytes, bytes]

ONE = [bytes([number]) for number in range(len(DECK))]


def state_of(position: Position) -> State:
    fans = sorted(bytes(map(NUMBER.__getitem__, fan)) for fan in position.fans if fan)
    return tuple(fans), bytes(position.foundations), position.merci_ready


def move_of(choice: Choice) -> Move:
    card, place, merci = choice
    target: Target = HOME if place == TO_HOME else EMPTY if place == TO_EMPTY else DECK[place]
    return Move(DECK[card], target, merci)


@lru_cache(maxsize=64)  # the coach starts many small searches under the same rules
def _takes(rules: Rules) -> tuple[frozenset[int], ...]:
    return tuple(
        frozenset(NUMBER[card] for card in rules.deck if rules.builds_on(card, top) and card != top)
        for top in DECK
    )


class Mover:
    """The moves of one position's rules. `takes` gives the cards that go on each card."""

    def __init__(self, position: Position) -> None:
        rules = position.rules
        self.limit = rules.fan_limit or len(DECK)
        self.places = len(position.fans) if rules.kings_fill else 0
        self.takes = _takes(rules)
        self.top = rules.top_rank
        self.is_roomy = rules.fan_limit is None
        self.keeps_lone_cards = self.is_roomy and not rules.kings_fill
        self._safe: dict[bytes, frozenset[int]] = {}

    def safe(self, heights: bytes) -> frozenset[int]:
        """The cards that can go home at no loss: what could go on them can go home instead."""
        if heights not in self._safe:
            safe: set[int] = set()
            wanted = [KING * suit + it for suit, it in enumerate(heights) if it < self.top]
            for card in sorted(wanted, key=RANK.__getitem__):
                left = (it for it in self.takes[card] if RANK[it] > heights[SUIT[it]])
                if safe.issuperset(left):
                    safe.add(card)
            self._safe[heights] = frozenset(safe)
        return self._safe[heights]

    def options(self, state: State) -> Iterator[Option]:
        """The moves worth trying. With no fan limit, a safe move is the only one."""
        fans, heights, merci = state
        sources = {fan[-1]: (fan, fan[:-1], False) for fan in fans}
        for card in self.safe(heights).intersection(sources) if self.is_roomy else ():
            yield (card, TO_HOME, False), *sources[card][:2], b"", b""
            return
        for fan in fans if merci else ():
            for depth, card in enumerate(fan[:-1]):
                sources[card] = fan, fan[:depth] + fan[depth + 1 :], True
        has_space = len(fans) < self.places
        for card, (fan, rest, drawn) in sources.items():
            if RANK[card] == heights[SUIT[card]] + 1:
                yield (card, TO_HOME, drawn), fan, rest, b"", b""
            if has_space and RANK[card] == self.top and rest:
                yield (card, TO_EMPTY, drawn), fan, rest, b"", ONE[card]
        for target in fans:
            has_room = len(target) < self.limit
            for card in self.takes[target[-1]].intersection(sources) if has_room or merci else ():
                fan, rest, drawn = sources[card]
                if fan is target:
                    yield (card, target[-1], drawn), fan, rest + ONE[card], b"", b""
                elif has_room and (rest or not self.keeps_lone_cards):
                    yield (card, target[-1], drawn), fan, rest, target, target + ONE[card]


def after(
    state: State, choice: Choice, source: bytes, rest: bytes, target: bytes, grown: bytes
) -> State:
    fans, heights, merci = state
    card, place, drawn = choice
    changed = list(fans)
    for old, new in ((source, rest), (target, grown)):
        if old:
            changed.remove(old)
        if new:
            changed.append(new)
    if place == TO_HOME:
        suit = SUIT[card]
        heights = heights[:suit] + ONE[RANK[card]] + heights[suit + 1 :]
    changed.sort()
    return tuple(changed), heights, merci and not drawn


def swept(state: State) -> list[int]:
    """The cards that go home, in order, if nothing else is moved."""
    fans, heights, _ = state
    tops = {fan[-1]: fan for fan in fans}
    wanted = [KING * suit + height for suit, height in enumerate(heights) if height < KING]
    gone = []
    while (card := next((card for card in wanted if card in tops), None)) is not None:
        gone.append(card)
        wanted.remove(card)
        if RANK[card] < KING:
            wanted.append(card + 1)
        if rest := tops[card][:-1]:
            tops[rest[-1]] = rest
    return gone


def blind_to_suits(distinct: Container[int], sees_colour: bool) -> Callable[[State], Hashable]:
    """A key for states that tells the other cards apart by rank alone, or rank and colour."""
    looks = (100 + it.rank + KING * (sees_colour and it.suit in RED_SUITS) for it in DECK)
    blur = bytes(card if card in distinct else look for card, look in enumerate(looks))
    if len(set(blur)) == len(DECK):
        return tuple
    table = blur.ljust(256, b"\xff")

    def key(state: State) -> Hashable:
        fans, _, merci = state
        return b"\xff".join(sorted(b"\xff".join(fans).translate(table).split(b"\xff"))), merci

    return key
