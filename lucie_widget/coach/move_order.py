"""Which moves of a line depend on which, and the line put in the order that a person thinks in."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate

from ..heuristics.features import beneath, played
from ..model.cards import Card
from ..model.errors import IllegalMoveError
from ..model.moves import EMPTY, HOME, Move
from ..model.position import Position

Line = tuple[Move, ...]


class Dependencies:
    """Two moves that share no fan and no foundation can be played in either order."""

    def __init__(self, position: Position, line: Line) -> None:
        self.line = line
        self.needs: list[int] = []  # for each move, itself and those it depends on, as bits
        latest: dict[object, int] = {}
        for index, (source, target) in enumerate(_parts_used(position, line)):
            needs = 1 << index | latest.get(source, 0) | latest.get(target, 0)
            latest[source] = latest[target] = needs
            self.needs.append(needs)

    def moves(self, chosen: int) -> Line:
        return tuple(move for index, move in enumerate(self.line) if chosen >> index & 1)

    def lead_up(self, index: int) -> Line:
        """The moves that one depends on."""
        return self.moves(self.needs[index] ^ 1 << index)

    def with_first(self, index: int) -> Line:
        """The line with one move as early as it can be."""
        return self.moves(self.needs[index]) + self.moves(~self.needs[index])

    def stages(self) -> list[Line]:
        """The line in parts that each end with one card going home, the nearest first.

        A last part holds the builds that bring no card home.
        """
        left, stages = (1 << len(self.line)) - 1, []
        homeward = [index for index, move in enumerate(self.line) if move.target == HOME]
        while homeward:
            nearest = min(homeward, key=lambda index: (self.needs[index] & left).bit_count())
            homeward.remove(nearest)
            stages.append(self.moves(self.needs[nearest] & left))
            left &= ~self.needs[nearest]
        return [*stages, self.moves(left)] if left else stages


def _parts_used(position: Position, line: Line) -> Iterator[tuple[object, object]]:
    """For each move of a legal line, the place that it leaves and the place or suit it goes to."""
    places = {card: place for place, fan in enumerate(position.fans) for card in fan}
    for card, target, _ in line:
        source = places.pop(card)
        if target == HOME:
            yield source, card.suit
            continue
        if isinstance(target, Card):
            places[card] = places[target]
        else:
            places[card] = min({*range(len(position.fans))} - {*places.values()})
        yield source, places[card]


def aim_by_aim(position: Position, line: Line) -> Line:
    """The same moves, with one card seen home before work starts on the next."""
    return tuple(move for stage in Dependencies(position, line).stages() for move in stage)


def for_a_learner(position: Position, line: Line) -> Line:
    """The line to the same end, aim by aim, with no build that it can do without."""
    seen = set()
    while line not in seen:  # a new order may make a build needless, and the other way round
        seen.add(line)
        line = without_needless_builds(position, aim_by_aim(position, line))
        line = without_waiting(position, line)
    return line


def clash(position: Position, mistake: Move, line: Line) -> int | None:
    """The place in a line of its first move to want the same fans, or merci, as the mistake."""
    if mistake.merci:
        return next((index for index, move in enumerate(line) if move.merci), None)
    ends = [end for end in mistake[:2] if isinstance(end, Card)]
    wanted = {card for end in ends for card in position.fan_of(end) or ()}
    for index, move in enumerate(line):
        if move.card in wanted or move.target in wanted or move.target == mistake.target == EMPTY:
            return None if move == mistake else index
    return None


def without_needless_builds(position: Position, line: Line) -> Line:
    """The line less each build of a card that could have made its next move from where it lay."""
    stages = [*accumulate(line, Position.after, initial=position)]
    for index in reversed(range(len(line))):
        card, target, is_drawn = line[index]
        onward = next((at for at in range(index + 1, len(line)) if line[at].card == card), 0)
        if target == HOME or is_drawn or not onward:
            continue
        before = stages[index]
        # If it comes back to where it lay, both moves go.
        is_back = line[onward].target in beneath(before, card)[:1]
        between = line[index + 1 : onward + 1 - is_back]
        with suppress(IllegalMoveError):
            if played(before, between) == played(before, line[index : onward + 1]):
                line = line[:index] + between + line[onward + 1 :]
    return line


def without_waiting(position: Position, line: Line) -> Line:
    """The line with each card sent home at once that only moves about before it goes there."""
    moves, made = list(line), 0
    while made < len(moves):
        card, _, merci = moves[made]
        homeward = Move(card, HOME)
        if not merci and position.height(card.suit) == card.rank - 1 and homeward in moves[made:]:
            rest = moves[made:]
            if not any(move.target == card or move.merci for move in rest):
                moves[made:] = [homeward, *(move for move in rest if move.card != card)]
        position, made = position.after(moves[made]), made + 1
    return tuple(moves)
