"""The `lucie` command."""

from __future__ import annotations

import argparse
import io
import json
import os
import subprocess
import sys
import textwrap
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from . import __version__
from .analysis.solution import Solution
from .analysis.solve import solve
from .analysis.work import Budget
from .formats import names, spreadsheets
from .formats.record.records import loads
from .formats.text.limits import MAX_BYTES
from .model.errors import LucieError, explained
from .model.game import Game
from .model.rules import VARIANTS
from .storage.documents import check_output, export_csv, export_html, export_svg, load
from .training import course, gradebook

Options = argparse.Namespace


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe has no suit symbols otherwise
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        return int(options.run(options))
    except (LucieError, OSError) as error:
        print(f"lucie: {explained(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("lucie", description="La Belle Lucie and its fan variants.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[Options], int]) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
        added.set_defaults(run=run)
        return added

    lessons = command("course", _course)
    lessons.add_argument("folder", nargs="?", type=Path, default="lucie-course", metavar="DIR")
    lessons.add_argument("--no-open", action="store_true", help="only copy the lessons")

    solver = command("solve", _solve)
    source = solver.add_mutually_exclusive_group()
    source.add_argument("file", nargs="?", metavar="FILE", help="standard input if left out")
    source.add_argument("--deal", metavar="N", help="a numbered deal")
    solver.add_argument("--seconds", type=float, default=5, help="time to search (default 5)")
    solver.add_argument("--json", action="store_true", help="answer in JSON")

    exporter = command("export", _export)
    exporter.add_argument("file", type=Path, metavar="FILE")
    exporter.add_argument("-o", "--output", type=Path, help="an .html page or an .svg picture")

    for reader in (solver, exporter):
        games = ", ".join(VARIANTS)
        reader.add_argument("--variant", help=f"the rules, unless a record names its own: {games}")

    reviewer = command("review", _review)
    reviewer.add_argument("files", nargs="+", metavar="FILE", help="records, or folders of them")
    reviewer.add_argument("--seconds", type=float, default=30, help="for each game (default 30)")
    reviewer.add_argument("--csv", action="store_true", help="answer in CSV")
    reviewer.add_argument("-o", "--output", type=Path, help="write a .csv file for a spreadsheet")
    return parser


def _course(options: Options) -> int:
    """Copy the lessons out and open them in JupyterLab."""
    kept = course.copy_to(options.folder)
    print(f"The lessons are in {options.folder}.")
    if kept:
        print(f"Your own copies were kept: {', '.join(kept)}. Delete one to get it afresh.")
    if options.no_open:
        return 0
    if not find_spec("jupyterlab"):
        raise LucieError('JupyterLab is missing; install the "course" extra, or pass --no-open')
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0  # as in a container
    lab = [sys.executable, "-m", "jupyterlab", course.FIRST_LESSON, *["--allow-root"] * is_root]
    sys.stdout.flush()
    with subprocess.Popen(lab, cwd=options.folder) as server:
        while True:
            try:
                return server.wait()
            except KeyboardInterrupt:  # JupyterLab hears it too, and asks before it stops
                continue


def _solve(options: Options) -> int:
    """Print the line that brings the most cards home in this deal."""
    if options.deal is not None:
        game = Game(options.variant or "la-belle-lucie", options.deal)
    elif options.file not in (None, "-"):
        game = load(options.file, options.variant)
    else:
        if sys.stdin.isatty():
            print("Type the fans, one a line, bottom card first; then Ctrl+D.", file=sys.stderr)
        game = loads(sys.stdin.buffer.read(MAX_BYTES + 1), options.variant)
    solution = solve(game, options.seconds)
    moves = [str(move) for move in solution.moves]
    if options.json:
        start = {"variant": game.rules.name, "layout": str(game.position)}
        print(json.dumps(start | vars(solution) | {"moves": moves}))
    else:
        print(f"{game.rules.title}: {_outcome(solution)}")
        print(textwrap.fill(" ".join(moves) or "No move to make.", 80, break_on_hyphens=False))
    return 0


def _outcome(solution: Solution) -> str:
    if solution.winnable:
        return "this deal can be won."
    if solution.optimal:
        return f"this deal cannot be won. The best score is {solution.score}."
    verdict = "this deal cannot be won" if solution.winnable is False else "no win was found"
    return f"{verdict}. The best score found in the time allowed is {solution.score}."


def _export(options: Options) -> int:
    """Write a record as a web page that replays offline."""
    game = load(options.file, options.variant)
    output: Path = options.output or options.file.with_suffix(".html")
    _check_apart(output, [options.file])
    (export_svg if output.suffix.lower() == names.PICTURE else export_html)(game, output)
    print(f"Wrote {output}.")
    return 0


def _review(options: Options) -> int:
    """Review a class's records, a row each."""
    Budget(options.seconds)  # refuses a bad limit once, not for every file
    paths = list(gradebook.records_in(options.files))
    if output := options.output:  # checked first, since a class takes minutes to review
        _check_apart(output, paths)
        check_output(output, names.TABLE)
        if not output.expanduser().parent.is_dir():
            raise LucieError(f"there is no folder {output.parent} to write {output.name} in")
    rows = [gradebook.row(path, options.seconds) for path in paths]
    table = gradebook.tabulated(rows)
    if output:
        export_csv(table, output)
        print(f"Wrote {output}.")
        for row in rows:
            if row.problem:
                print(spreadsheets.as_text([[row.file, row.problem]]), end="", file=sys.stderr)
    else:
        print(spreadsheets.as_csv(table) if options.csv else spreadsheets.as_text(table), end="")
    return any(row.problem for row in rows)


def _check_apart(output: Path, records: list[Path]) -> None:
    written, read = output.expanduser(), (path.expanduser() for path in records)
    if written.exists() and any(path.exists() and written.samefile(path) for path in read):
        raise LucieError(f"{output} is the record itself; name another file with -o")
