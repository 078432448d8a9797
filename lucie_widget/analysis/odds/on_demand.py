"""Odds for rules that have no table: counted where the shuffles are few, and else sampled."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import permutations
from math import factorial
from random import Random

from ...model.cards import Card, Fan
from ...model.deals import opening, redeal_as
from ...model.moves import Move
from ...model.position import Position
from ...model.rules import Rules
from ..estimate import UNKNOWN, Estimate, exact
from ..solution import Solution
from ..solve import solver_for, solving
from ..work import Budget, Work

_MOST_COUNTED = 60_480  # shuffles: nine cards in threes
_MOST_SAMPLED = 2_500  # for two points either way
_FEWEST_TOLD = 10  # samples
_MOST_REDEALS = 20  # that are played out; more can only help
_SLICES_A_DEAL = 1_000
_MOST_KEPT = 64


class WorkedOdds:
    """It keeps its work, so that to ask again narrows the answer. No game's shuffle is used."""

    def __init__(self) -> None:
        self._counted: dict[Hashable, float] = {}
        self._counts: dict[Hashable, Work[float]] = {}
        self._samples: dict[Hashable, Playouts] = {}
        self.is_settled = True  # more time would not change the last answer

    def of_redeal(self, position: Position, budget: Budget) -> Work[Estimate]:
        return self._refining(position, None, budget)

    def of_game(self, position: Position, solution: Solution, budget: Budget) -> Work[Estimate]:
        """The win chance, given what is known of this deal."""
        if solution.winnable:
            self.is_settled = True
            return exact(1)
        end = yield from _playing_out(position, solution)
        return (yield from self._refining(end, position, budget))

    def _refining(self, end: Position, start: Position | None, budget: Budget) -> Work[Estimate]:
        """Sample the redeal at `end`, in turns with a count: of the best play from any `start`."""
        if not end.cards:
            return exact(1)
        if len(self._samples) + len(self._counts) > _MOST_KEPT:
            self._samples, self._counts = {}, {}
        key = start or _left_for_redeal(end)
        sample = self._samples.setdefault(_left_for_redeal(end), Playouts(end))
        if key not in self._counts and _can_be_counted(start or end):
            self._counts[key] = self._best_play(start) if start else self._redeal(end)
        count = self._counts.get(key)
        while key not in self._counted and (count or not sample.is_full) and not budget.spent:
            sample.go_on()
            try:
                if count:
                    next(count)
            except StopIteration as done:
                self._counted[key] = done.value
            yield
        self.is_settled = key in self._counted or (not count and sample.is_full)
        if key in self._counted:
            return exact(self._counted[key])
        if sample.games < _FEWEST_TOLD:
            return UNKNOWN
        # Before a redeal the most cards are played for, and another ending might be better.
        is_bound = start or end.redeals_left > 1 or sample.undecided
        if not is_bound:
            return sample.rate
        return sample.rate.as_lower_bound() if sample.wins else UNKNOWN

    def _redeal(self, position: Position) -> Work[float]:
        key = _left_for_redeal(position)
        if key not in self._counted:
            total, cards, size = 0.0, position.cards, position.rules.fan_size
            for done, fans in enumerate(every_deal(cards, size), 1):
                total += yield from self._best_play(redeal_as(position, fans))
                if not done % 8:
                    yield
            self._counted[key] = total / shuffles(position)
        return self._counted[key]

    def _best_play(self, position: Position) -> Work[float]:
        progress = solver_for(position).start(position)
        yield from progress.run()
        if progress.score == len(position.rules.deck):
            return 1.0
        best = 0.0
        for end in (yield from _endings(position)) if position.redeals_left else ():
            best = max(best, (yield from self._redeal(end)))
        return best


class Playouts:
    """Games from a position's redeal on, each deal played for the most cards."""

    def __init__(self, position: Position) -> None:
        self.games = self.wins = self.undecided = 0
        in_order = replace(position, fans=(tuple(sorted(position.cards)),))
        self._work = self._sampling(in_order, Random(0))

    @classmethod
    def of_whole_games(cls, rules: Rules) -> Playouts:
        """A deal is a redeal of the whole deck, with every redeal still to come."""
        return cls(replace(opening(rules, 1), redeals_left=rules.redeals + 1))

    @property
    def is_full(self) -> bool:
        return self.games >= _MOST_SAMPLED

    @property
    def rate(self) -> Estimate:
        return Estimate.from_counts(self.wins, self.games)

    def go_on(self) -> None:
        """Work for one slice."""
        next(self._work, None)

    def _sampling(self, start: Position, chance: Random) -> Work[None]:
        while not self.is_full:
            position, won = start, None
            for _ in range(min(start.redeals_left, _MOST_REDEALS)):
                position = position.shuffled(chance)
                solution = yield from solving(position, Budget.of_slices(_SLICES_A_DEAL))
                if (won := solution.winnable) or not position.redeals_left:
                    break
                position = yield from _playing_out(position, solution)
                yield
            self.games += 1
            self.wins += bool(won)
            self.undecided += won is None
            yield


def shuffles(position: Position) -> int:
    """The ways that a redeal can fall, the order of the fans aside."""
    cards = len(position.cards)
    return factorial(cards) // factorial(cards // position.rules.fan_size)


def every_deal(cards: Sequence[Card], size: int) -> Iterator[tuple[Fan, ...]]:
    """Each of those ways once."""
    spare = len(cards) % size
    if not cards:
        yield ()
    for fan in permutations(cards, spare or size):
        if spare or cards[0] in fan:
            rest = [card for card in cards if card not in fan]
            yield from ((*fans, fan) for fans in every_deal(rest, size))


def _can_be_counted(position: Position) -> bool:
    return shuffles(position) <= _MOST_COUNTED and position.redeals_left <= _MOST_REDEALS


def _left_for_redeal(position: Position) -> Hashable:
    return position.rules, position.foundations, position.redeals_left, position.merci_left


def _may_redeal(position: Position) -> bool:
    return position.rules.early_redeal == "free" or not position.redeal_is_early


def _endings(start: Position) -> Work[list[Position]]:
    """One position for each way that the rules allow this deal to be left."""
    seen, stack, ends = {start}, [start], {}
    while stack:
        position = stack.pop()
        if _may_redeal(position):
            ends[_left_for_redeal(position)] = position
        for after in map(position.after, position.legal_moves()):
            # Where Kings fill empty fans, it is all one which they fill.
            after = replace(after, fans=tuple(sorted(after.fans, reverse=True)))
            if after not in seen:
                seen.add(after)
                stack.append(after)
                if not len(seen) % 32:
                    yield
    return [*ends.values()]


def _playing_out(position: Position, solution: Solution) -> Work[Position]:
    """Where a deal that is not won is left: the merci is kept for one that it wins."""
    moves: Sequence[Move] = solution.moves
    if any(move.merci for move in moves):
        unaided = replace(position, merci_left=False)
        moves = (yield from solving(unaided, Budget.of_slices(_SLICES_A_DEAL))).moves
    for move in moves:
        position = position.after(move)
    while not _may_redeal(position):
        position = position.after(position.legal_moves()[0])
    return position
