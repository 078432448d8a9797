"""A class's records, reviewed into one table."""

from __future__ import annotations

import glob
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from ..analysis.work import Budget, finish
from ..coach.review import Review, reviewing
from ..formats import words
from ..model.errors import LucieError, ParseError, cause_of
from ..storage.documents import load

_FACTS = ("variant", "deal", "first move", "score", "chance lost", "errors", "hints", "undos")
_COUNTED_BY_THE_BOARD = ("Hints", "Undos")


@dataclass
class Row:
    """`problem` says why a file could not be reviewed, and `remark` what a review left open."""

    file: str
    tags: dict[str, str] = field(default_factory=dict)
    facts: tuple[object, ...] = ("",) * len(_FACTS)
    remark: str = ""
    problem: str = ""


def records_in(names: Iterable[str]) -> Iterator[Path]:
    """Files, folders' records, and patterns, which Windows leaves for the program to expand."""
    for name in names:
        path = Path(name)
        if path.is_dir():
            yield from sorted(path.rglob("*.lucie")) or [path / "*.lucie"]
        else:
            matches = [] if path.exists() else sorted(glob.glob(name))  # noqa: PTH207 - any root
            yield from map(Path, matches or [name])


def row(path: Path, seconds: float) -> Row:
    try:
        game = load(path)
        review = finish(reviewing(game, Budget(seconds)))
    except ParseError as error:  # the row names the file, so its problem need not
        return Row(str(path), problem=str(ParseError(error.reason, error.line, error.column)))
    except (LucieError, OSError) as error:
        return Row(str(path), problem=cause_of(error))
    tags, played = dict(game.tags), review.game
    facts = (
        words.rules_title(game.rules),
        game.deal if game.is_numbered else "",
        played.moves[0] if played.moves else "",
        played.score,
        _chance_lost(review),
        review.errors,
        *(tags.pop(name, 0) for name in _COUNTED_BY_THE_BOARD),
    )
    unsettled = review.grades.count("unknown")
    return Row(str(path), tags, facts, f"moves not settled: {unsettled}" if unsettled else "")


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
