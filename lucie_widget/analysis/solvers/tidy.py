"""Take the shuttling out of a line, in the games where cards move back and forth."""

from __future__ import annotations

from collections.abc import Callable

from ...model.cards import DECK
from ...model.moves import HOME, Move
from ..bits import ACES, CARD, Layout, each
from ..work import Work
from .aim import Aim

Step = tuple[int, int]  # a card, and the card that it goes on or 0 for home
_MOST_WAITING = 3


class MutableFans:
    """Real fans, with no merci and no filling of empty ones. `targets` gives a card's builds."""

    def __init__(
        self, layout: Layout, targets: Callable[[int], int], limit: int = len(DECK)
    ) -> None:
        self.layout, self.targets, self.limit = layout, targets, limit
        self.under, self.tops, self.home = layout.under, layout.tops, layout.home

    def copy(self) -> MutableFans:
        table = MutableFans(self.layout, self.targets, self.limit)
        table.under, table.tops, table.home = self.under.copy(), self.tops, self.home
        return table

    def meets(self, aim: Aim) -> bool:
        return aim.points(self.home, self.tops | self.home) >= aim.enough

    def allows(self, card: int, target: int) -> bool:
        """Whether a card is free to go home, or on one of its `targets`."""
        if not target:
            return bool(card & self.tops & self.home + ACES)
        if not (card & self.tops and target & self.tops):
            return False
        for _ in range(self.limit - 1):
            target = self.under[target]
            if not target:
                return True
        return False

    def play(self, card: int, target: int) -> None:
        self.tops = (self.tops | self.under[card]) ^ (target or card)
        self.under[card] = target
        if not target:
            self.home |= card

    def above(self, card: int) -> list[int]:
        """The cards on a card, the nearest first."""
        chain = []
        while not card & (self.tops | self.home):
            card = next(other for other, below in self.under.items() if below == card)
            chain.append(card)
        return chain


def moves_of(steps: list[Step]) -> tuple[Move, ...]:
    return tuple(Move(CARD[card], CARD[target] if target else HOME) for card, target in steps)


def tidying(start: MutableFans, steps: list[Step], aim: Aim) -> Work[list[Step]]:
    """Leave out each build, or send its card elsewhere, if the line then mends into a shorter."""
    count = len(steps) + 1
    steps = mended(start.copy(), steps, aim) or steps  # it may run on past the aim
    while len(steps) < count:
        count, index, table = len(steps), 0, start.copy()
        while index < len(steps):
            if (shorter := _changed(table, steps[index:], aim)) is not None:
                steps = steps[:index] + shorter
                continue
            table.play(*steps[index])
            index += 1
            if not index % 16:
                yield
    return steps


def _changed(table: MutableFans, steps: list[Step], aim: Aim) -> list[Step] | None:
    (card, target), rest = steps[0], steps[1:]
    if not target:
        return None
    trials = [rest]
    for other in (0, *each(table.targets(card) & table.tops & ~target)):
        if table.allows(card, other):
            trials.append([(card, other), *rest])
    for trial in trials:
        line = mended(table.copy(), trial, aim)
        if line is not None and len(line) < len(steps):
            return line
    return None


def mended(table: MutableFans, steps: list[Step], aim: Aim) -> list[Step] | None:
    """The steps that can be made, up to `aim`. A blocked one waits for its card's next step."""
    made: list[Step] = []
    waiting: dict[int, int] = {}
    for card, target in steps:
        waiting.pop(card, None)
        if card & table.home or (target and table.under[card] == target) or target & table.home:
            continue
        if not table.allows(card, target):
            waiting[card] = target
            if len(waiting) > _MOST_WAITING:
                return None
            continue
        while card:
            table.play(card, target)
            made.append((card, target))
            if (aim.clear or not target) and table.meets(aim):
                return made
            card = 0
            for other, place in waiting.items():
                if table.allows(other, place):
                    card, target = other, waiting.pop(other)
                    break
    return None
