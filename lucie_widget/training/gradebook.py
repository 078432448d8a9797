"""A class's records, reviewed into one table."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field

from ..analysis.work import Budget, Work, finish
from ..coach.analyst import Analyst
from ..coach.grades import is_fault
from ..coach.review import Review, reviewing
from ..coach.verdicts import judging
from ..formats import words
from ..model.errors import LucieError
from ..model.game import Game
from ..model.tree import Node
from ..storage.gathering import Arrival
from .marking.examiner import Examiner
from .studies.chapters import Chapter
from .tries import TRIES, Event, events, is_typed_redeal

_FACTS = ("variant", "deal", "first move", "score", "chance lost", "errors", "hints", "undos")
_COUNTED_BY_THE_BOARD = ("Hints", "Undos")
_GOALS_OF_THE_WHOLE_GAME = ("win", "redeal")


@dataclass
class Row:
    """`problem` says why a file could not be reviewed, and `remark` what a review left open."""

    file: str
    tags: dict[str, str] = field(default_factory=dict)
    facts: tuple[object, ...] = ("",) * len(_FACTS)
    remark: str = ""
    problem: str = ""


def rows(arrival: Arrival, seconds: float) -> list[Row]:
    """One for each record in the file."""
    try:
        return [_row(arrival.name, game, Budget(seconds)) for game in arrival.games()]
    except LucieError as error:
        return [Row(arrival.name, problem=str(error))]


def _row(file: str, game: Game, budget: Budget) -> Row:
    tries = events(game)
    moves = [event.node for event in tries if event.node]
    # The line that counts is the best one tried; of equals, the one that the game was left on.
    current = set(game.node.line())
    ends = (node for node in reversed(moves) if not node.children or node is game.node)
    best = max(ends, key=lambda end: (end.position.score, end in current), default=game.root)
    remarks = [f"move {n.depth} is a typed redeal" for n in moves if is_typed_redeal(n, game.deal)]
    lost: str = ""
    errors: int | str = ""
    if tries and (moves or "Goal" in game.tags):
        lost, errors, unsettled = finish(_weighing(game, best, tries, budget))
        remarks += [f"moves not settled: {unsettled}"] * bool(unsettled)
    if not moves and not any(event.kind == "answer" for event in tries):
        lost, errors, remarks = "", "", ["no move was made"]
    tags = {name: text for name, text in game.tags.items() if name != TRIES}
    facts = (
        words.rules_title(game.rules),
        game.deal if game.is_numbered else "",
        moves[0].move if moves else "",
        best.position.score,
        lost,
        errors,
        *(tags.pop(name, 0) for name in _COUNTED_BY_THE_BOARD),
    )
    return Row(file, tags, facts, "; ".join(dict.fromkeys(remarks)))


def _weighing(
    game: Game, best: Node, tries: list[Event], budget: Budget
) -> Work[tuple[str, int, int]]:
    """The chance lost on the best line, the errors of all tries, and the moves left unsettled."""
    errors = None
    if examiner := (yield from _examiner_of(game)):
        result = yield from examiner.examining(game)
        errors = len(result.slips)
        if result.status == "solved":
            return "0.0%", errors, 0
        if examiner.chapter.goal not in _GOALS_OF_THE_WHOLE_GAME:
            return "", errors, 0  # no win was at stake
    line = set(best.line())
    others = [*dict.fromkeys(e.node for e in tries if e.node and e.node not in line)]
    game.goto(best)
    review = yield from reviewing(game, budget.share(len(line) / (len(line) + len(others))))
    unsettled, analyst = review.grades.count("unknown"), Analyst()
    if errors is not None:
        return _chance_lost(review), errors, unsettled
    errors = review.errors
    for done, node in enumerate(others):
        assert node.parent and node.move
        share = budget.share(min(1, 2 / (len(others) - done)))
        verdict = yield from judging(node.parent.position, node.move, share, analyst)
        errors += is_fault(verdict)
        unsettled += verdict.grade == "unknown"
    return _chance_lost(review), errors, unsettled


def _examiner_of(game: Game) -> Work[Examiner | None]:
    """For a puzzle's record, whose goal is set on its first position."""
    with suppress(LucieError):  # a Goal tag may be anyone's own words
        bare = Game.from_position(game.root.position, game.deal)
        bare.tags["Goal"] = game.tags.get("Goal", "")
        examiner = Examiner(Chapter(bare))
        yield from examiner.preparing()
        return examiner if examiner.challenge else None
    return None


def _chance_lost(review: Review) -> str:
    if not review.unpriced:
        return f"{review.chance_lost:.1%}"
    return f"{review.chance_lost:.1%} or more" if review.chance_lost else "unknown"


def tabulated(rows: list[Row]) -> list[list[str]]:
    """A heading, then the rows, with a column for every tag that any of them has."""
    names = list(dict.fromkeys(name for row in rows for name in row.tags))
    table = [["file", *names, *_FACTS, "problem"]]
    for row in rows:
        tags = [row.tags.get(name, "") for name in names]
        table.append([row.file, *tags, *map(str, row.facts), row.problem or row.remark])
    return table
