"""Grade a redeal."""

from __future__ import annotations

from ..analysis.odds.chances import Plan, redeal_odds
from ..analysis.odds.tables import table_for
from ..analysis.solution import Score, Solution
from ..analysis.work import Budget, Work
from ..model.cards import DECK
from ..model.deals import redeal_objection
from ..model.errors import IllegalMoveError
from ..model.moves import HOME, Move
from ..model.position import Position
from .analyst import Analyst
from .claims import Cannot, Plays, Reason
from .grades import FAULT_GLYPHS, Grade, Verdict, by_cards, by_chance, table_error
from .wording import counted, some_cards, told_apart

_UNKNOWN = "The search ran out of time before it could tell whether more cards can get home."


def judging_redeal(position: Position, budget: Budget, analyst: Analyst) -> Work[Verdict]:
    if objection := redeal_objection(position, early=True):
        raise IllegalMoveError(objection)
    solution = yield from analyst.solving(position, budget.share(0.6))
    cards_lost = solution.score - position.score if solution.optimal else None
    found = table_for(position)
    if found is None:
        return _by_cards(position, solution, cards_lost)
    plan = yield from analyst.planning(position, budget)
    if not plan.proved or plan.chance.value is None:
        return Verdict("unknown", _UNKNOWN, cards_lost=cards_lost)
    now, error = found[0].entry(position.foundations)
    grade = by_chance(plan.chance.value, now, table_error(plan.error, error))
    lost = max(0.0, plan.chance.value - now)
    if grade in FAULT_GLYPHS:
        odds, best_odds = told_apart(redeal_odds(position), plan.chance)
        cost = f"If you redeal now, your win chance is {odds}"
        if plan.score < len(DECK):
            cost += f"; after the best line it is {best_odds}"
        return _fault(grade, position, plan, f"{cost}.", lost, cards_lost)
    if position.redeal_is_early and position.rules.early_redeal != "free":
        move = position.legal_moves()[0].label
        effect = "it matters little" if lost else "the odds are no worse for it"
        text = f"The rule is to make every move first, such as {move}, but here {effect}."
        return Verdict("good", text, None, lost, cards_lost)
    text = "No line of play gives clearly better odds for the redeal."
    if position.status == "stuck":
        text = "No ordinary move remains, so it is time to redeal."
    return Verdict(grade, text, None, lost, cards_lost)


def _by_cards(position: Position, solution: Solution, cards_lost: int | None) -> Verdict:
    if solution.moves:
        grade = "blunder" if solution.winnable else by_cards(solution.score - position.score)
        return _fault(grade, position, solution, "", None, cards_lost)
    if not solution.optimal:
        return Verdict("unknown", _UNKNOWN)
    claims = (Cannot(position, Score(position.score + 1)),)
    return Verdict(
        "best", "No more cards can get home in this deal.", None, None, 0, (), "", claims
    )


def _fault(
    grade: Grade,
    position: Position,
    best: Plan | Solution,
    cost: str,
    chance_lost: float | None,
    cards_lost: int | None,
) -> Verdict:
    reason = _left_behind(position, best.moves, best.score).then(Reason(cost))
    text = f"{reason.text} Better: start with {best.moves[0].label}."
    losses = chance_lost, cards_lost
    return Verdict(grade, text, best.moves[0], *losses, best.moves, reason.theme, reason.claims)


def _left_behind(position: Position, line: tuple[Move, ...], score: int) -> Reason:
    gains = [move.card for move in line if move.target == HOME]
    text = f"This redeal leaves gains behind: {some_cards(gains)} could still get home."
    if score == len(DECK):
        text = f"This deal could be won: the last {counted(len(gains))} could all get home."
    return Reason(text, (Plays(position, line, line[0], score),), "early-redeal")
