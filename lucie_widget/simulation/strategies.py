"""The built-in players. Each is made afresh for a game, and answers "redeal" to end a deal."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from ..analysis.odds.chances import planning
from ..analysis.solve import solving
from ..analysis.work import Budget, finish
from ..coach.harmless import safe
from ..heuristics.features import beneath, gain, lower_beneath, without_merci
from ..heuristics.player import CoursePlayer
from ..model.cards import Card
from ..model.deals import number_of_layout
from ..model.errors import LucieError, quoted
from ..model.moves import HOME, REDEAL, Move
from ..model.position import Position

Strategy = Callable[[Position], Move | str]

_SLICES_A_SEARCH = 1_000  # a second or two
_PATIENCE = 60  # builds in a row, where moves may never run out


class _RuleOfThumb:
    """Picks among the ordinary moves to new positions; the merci comes last, in the last deal."""

    def __init__(self, pick: Callable[[Position, list[Move]], Move]) -> None:
        self._pick = pick
        self._seen: set[Position] = set()
        self._stage = (-1, -1)

    def __call__(self, position: Position) -> Move | str:
        moves = position.legal_moves()
        if position.rules.reversible:
            moves = self._fresh(position, moves)
        ordinary = [move for move in moves if not move.merci]
        choices = ordinary if ordinary or position.redeals_left else moves
        return self._pick(position, choices) if choices else REDEAL

    def _fresh(self, position: Position, moves: list[Move]) -> list[Move]:
        if (stage := (position.score, position.redeals_left)) != self._stage:
            self._stage, self._seen = stage, set()
        self._seen.add(position)
        if len(self._seen) > _PATIENCE:
            return [move for move in moves if move.target == HOME]
        return [move for move in moves if position.after(move) not in self._seen]


def _at_random(number: int) -> Strategy:
    fraction = Random(number).random
    return _RuleOfThumb(lambda _, moves: moves[int(fraction() * len(moves))])


def _greedy(position: Position, moves: list[Move]) -> Move:
    """A card home, else the build that sends most home at once."""
    homeward = [move for move in moves if move.target == HOME]
    return homeward[0] if homeward else max(moves, key=lambda move: gain(position, move))


def _careful(position: Position, moves: list[Move]) -> Move:
    """A card home, else a safe build, else the build that does least harm and frees low cards."""

    def misgivings(move: Move) -> tuple[bool, ...]:
        reason = safe(position, move)
        return (
            move.target != HOME,
            not reason or reason.theme != "safe-build",
            bool(lower_beneath(position.after(move), move.card)),
            isinstance(move.target, Card) and any(other.card == move.target for other in moves),
        )

    def lowest_freed(move: Move) -> int:
        waits = (card.rank - position.height(card.suit) for card in beneath(position, move.card))
        return min(waits, default=99)

    homeward = [move for move in moves if move.target == HOME and not move.merci]
    if homeward:
        return min(homeward)
    return min(moves, key=lambda move: (misgivings(move), lowest_freed(move)))


class _Searching:
    """Follows a searched line to its end, then makes the moves that the rule still asks for."""

    def __init__(self, search: Callable[[Position, Budget], tuple[Move, ...]]) -> None:
        self._search = search
        self._line: list[Move] = []
        self._deal = -1

    def __call__(self, position: Position) -> Move | str:
        if position.redeals_left != self._deal:
            self._deal = position.redeals_left
            self._line = [*reversed(self._search(position, Budget.of_slices(_SLICES_A_SEARCH)))]
        if self._line:
            return self._line.pop()
        must_move = position.rules.early_redeal != "free" and position.redeal_is_early
        return position.legal_moves()[0] if must_move and position.redeals_left else REDEAL


def _most_cards(position: Position, budget: Budget) -> tuple[Move, ...]:
    solution = finish(solving(position, budget))
    if position.merci_ready and position.redeals_left and not solution.winnable:
        return _most_cards(without_merci(position), Budget.of_slices(_SLICES_A_SEARCH))
    return solution.moves


def _best_odds(position: Position, budget: Budget) -> tuple[Move, ...]:
    return finish(planning(position, budget)).moves


# Each takes the deal number, which only `random` uses, as its seed.
STRATEGIES: dict[str, Callable[[int], Strategy]] = {
    "random": _at_random,
    "greedy": lambda _: _RuleOfThumb(_greedy),
    "careful": lambda _: _RuleOfThumb(_careful),
    "course": lambda _: CoursePlayer(),
    "most-cards": lambda _: _Searching(_most_cards),
    "best": lambda _: _Searching(_best_odds),
}


class BuiltIn:
    """It keeps to its plan while it is followed, and thinks afresh about any other position."""

    def __init__(self, name: str) -> None:
        self.__name__ = name
        self._following: tuple[Position, Strategy] | None = None

    def __call__(self, position: Position) -> Move | str:
        if not isinstance(position, Position):
            raise LucieError(f"a strategy is given a Position, not {quoted(position)}")
        if self._following and self._following[0] == position:
            player = self._following[1]
        else:
            player = STRATEGIES[self.__name__](number_of_layout(position))
        step = player(position)
        self._following = (position.after(step), player) if step != REDEAL else None
        return step

    def __reduce__(self) -> tuple[type[BuiltIn], tuple[str]]:
        return BuiltIn, (self.__name__,)

    def __repr__(self) -> str:
        return f"strategy({self.__name__!r})"


def strategy(name: str) -> Strategy:
    """A built-in player, as a function from a position to a move or "redeal".

    >>> play = lucie.strategy("course")
    >>> play(lucie.Game.from_layout("KC 9S QS / KS KD TS / JS").position)
    TS-JS
    """
    if not isinstance(name, str) or name not in STRATEGIES:
        raise LucieError(f"the built-in players are {', '.join(STRATEGIES)}, not {quoted(name)}")
    return BuiltIn(name)
