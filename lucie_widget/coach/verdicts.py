"""Grade a move, and say why."""

from __future__ import annotations

from ..analysis.solution import Score
from ..analysis.solve import position_of
from ..analysis.work import Budget, Work, finish
from ..model.cards import DECK
from ..model.game import Game
from ..model.moves import Move, parse_step
from ..model.position import Position
from .analyst import Analyst
from .beats import Beat, better
from .claims import Can, Cannot, Plays, Sound
from .glance import with_first, without_merci
from .grades import Verdict
from .patterns import explaining
from .patterns.count import worse_count
from .patterns.harmless import excusing_burial, harmless
from .redeals import judging_redeal
from .weighing import Cost, weighing
from .wording import chance_phrase, line_phrase, only_a_bound, start_with, told_apart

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
        return Verdict.of("best", [reason], 0.0, 0)
    cost = yield from weighing(position, move, budget, analyst)
    if cost.grade == "unknown":
        late = f"The search ran out of time before it could settle {move.label}."
        beats = [Beat(only_a_bound(cost.chances[1]) if cost.left else late)]
    elif cost.loss:
        beats = yield from _faulting(position, move, cost, budget)
    else:
        beats = [(yield from _approving(position, move, cost, budget))]
    return Verdict.of(cost.grade, beats, cost.chance_lost, cost.cards_lost)


def _faulting(position: Position, move: Move, cost: Cost, budget: Budget) -> Work[list[Beat]]:
    if cost.loss == "count":
        assert cost.planned and cost.left
        return [
            worse_count(position, move, cost.planned, cost.left),
            start_with(position, cost.line),
        ]
    before = without_merci(position) if cost.merci_aside else position
    line, goal = with_first(before, cost.line, move.target), Score(cost.score)
    cause = yield from explaining(before, move, line, goal, budget, cost.merci_aside)
    price = _price(position, move, cost)
    if cause:
        return [cause, price, start_with(position, line)]
    text = f"Better: {line_phrase(line)}. That ends with {goal.cards} cards home."
    claims = (Plays(position, line, line[0], goal.cards), Sound(before, line[:3], goal))
    return [price, Beat(text, claims, shapes=(better(line[0]),), moves=line, is_answer=True)]


def _price(before: Position, move: Move, cost: Cost) -> Beat:
    after, (was, now) = before.after(move), cost.chances
    if cost.loss == "win":
        rest = f" Counting on a redeal, your chance is {chance_phrase(now)}." if cost.left else ""
        return Beat(
            f"This deal could be won, and now it cannot.{rest}",
            (Can(before, _WIN), Cannot(after, _WIN)),
        )
    if cost.loss == "cards":
        assert cost.was and cost.now
        best = f"{cost.score}{'' if cost.planned or cost.was.optimal else ' or more'}"
        opening = "Without the merci, the" if cost.merci_aside else "The"
        if cost.merci_aside:
            before, after = without_merci(before), without_merci(after)
        text = f"{opening} best score in this deal drops from {best} to {cost.now.score}."
        if cost.planned:  # whose line is the best for the redeal, and may not score the most
            text = (
                f"{opening} best line ends with {best} cards home, "
                f"and now no line gets past {cost.now.score}."
            )
        return Beat(
            text, (Can(before, Score(cost.score)), Cannot(after, Score(cost.now.score + 1)))
        )
    higher, lower = told_apart(was, now)
    return Beat(f"Your chance of winning falls from {higher} to {lower}.")


def _approving(before: Position, move: Move, cost: Cost, budget: Budget) -> Work[Beat]:
    after, now, label = before.after(move), cost.now, move.label
    assert now
    if now.winnable:
        return Beat(f"After {label}, this deal can be won.", (Can(after, _WIN),))
    is_bound = any(chance.kind == "lower-bound" for chance in cost.chances)
    if cost.grade == "good" and is_bound:
        return Beat(f"The coach can prove no loss from {label}, though it prefers another move.")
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
