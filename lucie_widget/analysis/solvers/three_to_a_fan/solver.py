"""The solver for Shamrocks."""

from __future__ import annotations

from ....model.cards import DECK
from ....model.position import Position
from ...solution import Goal, Reach, Score
from ...work import Budget, Work
from ..any_rules.solver import ANY_RULES
from ..interface import Solver
from .search import ThreeToAFanSearch

# The puzzle that a seed gives rests on the very lines of the search for any rules.
_LARGEST_PUZZLE = 19  # cards


def _covers(position: Position) -> bool:
    rules = position.rules
    if rules.fan_limit != 3 or rules.kings_fill or position.merci_ready:
        return False
    return (rules.build_suit, rules.build_rank) == ("any", "up-or-down")


def _start(position: Position) -> ThreeToAFanSearch:
    return ThreeToAFanSearch(position, 0, len(DECK))


def _reaching(position: Position, goal: Goal, budget: Budget) -> Work[Reach]:
    if not isinstance(goal, Score) or len(DECK) - position.score <= _LARGEST_PUZZLE:
        return (yield from ANY_RULES.reaching(position, goal, budget))
    search = ThreeToAFanSearch(position, goal.cards, goal.cards, budget)
    yield from search.run()
    if search.score >= goal.cards:
        return Reach(True, (yield from search.line(budget)))
    return Reach(None if search.bound >= goal.cards else False)


THREE_TO_A_FAN = Solver(_covers, _start, _reaching)
