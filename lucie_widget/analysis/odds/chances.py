"""The chance of winning the whole game, from this deal's endings and the odds of a redeal."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...model.cards import DECK
from ...model.errors import LucieError
from ...model.game import Game
from ...model.moves import Move
from ...model.position import Position
from ...model.small_decks import FullDeck
from ..bits import ALL, Layout, heights_of
from ..estimate import UNKNOWN, Estimate, exact, sampled
from ..solution import Solution
from ..solve import position_of, solver_for, solving
from ..solvers.interface import Stakes
from ..work import Budget, Pace, Work, finish
from .on_demand import WorkedOdds
from .tables import OddsTable, TabledChance, table_for


@dataclass(frozen=True)
class Plan:
    """The best play found: `moves`, which end with `score` cards home, then a redeal if need be.

    `error` is the standard error of `chance`. `proved` is False if the search ran out of time.
    `ceiling` is the entry of the best place that was not ruled out, if that is over `chance`.
    """

    chance: Estimate
    moves: tuple[Move, ...]
    score: int
    error: float
    proved: bool
    ceiling: float = 0.0


def redeal_odds(position: Position | Game, seconds: float = 5) -> Estimate:
    """The chance of winning if one redeals now and plays best, as `win_chance` defines it.

    Rules that have no table take up to `seconds` to count every shuffle, or else to sample them.

    >>> lucie.redeal_odds(lucie.Game.from_layout("JC QC KC", redeals_left=1))
    16.7% (exact)
    """
    position, budget = position_of(position), Budget(seconds)
    odds = tabled_odds(position)
    return finish(WorkedOdds().of_redeal(position, budget)) if odds.value is None else odds


def tabled_odds(position: Position) -> Estimate:
    """`redeal_odds` where it takes no search; else unknown."""
    if not position.cards:
        return exact(1)
    if not position.redeals_left:
        raise LucieError("no redeal is left, so a redeal has no odds")
    found = table_for(position)
    if found is None:
        return UNKNOWN
    table, is_bound = found
    return _estimate(table.at(position), is_bound)


def win_chance(position: Position | Game, seconds: float = 5) -> Estimate:
    """The chance of winning the whole game under best play. It never looks at a coming shuffle.

    In Super Flower Garden it is a lower bound wherever stopping short of the most cards might pay.

    >>> lucie.win_chance(lucie.Game(deal=8))
    23.8% (estimate, 95% interval 22.6% to 24.9%)
    """
    position, budget = position_of(position), Budget(seconds)
    if not position.redeals_left or table_for(position):
        return finish(planning(position, budget)).chance
    solution = finish(solving(position, budget.share(0.5)))
    return finish(WorkedOdds().of_game(position, solution, budget))


def planning(position: Position, budget: Budget) -> Work[Plan]:
    """The play that gives the best chance; with no chance to go by, the most cards home."""
    found = table_for(position)
    if found is None or not position.cards:
        return (yield from _within_the_deal(position, budget))
    full = FullDeck(position)
    plan = yield from _by_the_table(full.position, found, budget)
    return replace(plan, moves=full.small_moves(plan.moves), score=plan.score - full.extra)


def _by_the_table(position: Position, found: tuple[OddsTable, bool], budget: Budget) -> Work[Plan]:
    proved, most = True, len(DECK)
    if position.merci_ready:
        plan = yield from _within_the_deal(position, budget.share(0.8))
        if plan.score == len(DECK):
            return plan
        proved, most = plan.proved, plan.score if plan.proved else most
    return (yield from _towards_a_redeal(position, *found, proved, most, budget))


def _within_the_deal(position: Position, budget: Budget) -> Work[Plan]:
    return plan_of(position, (yield from solving(position, budget)))


def plan_of(position: Position, solution: Solution) -> Plan:
    """What a solution of this deal says of the whole game, with no odds for a redeal."""
    if solution.winnable:
        chance = exact(1)
    elif solution.winnable is None or position.redeals_left:
        chance = UNKNOWN
    else:
        chance = exact(0)
    return Plan(chance, solution.moves, solution.score, 0.0, solution.optimal)


def _towards_a_redeal(
    position: Position, table: OddsTable, is_bound: bool, proved: bool, most: int, budget: Budget
) -> Work[Plan]:
    ending, pace = solver_for(position).ending, Pace(budget)
    assert ending  # there are tables only for rules whose solver has endings
    is_free = position.rules.early_redeal == "free"
    spent = table_for(replace(position, merci_left=False)) if position.merci_ready else None
    stakes = Stakes(table, is_free, spent[0] if spent else None, most)
    home, line, spends_merci, is_cut = yield from ending(Layout.of(position), stakes, pace)
    if home == ALL:
        if not position.rules.reversible:  # the solver's line is shorter
            plan = yield from _within_the_deal(position, budget)
            if plan.score == len(DECK):
                return plan
        return Plan(exact(1), (yield from line()), len(DECK), 0.0, True)
    proved = proved and not pace.stopped
    # A sampled entry that was passed over might in truth be the better one.
    is_exact = not table.entry(position.foundations).error
    entry = (spent[0] if spent and spends_merci else table).entry(heights_of(home))
    ceiling = 0.0
    if position.rules.reversible:  # one may stop anywhere, and only the most cards are sought
        ceiling = table.best_from(position.foundations, home.bit_count())
    elif is_cut and spent:
        ceiling = spent[0].best_from(position.foundations, min(most, len(DECK) - 1))
    # Holding back is not searched together with a merci.
    is_bound = is_bound or ceiling > entry.chance or (is_free and position.merci_ready)
    chance = _estimate(entry, is_bound or not proved, is_exact)
    return Plan(chance, (yield from line()), home.bit_count(), entry.error, proved, ceiling)


def _estimate(entry: TabledChance, is_bound: bool, may_be_exact: bool = True) -> Estimate:
    if is_bound:
        return sampled(*entry).as_lower_bound()
    return exact(entry.chance) if may_be_exact and not entry.error else sampled(*entry)
