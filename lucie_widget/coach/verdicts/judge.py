"""Grade a move, and say why."""

from __future__ import annotations

from dataclasses import replace

from ...analysis.solution import Score, win
from ...analysis.solve import position_of
from ...analysis.work import Budget, Work, finish
from ...heuristics.features import without_merci
from ...model.errors import IllegalMoveError
from ...model.game import Game
from ...model.legality import objection
from ...model.moves import Move, Step, parse_step
from ...model.position import Position
from ...model.rules import check_plain
from ..analyst import Analyst
from ..beats import Beat, Explanation
from ..claims import Can, Cannot
from ..grades import Verdict
from ..harmless import excusing_burial, harmless
from ..wording import only_a_bound, score_range
from .costs import Cost, weighing
from .faults import faulting
from .praise import praising
from .redeals import judging_redeal
from .safe_moves import judging_safe


def judge(position: Position | Game, move: Move | str, seconds: float = 5) -> Verdict:
    """Grade a move, a merci or "redeal". An illegal one raises `IllegalMoveError`.

    >>> game = lucie.Game.from_layout("KC 9S QS / KS KD TS / JS", redeals_left=0)
    >>> verdict = lucie.judge(game, "JS-QS")
    >>> verdict.grade, verdict.theme, verdict.better
    ('blunder', 'lock', TS-JS)
    """
    return finish(judging(position_of(position), move, Budget(seconds), Analyst()))


def judging(
    position: Position, step: Move | str, budget: Budget, analyst: Analyst
) -> Work[Verdict]:
    """A verdict that is settled is remembered by the analyst."""
    check_plain(position.rules)
    move = parse_step(step)
    verdict = analyst.verdicts.get((position, move))
    if verdict is None:
        verdict = replace((yield from _judging(position, move, budget, analyst)), move=move)
        if verdict.grade != "unknown":
            analyst.verdicts[position, move] = verdict
    return verdict


def _judging(position: Position, move: Step, budget: Budget, analyst: Analyst) -> Work[Verdict]:
    if not isinstance(move, Move):
        return (yield from judging_redeal(position, budget, analyst))
    if illegal := objection(position, move):
        raise IllegalMoveError(illegal)
    if reason := harmless(position, move):
        return (yield from judging_safe(position, move, reason, budget, analyst))
    cost = yield from weighing(position, move, budget, analyst)
    if cost.grade == "unknown":
        beats = [_unsettled(position, move, cost)]
    elif cost.loss:
        beats = yield from faulting(position, move, cost, budget)
    else:
        beats = yield from _approving(position, move, cost, budget)
    told = Explanation(tuple(beats), position, move)
    return Verdict.of(cost.grade, told, cost.chance_lost, cost.cards_lost)


def _unsettled(position: Position, move: Move, cost: Cost) -> Beat:
    if text := only_a_bound(cost.chances[1]):
        return Beat(text)
    if cost.was and cost.now and cost.was.winnable is False:
        lost = "could not be won anyway" if position.redeals_left else "was already lost"
        known = Beat(f"This deal {lost};", (Cannot(position, win(position)),))
        now = replace(cost.now, bound=min(cost.now.bound, cost.was.bound))
        known = known.then(score_range(position.after(move), now))
        return known.then(Beat(f"The search could not tell whether {move.label} costs any."), ". ")
    return Beat(f"The search ran out of time before it could settle {move.label}.")


def _approving(position: Position, move: Move, cost: Cost, budget: Budget) -> Work[list[Beat]]:
    outcome = yield from _outcome(position, move, cost, budget)
    best = cost.left or cost.now
    if outcome.theme or cost.grade != "best" or best is None:
        return [outcome]
    return [*(yield from praising(position, (move, *best.moves), budget)), outcome]


def _outcome(before: Position, move: Move, cost: Cost, budget: Budget) -> Work[Beat]:
    after, now, label = before.after(move), cost.now, move.label
    assert now
    if now.winnable:
        return Beat(f"After {label}, this deal can be won.", (Can(after, win(after)),))
    is_bound = any(chance.kind == "lower-bound" for chance in cost.chances)
    if cost.grade == "good" and is_bound:
        return Beat(f"The coach can prove no loss from {label}, though it prefers another move.")
    if cost.grade == "good" and cost.cards_lost == 0 and harmless(without_merci(before), move):
        return Beat(f"{label} costs no card, though another order is better for the redeal.")
    if cost.grade == "good":
        return Beat(f"By the coach's estimate {label} is close to the best move.")
    if excuse := (yield from excusing_burial(before, move, budget)):
        return excuse
    if cost.cards_lost == 0:
        return Beat(
            f"After {label}, this deal can still end with {now.score} home, as before.",
            (Can(after, Score(now.score)), Cannot(before, Score(now.score + 1))),
        )
    odds = "the coach's lower bound on your odds is" if is_bound else "your odds at the redeal are"
    return Beat(f"After {label}, {odds} as good as before.")
