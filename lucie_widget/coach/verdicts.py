"""Grade a move, and say why."""

from __future__ import annotations

from ..analysis.odds.chances import Plan
from ..analysis.odds.tables import table_for
from ..analysis.solution import Score, Solution
from ..analysis.solve import position_of
from ..analysis.work import Budget, Work, finish
from ..model.cards import DECK
from ..model.game import Game
from ..model.moves import REDEAL, Move, Step, parse_step
from ..model.position import Position
from .analyst import Analyst
from .claims import Can, Cannot, Plays, Reason
from .glance import with_first, without_merci
from .grades import FAULT_GLYPHS, Grade, Verdict, by_cards, by_chance, table_error
from .patterns import explaining
from .patterns.count import worse_count
from .patterns.harmless import excusing_burial, harmless
from .redeals import judging_redeal
from .wording import chance_phrase, line_phrase, told_apart

_WIN = Score(len(DECK))


def judge(position: Position | Game, move: Move | str, seconds: float = 5) -> Verdict:
    """Grade a move, a merci or "redeal". An illegal one raises `IllegalMoveError`."""
    return finish(judging(position_of(position), move, Budget(seconds), Analyst()))


def judging(
    position: Position, step: Move | str, budget: Budget, analyst: Analyst
) -> Work[Verdict]:
    move = parse_step(step)
    if not isinstance(move, Move):
        return (yield from judging_redeal(position, budget, analyst))
    position.after(move)  # refuses an illegal move
    if reason := harmless(position, move):
        return Verdict("best", reason.text, None, 0.0, 0, (), reason.theme, reason.claims)
    case = _Case(position, move, budget, analyst)
    return (yield from case.by_cards() if table_for(position) is None else case.by_odds())


class _Case:
    """One move under judgement."""

    def __init__(self, position: Position, move: Move, budget: Budget, analyst: Analyst) -> None:
        self.before, self.move, self.after = position, move, position.after(move)
        self.budget, self.analyst = budget, analyst
        self.chance_lost: float | None = None
        self.cards_lost: int | None = None

    def by_cards(self) -> Work[Verdict]:
        """With no redeal to come, or no odds for it."""
        was, now = yield from self._solving()
        is_last_deal = not self.before.redeals_left
        if now.winnable or (is_last_deal and was.winnable is False):
            self.chance_lost = 0.0
        if was.winnable and now.winnable is False:
            self.chance_lost = 1.0 if is_last_deal else None
            return (yield from self._fault("blunder", was.moves, _WIN, self._lost_win()))
        if now.winnable or (was.optimal and now.score >= was.score):
            return (yield from self._sound("best", now))
        if now.optimal and now.score < was.score:
            goal, best = Score(was.score), f"{was.score}{'' if was.optimal else ' or more'}"
            cost = Reason(
                f"The best score in this deal drops from {best} to {now.score}.",
                (Can(self.before, goal), Cannot(self.after, Score(now.score + 1))),
            )
            return (yield from self._fault(by_cards(was.score - now.score), was.moves, goal, cost))
        return self._unknown()

    def by_odds(self) -> Work[Verdict]:
        """With a redeal to come."""
        was = yield from self.analyst.planning(self.before, self.budget.share(0.3))
        now = yield from self.analyst.planning(self.after, self.budget.share(0.4))
        if not (was.proved and now.proved) or was.chance.value is None or now.chance.value is None:
            return self._unknown()
        _, solution = yield from self._solving()
        self.chance_lost = max(0.0, was.chance.value - now.chance.value)
        grade = by_chance(was.chance.value, now.chance.value, table_error(was.error, now.error))
        if grade not in FAULT_GLYPHS:
            return (yield from self._sound(grade, solution))
        if was.score == len(DECK):
            return (yield from self._fault(grade, was.moves, _WIN, self._lost_win(now)))
        return (yield from self._worse_odds(grade, was, now, solution))

    def _worse_odds(self, grade: Grade, was: Plan, now: Plan, solution: Solution) -> Work[Verdict]:
        higher, lower = told_apart(was.chance, now.chance)
        cost = Reason(f"Your chance of winning falls from {higher} to {lower}.")
        if now.chance.kind == "lower-bound":  # the true chances are not known, only their bounds
            cost = Reason(f"The coach's estimate of your chance was {higher}, and is now {lower}.")
        # Both plans keep a merci for later, so they are compared without it.
        merci_aside = self.after.merci_ready
        unaided = solution
        if merci_aside:
            unaided = yield from self.analyst.solving(without_merci(self.after), self.budget)
        if self.move.merci or (unaided.optimal and unaided.score < was.score):
            return (yield from self._fault(grade, was.moves, Score(was.score), cost, merci_aside))
        if now.chance.kind == "lower-bound":  # one bound below another proves no loss
            return (yield from self._sound("good", solution))
        return self._verdict(grade, worse_count(self.before, self.move, was, now), was.moves)

    def _solving(self) -> Work[tuple[Solution, Solution]]:
        was = yield from self.analyst.solving(self.before, self.budget.share(0.45))
        now = yield from self.analyst.solving(self.after, self.budget.share(0.8))
        if now.winnable or (was.optimal and (now.optimal or now.score >= was.score)):
            self.cards_lost = max(0, was.score - now.score)
        return was, now

    def _lost_win(self, now: Plan | None = None) -> Reason:
        rest = f" Counting on a redeal, your chance is {chance_phrase(now.chance)}." if now else ""
        return Reason(
            f"This deal could be won, and now it cannot.{rest}",
            (Can(self.before, _WIN), Cannot(self.after, _WIN)),
        )

    def _fault(
        self,
        grade: Grade,
        line: tuple[Move, ...],
        goal: Score,
        cost: Reason,
        merci_aside: bool = False,
    ) -> Work[Verdict]:
        before = without_merci(self.before) if merci_aside else self.before
        line = with_first(before, line, self.move.target)
        cause = yield from explaining(before, self.move, line, goal, self.budget, merci_aside)
        if cause:
            return self._verdict(grade, cause.then(cost), line)
        gain = Reason(
            f"{cost.text} Better: {line_phrase(line)}. That ends with {goal.cards} cards home.",
            (*cost.claims, Plays(self.before, line, line[0], goal.cards)),
        )
        return self._verdict(grade, gain, line, names_better=False)

    def _sound(self, grade: Grade, now: Solution) -> Work[Verdict]:
        label = self.move.label
        if now.winnable:
            reason = Reason(f"After {label}, this deal can be won.", (Can(self.after, _WIN),))
        elif grade == "good":
            reason = Reason(f"By the coach's estimate {label} is close to the best move.")
        elif excuse := (yield from excusing_burial(self.before, self.move, self.budget)):
            reason = excuse
        elif self.cards_lost == 0:
            reason = Reason(
                f"After {label}, this deal can still end with {now.score} home, as before.",
                (Can(self.after, Score(now.score)), Cannot(self.before, Score(now.score + 1))),
            )
        else:
            reason = Reason(f"After {label}, your odds at the redeal are as good as before.")
        return self._verdict(grade, reason)

    def _unknown(self) -> Verdict:
        text = f"The search ran out of time before it could settle {self.move.label}."
        return self._verdict("unknown", Reason(text))

    def _verdict(
        self, grade: Grade, reason: Reason, line: tuple[Move, ...] = (), names_better: bool = True
    ) -> Verdict:
        better: Step | None = None
        text = reason.text
        if grade in FAULT_GLYPHS:
            better = line[0] if line else REDEAL
            if names_better:
                text += f" Better: start with {line[0].label}." if line else " Better: redeal now."
        losses = self.chance_lost, self.cards_lost
        return Verdict(grade, text, better, *losses, line, reason.theme, reason.claims)
