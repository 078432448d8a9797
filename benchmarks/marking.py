"""Time marking a class from its zip, and refusing a bad zip.

python -m benchmarks.marking [STUDENTS...]
"""

from __future__ import annotations

import io
import random
import sys
import tempfile
import zipfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from lucie_widget import Game, LucieError, Move, Position, find_puzzle, mark, solve
from lucie_widget.training.exercises import events
from lucie_widget.training.studies.chapters import chapters_of
from lucie_widget.training.studies.workbook import Workbook

from .timing import timed

PUZZLES = [("lock", 2), ("order", 3), ("cycle", 3), ("merci", 2), ("shamrocks", 3), ("lock", 5)]
_WANDERING = 0.1  # how often a student plays any legal move, not the solver's


def study() -> list[Game]:
    """Six puzzles, three questions, and a whole deal to play."""
    games = [find_puzzle(theme, level) for theme, level in PUZZLES]
    for deal, goal in enumerate(("point safe", "chance", "choose Yes | *No"), 1):
        games.append(Game(deal=deal))
        games[-1].tags["Goal"] = goal
    return [*games, Game(deal=13)]


@cache
def best_line(position: Position) -> tuple[Move, ...]:
    solution = solve(position)
    return solution.moves if solution.winnable else ()


def play(work: Game, chooser: random.Random) -> None:
    """Play to a win, taking back each move that loses it."""
    line = best_line(work.position)
    while line:
        if chooser.random() < _WANDERING:
            work.play(chooser.choice(work.position.legal_moves()))
            if work.score < 52 and not best_line(work.position):
                work.undo()
            line = best_line(work.position)
        else:
            work.play(line[0])
            line = line[1:]


def hand_in(games: list[Game], number: int) -> tuple[str, str]:
    book, chooser = Workbook("Week 1", chapters_of(games)), random.Random(number)
    book.sign(f"Student {number}")
    for chapter, work in zip(book.chapters, book.works, strict=True):
        if chapter.exercise.title != "Question":
            play(work, chooser)
        elif chapter.exercise.goal == "point safe":
            events.note(work, f"answer {chooser.choice(work.position.legal_moves()).card}")
        else:
            most = 100 if chapter.exercise.goal == "chance" else 2
            events.note(work, f"answer {chooser.randint(1, most)}")
    name, text = book.hand_in()
    return f"{book.player}_{number}_assignsubmission_file_/{name}", text


def zipped(files: Iterable[tuple[str, str]]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, text in files:
            archive.writestr(name, text)
    return data.getvalue()


def refuse(games: list[Game], path: Path) -> None:
    try:
        mark(games, path)
    except LucieError:
        return
    raise SystemExit("a bad zip was accepted")


def main(sizes: list[int]) -> None:
    games = study()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "class.zip"
        for students in sizes:
            path.write_bytes(zipped(hand_in(games, number) for number in range(students)))
            took, marks = timed(mark, games, path, progress=False)
            wrong = sum(row["wrong_moves"] for row in marks.rows)
            solved = sum(row["status"] == "solved" for row in marks.rows)
            print(
                f"{len(marks.rows):,} rows, {solved:,} solved, {wrong:,} wrong: {took / 1e3:.1f} s"
            )
            took, _ = timed(marks.save_feedback, Path(folder) / "feedback")
            print(f"  {students:,} feedback pages: {took / 1e3:.1f} s", flush=True)
        bad = {
            "cut short": path.read_bytes()[:-100],
            "over 200 MB": zipped((f"{n}.lucie", " " * 4_100_000) for n in range(50)),
            "50,000 files": zipped((f"{n}.lucie", "") for n in range(50_000)),
        }
        for fault, data in bad.items():
            path.write_bytes(data)
            print(f"a zip {fault}: refused in {timed(refuse, games, path)[0]:.0f} ms")


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [300, 3_000])
