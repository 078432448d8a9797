"""How a deal is won, or what blocks it and what is still worth playing for."""

from __future__ import annotations

from ...analysis.odds.chances import Plan, redeal_odds
from ...analysis.solution import Score, Solution
from ...analysis.solve import position_of
from ...analysis.work import Budget, Work, finish
from ...heuristics.features import played, without_merci
from ...model.cards import DECK, listed
from ...model.findings import FAULT_GLYPHS
from ...model.game import Game
from ...model.position import Position
from ..analyst import Analyst
from ..beats import Beat, Explanation, marked
from ..claims import Can
from ..move_order import Line, aim_by_aim, without_needless_builds
from ..verdicts.faults import keeping_the_odds
from ..verdicts.grades import by_chance, table_error
from ..wording import chance_phrase, counted, score_range
from .blocks import (
    telling_dead_cards,
    telling_knot,
    telling_lack_of_room,
    telling_last_knot,
    telling_one_knot,
)
from .knots import finding_knot
from .outline import telling_line

_MOST_BEATS = 10
_FEWEST_FOR_A_LINE = 4


def explain(position: Position | Game, seconds: float = 5) -> Explanation:
    """The plan that wins this deal; or the knot that blocks it, and the best that is left."""
    return finish(explaining_deal(position_of(position), Budget(seconds), Analyst()))


def explaining_deal(position: Position, budget: Budget, analyst: Analyst) -> Work[Explanation]:
    """`explain`, in slices."""
    if not position.cards:
        return Explanation((Beat("Every card is home."),), position)
    solution = yield from analyst.solving(position, budget.share(0.7))
    if solution.winnable:
        plan = yield from telling_line(position, solution.moves, False, _MOST_BEATS - 1, budget)
        return Explanation((_overview(position, plan), *plan), position)
    beats = yield from _blocked(position, solution, budget)
    line, is_fixed, prize = yield from _playing_for(position, solution, budget, analyst)
    end = played(position, line)
    closing = _closing(end) if line and solution.optimal else []
    is_the_end = solution.optimal and end.score == solution.score
    if beats[0].theme == "no-knot" and is_the_end:
        last = (yield from finding_knot(end, budget.share(0.3))) if line else None
        if last:
            closing = (yield from telling_last_knot(end, last, budget.share(0.3))) + closing
        elif end.rules.fan_limit:
            closing = [telling_lack_of_room(end), *closing]
    room = max(_FEWEST_FOR_A_LINE, _MOST_BEATS - len(beats) - len(closing) - 1)
    plan = yield from telling_line(position, line, is_fixed, room, budget)
    return Explanation((*beats, prize, *plan, *closing), position)


def _blocked(position: Position, solution: Solution, budget: Budget) -> Work[list[Beat]]:
    if solution.winnable is None:
        return [Beat("The search ran out of time before it could tell if this deal can be won.")]
    if knot := (yield from finding_knot(position, budget.share(0.4))):
        return (yield from telling_knot(position, knot, budget.share(0.3)))
    plain = without_merci(position)
    if position.merci_ready and (knot := (yield from finding_knot(plain, budget.share(0.2)))):
        return (yield from telling_one_knot(position, knot, budget.share(0.3)))
    return (yield from telling_dead_cards(position, budget.share(0.5)))


def _overview(position: Position, plan: list[Beat]) -> Beat:
    aims = list(dict.fromkeys(beat.cards[0] for beat in plan if beat.theme == "aim"))
    text = "This deal can be won."
    if len(aims) > 1:
        text += f" Work for {listed(aims)}, in that order."
    for draw in (move for beat in plan for move in beat.moves if move.merci):
        text += f" The merci is for {draw.card.label}."
    return Beat(text, (Can(position, Score(len(DECK))),), "plan", marked("victim", *aims))


def _closing(end: Position) -> list[Beat]:
    if not end.redeals_left:
        return []
    if end.redeal_is_early and end.rules.early_redeal != "free":
        return [Beat("Make the builds that remain, as the rule asks, and then redeal.")]
    return [Beat("Now redeal.")]


def _playing_for(
    position: Position, solution: Solution, budget: Budget, analyst: Analyst
) -> Work[tuple[Line, bool, Beat]]:
    """The line to tell, whether its order is fixed, and what it is worth.

    That is the line with the most cards home, unless it would throw away chances at the redeal.
    """
    if not position.redeals_left or redeal_odds(position).value is None or not solution.optimal:
        return solution.moves, False, _for_cards(position, solution)
    plan = yield from analyst.planning(position, budget.share(0.4))
    most = solution
    if position.merci_ready and not any(move.merci for move in plan.moves):
        most = yield from analyst.solving(without_merci(position), budget.share(0.2))
    lines = [most.moves] if _is_as_good(played(position, most.moves), plan) else []
    for line in [*lines, without_needless_builds(position, plan.moves)]:
        ordered = aim_by_aim(position, line)
        if (yield from keeping_the_odds(position, ordered, budget.share(0.4), analyst)):
            return ordered, False, _for_the_redeal(position, line, solution)
    return plan.moves, True, _for_the_redeal(position, plan.moves, solution)


def _is_as_good(end: Position, plan: Plan) -> bool:
    """Whether a redeal from here would be no fault, beside the best play."""
    odds, best = redeal_odds(end).value or 0, plan.chance.value or 0
    return by_chance(best, odds, table_error(plan.error, plan.error)) not in FAULT_GLYPHS


def _for_cards(position: Position, solution: Solution) -> Beat:
    most = score_range(position, solution)
    then = " before you redeal" if position.redeals_left else ""
    if not solution.optimal:
        found = "This is the best line found." if solution.moves else "The coach found no line."
        return Beat("What is known:").then(most).then(Beat(found), ". ")
    if not solution.moves:
        advice = " It is time to redeal." if position.redeals_left else ""
        return Beat(f"No more cards can get home.{advice}", most.claims)
    gain = _more(position, solution.score - position.score)
    total = f", making {solution.score}" if position.score else ""
    return Beat(f"Play for the score{then}: {gain} can get home{total}.", most.claims)


def _for_the_redeal(position: Position, line: Line, solution: Solution) -> Beat:
    end = played(position, line)
    odds, gain = chance_phrase(redeal_odds(end)), end.score - position.score
    text = "Count on the redeal:"
    if gain:
        text = f"Play for the redeal: with {_more(position, gain)} home,"
    text += f" your chance of winning the game is {odds}."
    if end.merci_ready:
        text += " Keep the merci for a later deal."
    elif solution.score > end.score:
        greedy = chance_phrase(redeal_odds(played(position, solution.moves)))
        text += f" The score could reach {solution.score}, but the cards then left give {greedy}."
    return Beat(text, score_range(position, solution).claims)


def _more(position: Position, gain: int) -> str:
    return counted(gain, "more card" if position.score else "card")
