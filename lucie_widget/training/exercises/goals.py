"""Puzzles that set a goal in this deal, or ask when to redeal."""

from __future__ import annotations

from dataclasses import replace

from ...analysis.odds.chances import Plan, tabled_odds
from ...analysis.odds.tables import table_for
from ...analysis.solution import Free, Reach, Score
from ...analysis.solve import reaching
from ...analysis.work import Budget, Work
from ...coach.beats import Beat, Explanation
from ...coach.claims import Cannot, Plays
from ...coach.grades import is_fault, table_error
from ...coach.harmless import harmless, safe
from ...coach.move_order import Line, aim_by_aim
from ...coach.plans.hints import Hint, freeing, hint_for
from ...coach.verdicts.decisions import decision
from ...coach.verdicts.judge import judging
from ...coach.verdicts.patterns import explaining
from ...coach.verdicts.praise import praising
from ...coach.wording import chance_phrase
from ...heuristics.features import without_merci
from ...model.cards import parse_card
from ...model.errors import LucieError, quoted
from ...model.moves import Move, Step
from ...model.position import Position
from ...model.tree import Node
from .exercise import GO_ON, SOLVED, WRONG, Exercise, Reply
from .finishing import finding_wrong_moves, finishing, keeping

_GOOD = GO_ON.saying("Good. Keep going.")


def _target_of(goal: str, deck: int) -> Score | Free:
    match goal.lower().split():
        case ["win"]:
            return Score(deck)
        case ["score", cards] if cards.isdecimal() and len(cards) < 3 and int(cards) <= deck:
            return Score(int(cards))
        case ["free", card]:
            return Free(parse_card(card))
    raise LucieError(f'a goal is like "win", "free 9S", "score 48" or "redeal", not {quoted(goal)}')


class Reaching(Exercise):
    """Meet a goal within this deal."""

    words = ("win", "free", "score")
    allows_redeal = False

    def __init__(self, source: Node, goal: str) -> None:
        super().__init__(source, goal)
        self.target = target = _target_of(goal, len(self.start.rules.deck))
        self._lines: dict[Position, tuple[Move, ...]] = {}
        self._traps: list[Move] | None = None
        self._is_drill = False
        if isinstance(target, Free):
            self.goal, self._task = f"free {target.card}", f"free {target.card.label}"
            self._done = f"{target.card.label} is free."
        elif target.cards == len(self.start.rules.deck):
            self.goal, self._task, self._done = "win", "win this deal", "Every card is home."
        else:
            self.goal, self._task = f"score {target.cards}", f"bring the score to {target.cards}"
            self._done = f"The score is {target.cards}."
        self.task = f"{self._task[0].upper()}{self._task[1:]}."

    def is_met(self, position: Position) -> bool:
        return self.target.is_met(position)

    def preparing(self, budget: Budget) -> Work[None]:
        if self.is_met(self.start):
            raise LucieError(
                f"the goal is met before any move is made: there is no need to {self._task}"
            )
        possible = (yield from self._reaching(self.start, budget)).possible
        if possible is None:
            raise LucieError(f"the search found no way to {self._task} in the time allowed")
        if not possible:
            raise LucieError(f"the goal is impossible: no line of play can {self._task}")

    def answering(self, position: Position, step: Step, budget: Budget) -> Work[Reply]:
        if not isinstance(step, Move):
            return WRONG.saying(f"The goal is to {self._task} with no redeal.")
        after = position.after(step)
        if self.is_met(after):
            return SOLVED.saying(f"Solved! {self._done}")
        possible = (yield from self._reaching(after, budget.share(0.6))).possible
        if possible is None:
            return GO_ON.saying("The search could not settle that move. Play on.")
        if possible:
            return (yield from self._approving(position, step, budget))
        line = (yield from self._reaching(position, budget.share(0.5))).moves
        line = decision(position, step, line).line
        cause = (yield from explaining(position, step, line, self.target, budget)) if line else None
        verdict = Beat(
            f"After {step.label} there is no way to {self._task}.", (Cannot(after, self.target),)
        )
        told = Explanation((cause, verdict) if cause else (verdict,), position, step)
        return WRONG.explained(told)

    def _approving(self, position: Position, move: Move, budget: Budget) -> Work[Reply]:
        after, goal = position.after(move), self.target
        if isinstance(goal, Free):
            return _GOOD
        rest = yield from self._rest(after, goal, budget.share(0.6))
        if rest is None:
            return _GOOD
        praise: list[Beat] = []
        if not safe(position, move):
            praise = yield from praising(position, (move, *rest), budget)
        claims = (Plays(after, rest, rest[-1], goal.cards),)
        done = Beat("No hard choice is left, and the rest plays itself.", claims)
        return replace(SOLVED.saying("Solved!", *praise, done), rest=rest)

    def _rest(self, position: Position, goal: Score, budget: Budget) -> Work[Line | None]:
        """The line to play out, once the puzzle's traps are behind and no other lies ahead."""
        if self._traps is None:
            traps = yield from finding_wrong_moves(self.start, goal, budget.share(0.5))
            # With no wrong turn from the start, playing the cards out is the whole exercise.
            self._is_drill = not traps and bool((yield from finishing(self.start, goal, budget)))
            self._traps = traps
        if self._is_drill:
            return None
        for trap in position.legal_moves():
            if trap in self._traps and not (yield from keeping(position, trap, goal, budget)):
                return None
        return (yield from finishing(position, goal, budget))

    def advising(self, position: Position, budget: Budget) -> Work[Hint]:
        line = (yield from self._reaching(position, budget)).moves
        if not line:
            return Hint.saying(f"The search found no way to {self._task} from here.")
        hint = hint_for(position, line)
        if isinstance(self.target, Free) and not line[0].merci:
            return replace(hint, beats=(freeing(position, line, self.target.card), *hint.beats[1:]))
        return hint

    def _reaching(self, position: Position, budget: Budget) -> Work[Reach]:
        if position in self._lines:
            return Reach(True, self._lines[position])
        reach = yield from reaching(position, self.target, budget)
        if isinstance(self.target, Score):
            reach = replace(reach, moves=aim_by_aim(position, reach.moves))
        for made, move in enumerate(reach.moves):
            self._lines[position] = reach.moves[made:]
            position = position.after(move)
        return reach


class _TimingTheRedeal(Exercise):
    """Redeal where the odds are best, or within the table's error of that."""

    words = ("redeal",)
    task = "Play on, and redeal when your odds are best."
    _best: Plan

    def __init__(self, source: Node, goal: str) -> None:
        super().__init__(source, "redeal")
        if goal.lower() != self.goal:
            raise LucieError(f'write "redeal" alone, not {quoted(goal)}')

    def is_over_at_once(self) -> bool:
        return self.source.move == "redeal" or super().is_over_at_once()

    def preparing(self, budget: Budget) -> Work[None]:
        if table_for(self.start) is None:
            lack = "no odds are known for one" if self.start.redeals_left else "none is left"
            raise LucieError(f"the goal is to time a redeal, but {lack}")
        self._best = yield from self._analyst.planning(self.start, budget)
        if self._best.score == len(self.start.rules.deck):
            raise LucieError('this deal can be won with no redeal; use the goal "win"')

    def answering(self, position: Position, step: Step, budget: Budget) -> Work[Reply]:
        if isinstance(step, Move):
            plan = yield from self._analyst.planning(position.after(step), budget.share(0.5))
            chance, error = plan.chance, plan.error
        else:
            found = table_for(position)
            assert found
            chance, error = tabled_odds(position), found[0].at(position).error
        best = self._best
        if position.rules.early_redeal != "free":  # a safe move may have lowered what is best
            best = yield from self._analyst.planning(position, budget.share(0.5))
        shortfall = (best.chance.value or 0) - (chance.value or 0)
        falls_short = shortfall > table_error(best.error, error)
        if falls_short:
            verdict = yield from judging(position, step, budget, self._analyst)
            if is_fault(verdict):
                return WRONG.explained(verdict.explanation)
            if isinstance(step, Move) and harmless(without_merci(position), step):
                return _GOOD.explained(verdict.explanation)
        if not falls_short or chance.kind == "lower-bound":  # a low bound proves no loss
            if isinstance(step, Move):
                return _GOOD
            return SOLVED.saying(f"Solved! That redeal wins {chance_phrase(chance)} of games.")
        odds = f"{chance_phrase(chance)}, and it could be {chance_phrase(best.chance)}"
        return WRONG.saying(f"That leaves your win chance at {odds}.")
