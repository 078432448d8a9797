"""What a move costs: the searches and the numbers behind a verdict, with no words."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Literal

from ...analysis.estimate import UNKNOWN, Estimate
from ...analysis.odds.chances import Plan, tabled_odds
from ...analysis.odds.tables import table_for
from ...analysis.solution import Home, Solution
from ...analysis.solve import reaching
from ...analysis.work import Budget, Work
from ...heuristics.features import without_merci
from ...model.cards import SUITS, Card
from ...model.findings import FAULT_GLYPHS
from ...model.moves import Move
from ...model.position import Position
from ..analyst import Analyst
from ..grades import Grade, by_cards, by_chance, table_error
from ..harmless import harmless

_TURNS = (0.06, 0.1, 0.2, 0.5, 1)  # shares of the time left
_PART_AFTER = 0.2  # of a turn, until the position before is proved: that often settles both
_MILDEST_FIRST: tuple[Grade, ...] = ("best", "good", "inaccuracy", "mistake", "blunder")


@dataclass(frozen=True)
class Cost:
    """What a step gives up. `chance_lost` and `cards_lost` are None where they are not known.

    `was` and `now` solve this deal before the step and after it (a redeal has no `now`). Where
    odds decide, `planned` and `left` are the best play before and after a move, and `chances` the
    two win chances.

    A fault has a `loss`: this deal's "win"; "cards" of this deal; "odds", through cards stranded
    or a merci spent; or the "count" left for the redeal, with no card stranded. `line` is the
    better play, which ends with `score` cards home, and `merci_aside` says that it is compared
    with the merci left out, since both sides keep that for a later deal.

    One lower bound below another proves no loss. So where the chance after a step is only a
    bound, `chance_lost` is not known, and a fault needs the loss of this deal's win or cards.
    """

    grade: Grade
    was: Solution | None = None
    now: Solution | None = None
    chance_lost: float | None = None
    cards_lost: int | None = None
    planned: Plan | None = None
    left: Plan | None = None
    chances: tuple[Estimate, Estimate] = (UNKNOWN, UNKNOWN)
    loss: Literal["", "win", "cards", "odds", "count"] = ""
    line: tuple[Move, ...] = ()
    score: int = 0
    merci_aside: bool = False


def weighing(position: Position, move: Move, budget: Budget, analyst: Analyst) -> Work[Cost]:
    if table_for(position) is None:
        return _by_cards(position, (yield from _solving(position, move, budget, analyst)))
    return (yield from _by_odds(position, move, budget, analyst))


def weighing_redeal(position: Position, budget: Budget, analyst: Analyst) -> Work[Cost]:
    was = yield from analyst.solving(position, budget.share(0.6))
    gain = was.score - position.score
    cost = Cost("unknown", was, cards_lost=gain if was.optimal else None)
    found = table_for(position)
    if found is None:
        if was.moves:
            grade = "blunder" if was.winnable else by_cards(gain)
            return _fault(cost, grade, "win" if was.winnable else "cards", was)
        return replace(cost, grade="best") if was.optimal else cost
    plan = yield from analyst.planning(position, budget)
    if not plan.proved or plan.chance.value is None:
        return cost
    now, error = found[0].at(position)
    cost = replace(
        cost,
        grade=by_chance(plan.chance.value, now, table_error(plan.error, error)),
        chance_lost=max(0.0, plan.chance.value - now),
        planned=plan,
        chances=(plan.chance, tabled_odds(position)),
    )
    cost = _unpriced_if_bounded(cost)
    if cost.grade not in FAULT_GLYPHS:
        return cost
    if cost.chances[1].kind == "lower-bound":
        if plan.score == position.score or min(position.foundations) >= _lock_rank(position):
            return replace(cost, grade="unknown")
        return _by_cards_instead(position, cost, plan, position.score)
    return _fault(
        cost, cost.grade, "win" if plan.score == len(position.rules.deck) else "odds", plan
    )


def _solving(position: Position, move: Move, budget: Budget, analyst: Analyst) -> Work[Cost]:
    after = position.after(move)
    if position.rules.reversible:
        was, now = yield from _in_turns(position, after, budget.share(0.95), analyst)
    else:
        was = yield from analyst.solving(position, budget.share(0.45))
        now = yield from analyst.solving(after, budget.share(0.8))
    is_known = now.winnable or (was.optimal and (now.optimal or now.score >= was.score))
    return Cost("unknown", was, now, None, max(0, was.score - now.score) if is_known else None)


def _in_turns(
    before: Position, after: Position, budget: Budget, analyst: Analyst
) -> Work[tuple[Solution, Solution]]:
    """A line after the move serves before it, and a bound before it holds after it."""
    yield from analyst.recalling(before)
    part = 1.0
    for share in _TURNS:
        now = yield from analyst.searching(after, budget.share(share * part))
        was = yield from analyst.searching(before, budget.share(share))
        now = (yield from analyst.recalling(after)) or now
        if now.optimal and was.optimal:
            return was, now
        part = 1 if was.optimal else _PART_AFTER
    now = yield from analyst.searching(after, budget)
    return (yield from analyst.recalling(before)) or was, now


def _by_cards(position: Position, cost: Cost) -> Cost:
    """With no redeal to come, or no odds for it."""
    was, now, is_last_deal = cost.was, cost.now, not position.redeals_left
    assert was and now
    if now.winnable or (is_last_deal and was.winnable is False):
        cost = replace(cost, chance_lost=0.0)
    if was.winnable and now.winnable is False:
        cost = replace(cost, chance_lost=1.0 if is_last_deal else None)
        return _fault(cost, "blunder", "win", was)
    if now.winnable or (was.optimal and now.score >= was.score):
        return replace(cost, grade="best")
    if now.optimal and now.score < was.score:
        return _fault(cost, by_cards(was.score - now.score), "cards", was)
    return cost


def _by_odds(position: Position, move: Move, budget: Budget, analyst: Analyst) -> Work[Cost]:
    """With a redeal to come."""
    after = position.after(move)
    # In a reversible game the plans are the solutions too, so they can take most of the time.
    first, second = (0.6, 0.8) if position.rules.reversible else (0.3, 0.4)
    was = yield from analyst.planning(position, budget.share(first))
    now = yield from analyst.planning(after, budget.share(second))
    if not (was.proved and now.proved) or was.chance.value is None or now.chance.value is None:
        return Cost("unknown")
    cost = replace(
        (yield from _solving(position, move, budget, analyst)),
        grade=by_chance(was.chance.value, now.chance.value, table_error(was.error, now.error)),
        chance_lost=max(0.0, was.chance.value - now.chance.value),
        planned=was,
        left=now,
        chances=(was.chance, now.chance),
    )
    cost, is_bound = _unpriced_if_bounded(cost), now.chance.kind == "lower-bound"
    if cost.grade not in FAULT_GLYPHS:
        return cost
    tolerance = table_error(was.error, now.error)
    if by_chance(was.chance.value, now.ceiling, tolerance) not in FAULT_GLYPHS:
        return replace(cost, grade="good")  # a place that was not ruled out might make up for it
    if is_bound and not (yield from _may_be_lost(after, budget)):
        return replace(cost, grade="unknown")
    if was.score == len(position.rules.deck):
        return _fault(cost, cost.grade, "win", was)
    # Where the better line keeps a merci for later, the two are compared without it.
    unaided, merci_aside = cost.now, after.merci_ready and not any(m.merci for m in was.moves)
    if merci_aside:
        unaided = yield from analyst.solving(without_merci(after), budget)
    assert unaided
    if unaided.optimal and unaided.score < was.score:
        cost = replace(cost, merci_aside=merci_aside)
        if is_bound:
            return _by_cards_instead(position, replace(cost, now=unaided), was, unaided.score)
        return _fault(cost, cost.grade, "odds", was)
    if is_bound:
        return replace(cost, grade="unknown" if move.merci else "good")
    if harmless(without_merci(position), move):  # the course teaches it, merci or no merci
        return replace(cost, grade="good")
    return _fault(cost, cost.grade, "odds" if move.merci else "count", was)


def _unpriced_if_bounded(cost: Cost) -> Cost:
    is_bounded = any(chance.kind == "lower-bound" for chance in cost.chances)
    return replace(cost, chance_lost=None) if is_bounded and cost.chance_lost else cost


def _by_cards_instead(position: Position, cost: Cost, best: Plan, score: int) -> Cost:
    """Grade by what is proved, though no harder than the bounds would."""
    if best.score == len(position.rules.deck):
        return _fault(cost, "blunder", "win", best)
    grade = min(cost.grade, by_cards(best.score - score), key=_MILDEST_FIRST.index)
    return _fault(cost, grade, "cards", best)


def _lock_rank(position: Position) -> int:
    """While a card this low is left, every later deal may put it under its own King.

    A merci frees one card, so it takes two beneath the King to defeat it.
    """
    return position.rules.top_rank - (2 if position.merci_left else 1)


def _may_be_lost(position: Position, budget: Budget) -> Work[bool]:
    """Whether it is proved, of a deal that cannot be won, that later deals may all fail too."""
    if not position.merci_left:
        return True
    for suit in SUITS:
        goal = Home(Card(_lock_rank(position), suit))
        if (yield from reaching(without_merci(position), goal, budget)).possible is False:
            return True
    return False


def _fault(
    cost: Cost, grade: Grade, loss: Literal["win", "cards", "odds", "count"], best: Plan | Solution
) -> Cost:
    return replace(cost, grade=grade, loss=loss, line=best.moves, score=best.score)
