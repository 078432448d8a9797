"""What a history keeps of a review: its totals, and each error as a position."""

from __future__ import annotations

from ...analysis.odds.chances import tabled_odds
from ...analysis.solve import solving
from ...analysis.work import Budget, Work
from ...coach.grades import Verdict
from ...coach.reviews.review import Review, reviewing
from ...heuristics.features import is_as_good_as_won, played, sweep
from ...model.game import Game
from ...model.position import Position
from ...model.tree import Node
from .entries import Mistake, Reviewed
from .outcomes import digest, position_key

SECONDS = 20


def reviewing_record(record: Game, budget: Budget) -> Work[Review]:
    """An error that was undone cost nothing in the end, but it was made."""
    game = record.copy()
    for move in sweep(game.position) if is_as_good_as_won(game.position) else ():
        game.play(move)
    return reviewing(game, budget, every_try=True)


def summing_up(name: str, record: Game, budget: Budget) -> Work[Reviewed]:
    review = yield from reviewing_record(record, budget.share(0.9))
    mistakes = []
    for node, verdict in review.faults.items():
        mistakes.append((yield from _posing(node, verdict, budget)))
    start = review.game.root
    chance = start.note.chance
    is_bound = chance is None or (chance < 1 and _odds_of(start.position) == "lower-bound")
    return Reviewed(
        name,
        float(chance or 0),
        is_bound,
        round(float(review.totals.chance_lost), 4),
        round(float(review.totals.luck), 4),
        tuple({mistake.card: mistake for mistake in mistakes}.values()),
    )


def _odds_of(position: Position) -> str:
    return tabled_odds(position).kind if position.redeals_left else "unknown"


def _posing(node: Node, verdict: Verdict, budget: Budget) -> Work[Mistake]:
    assert node.parent
    position, finding = node.parent.position, node.parent.note.finding
    if finding is None or (best := finding.best) is None:
        best = (yield from solving(position, budget.share(0.2))).score
    return Mistake(
        digest(position_key(position), node.move),
        Game.from_position(position).dumps(),
        str(node.move),
        _goal(position, max(best, played(position, verdict.line).score)),
        verdict.theme or "other",
        round(float(verdict.chance_lost or 0), 4),
    )


def _goal(position: Position, best: int) -> str:
    """For `Puzzle`, given the best score that is known to be within reach."""
    if best == len(position.rules.deck):
        return "win"
    if _odds_of(position) != "unknown":
        return "redeal"
    return f"score {best}" if best > position.score else ""
