"""What a history keeps of a review: its totals, and each error as a position."""

from __future__ import annotations

from ...analysis.odds.chances import redeal_odds
from ...analysis.solve import solving
from ...analysis.work import Budget, Work
from ...coach.analyst import Analyst
from ...coach.glance import played
from ...coach.grades import Verdict, is_fault
from ...coach.review import reviewing
from ...coach.verdicts import judging
from ...model.cards import DECK
from ...model.game import Game
from ...model.position import Position
from ...model.tree import Node, twin_of
from .entries import Mistake, Reviewed
from .tries import digest, own_steps, position_key

SECONDS = 20


def line_played(record: Game) -> Game:
    """The game as far as it stands, without the lines that were taken back."""
    game = Game.from_position(record.root.position, record.deal)
    game.goto(twin_of(record.node, game.root))
    return game


def summing_up(name: str, record: Game, budget: Budget) -> Work[Reviewed]:
    review = yield from reviewing(line_played(record), budget.share(0.7))
    mistakes = []
    for node, verdict in review.faults.items():
        mistakes.append((yield from _posing(node, verdict, budget)))
    mistakes += yield from _taken_back(record, budget)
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
    return redeal_odds(position).kind if position.redeals_left else "unknown"


def _taken_back(record: Game, budget: Budget) -> Work[list[Mistake]]:
    """An error that was undone cost nothing in the end, but it was made."""
    line, analyst, found = set(record.node.line()), Analyst(), []
    for node in own_steps(record):
        if node.parent and node.move and node not in line and not budget.spent:
            verdict = yield from judging(
                node.parent.position, node.move, budget.share(0.3), analyst
            )
            if is_fault(verdict):
                found.append((yield from _posing(node, verdict, budget)))
        yield
    return found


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
    if best == len(DECK):
        return "win"
    if _odds_of(position) != "unknown":
        return "redeal"
    return f"score {best}" if best > position.score else ""
