"""A class's records, reviewed into one table."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field

from ...analysis.work import Budget, Work, finish
from ...coach.reviews.review import Review, reviewing
from ...formats import words
from ...model.errors import LucieError
from ...model.game import Game
from ...model.tree import Node
from ...storage.gathering import Submission
from ..exercises.attempt import Attempt
from ..exercises.events import RESUME, TRIES, events
from ..exercises.kinds import exercise_for

_FACTS = ("variant", "deal", "first move", "score", "chance lost", "errors", "hints", "undos")
_COUNTED_BY_THE_BOARD = ("Hints", "Undos")
_GOALS_OF_THE_WHOLE_GAME = ("win", "redeal")


@dataclass
class ReviewRow:
    """`problem` says why a file could not be reviewed, and `remark` what a review left open."""

    file: str
    tags: dict[str, str] = field(default_factory=dict)
    facts: tuple[object, ...] = ("",) * len(_FACTS)
    remark: str = ""
    problem: str = ""


def rows(submission: Submission, seconds: float) -> list[ReviewRow]:
    """One for each record in the file."""
    try:
        return [_row(submission.name, game, Budget(seconds)) for game in submission.games()]
    except LucieError as error:
        return [ReviewRow(submission.name, problem=str(error))]


def _row(file: str, game: Game, budget: Budget) -> ReviewRow:
    tries = events(game)
    moves = [event.node for event in tries if event.node]
    # The line that counts is the best one tried; of equals, the one that the game was left on.
    current = set(game.node.line())
    ends = (node for node in reversed(moves) if not node.children or node is game.node)
    best = max(ends, key=lambda end: (end.position.score, end in current), default=game.root)
    remarks = [f"move {it.node.depth} is a typed redeal" for it in tries if it.node and it.is_typed]
    lost: str = ""
    errors: int | str = ""
    if tries and (moves or "Goal" in game.tags):
        lost, errors, unsettled = finish(_costing(game, best, budget))
        remarks += [f"moves not settled: {unsettled}"] * bool(unsettled)
    if not moves and not any(event.kind == "answer" for event in tries):
        lost, errors, remarks = "", "", ["no move was made"]
    tags = {name: text for name, text in game.tags.items() if name not in (TRIES, RESUME)}
    facts = (
        words.rules_title(game.rules),
        game.deal if game.is_numbered else "",
        moves[0].move if moves else "",
        best.position.score,
        lost,
        errors,
        *(tags.pop(name, 0) for name in _COUNTED_BY_THE_BOARD),
    )
    return ReviewRow(file, tags, facts, "; ".join(dict.fromkeys(remarks)))


def _costing(game: Game, best: Node, budget: Budget) -> Work[tuple[str, int, int]]:
    """The chance lost on the best line, the errors of all tries, and the moves left unsettled."""
    errors = None
    with suppress(LucieError):  # a Goal tag may be anyone's own words
        attempt = Attempt(exercise_for(game.root.position, game.tags.get("Goal", "")), game)
        yield from attempt.exercise.getting_ready()
        yield from attempt.judging()
        errors = len(attempt.result.slips)
        if attempt.result.status == "solved":
            return "0.0%", errors, 0
        if attempt.exercise.goal not in _GOALS_OF_THE_WHOLE_GAME:
            return "", errors, 0  # no win was at stake
    game.goto(best)
    review = yield from reviewing(game, budget, every_try=errors is None)
    return _chance_lost(review), review.errors if errors is None else errors, review.unsettled


def _chance_lost(review: Review) -> str:
    if not review.unpriced:
        return f"{review.chance_lost:.1%}"
    return f"{review.chance_lost:.1%} or more" if review.chance_lost else "unknown"


def tabulated(rows: list[ReviewRow]) -> list[list[str]]:
    """A heading, then the rows, with a column for every tag that any of them has."""
    names = list(dict.fromkeys(name for row in rows for name in row.tags))
    table = [["file", *names, *_FACTS, "problem"]]
    for row in rows:
        tags = [row.tags.get(name, "") for name in names]
        table.append([row.file, *tags, *map(str, row.facts), row.problem or row.remark])
    return table
