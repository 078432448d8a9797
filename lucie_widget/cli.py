"""The `lucie` command."""

from __future__ import annotations

import argparse
import io
import json
import sys
import textwrap
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from . import __version__
from .analysis.solution import Solution
from .analysis.solve import solve
from .analysis.work import Budget
from .course import lab, lessons
from .formats import file_names, spreadsheets
from .formats.record.records import loads
from .formats.text.limits import MAX_BYTES
from .model.errors import LucieError, explained
from .model.game import Game
from .model.rules import VARIANTS
from .simulation.progress_bar import with_progress
from .storage.documents import check_output, export_csv, export_html, export_svg, load, load_all
from .storage.files import write_atomically
from .storage.gathering import gather
from .training.marking import review_table
from .training.marking.marking import mark
from .training.studies.chapters import chapters_of, title_of
from .training.studies.handout import handout
from .training.studies.worksheet import export_article

Options = argparse.Namespace


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe has no suit symbols otherwise
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = _options(arguments)
    try:
        return int(options.run(options))
    except (LucieError, OSError) as error:
        print(f"lucie: {explained(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _options(arguments: Sequence[str] | None) -> Options:
    """Files may stand on both sides of an option, which argparse alone does not allow."""
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    if rest and ("files" not in options or any(word.startswith("-") for word in rest)):
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    if rest:
        options.files = [*options.files, *rest]
    return options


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
    lessons.add_argument("--solutions", action="store_true", help="add the teacher's copies")

    solver = command("solve", _solve)
    source = solver.add_mutually_exclusive_group()
    source.add_argument("file", nargs="?", metavar="FILE", help="standard input if left out")
    source.add_argument("--deal", metavar="N", help="a numbered deal")
    solver.add_argument("--seconds", type=float, default=5, help="time to search (default 5)")
    solver.add_argument("--json", action="store_true", help="answer in JSON")

    exporter = command("export", _export)
    exporter.add_argument("file", type=Path, metavar="FILE")
    exporter.add_argument("-o", "--output", type=Path, help="an .html page or an .svg picture")
    exporter.add_argument("--article", action="store_true", help="for paper: .html, or .md")
    exporter.add_argument("--answers", action="store_true", help="a worksheet, with its key")

    for reader in (solver, exporter):
        games = ", ".join(VARIANTS)
        reader.add_argument("--variant", help=f"the rules, unless a record names its own: {games}")

    reviewer = command("review", _review)
    reviewer.add_argument("files", nargs="+", metavar="FILE", help="records, folders or zips")
    reviewer.add_argument("--seconds", type=float, default=30, help="for each game (default 30)")
    reviewer.add_argument("--csv", action="store_true", help="answer in CSV")

    marker = command("mark", _mark)
    marker.add_argument("study", type=Path, metavar="STUDY")
    marker.add_argument("files", nargs="+", metavar="HANDED-IN", help="records, folders or zips")
    marker.add_argument("--feedback", type=Path, metavar="DIR", help="a page each; or a .zip")
    marker.add_argument("--roster", type=Path, metavar="FILE", help="the class, as .csv or .xlsx")
    marker.add_argument("--roster-out", type=Path, metavar="FILE", help="the same, with marks")

    racer = command("race", _race)
    racer.add_argument("files", nargs="+", metavar="DIR", help="programs, folders or zips")
    racer.add_argument("--variant", default="la-belle-lucie", metavar="NAME", help=games)
    racer.add_argument("--games", type=int, default=200, metavar="N", help="default 200")
    racer.add_argument("--seconds", type=float, default=60, help="for each entry (default 60)")
    racer.add_argument("--seed", type=int, help="repeat the race that reported this")
    racer.add_argument("--allow-solver", action="store_true", help="let entries call it")

    site = command("site", _site)
    site.add_argument("folder", type=Path, metavar="DIR")
    site.add_argument("files", nargs="*", metavar="STUDY", help="each gets a page")
    site.add_argument("--no-course", action="store_true", help="leave the lessons out")
    site.add_argument("--pyodide", type=Path, metavar="DIR", help="use this Pyodide, and not npm")
    site.add_argument("--serve", action="store_true", help="then show it, on this machine only")

    for writer in (reviewer, marker, racer):
        writer.add_argument(
            "-o", "--output", type=Path, help="write a .csv file; or for marks and races, an .xlsx"
        )
    return parser


def _course(options: Options) -> int:
    """Copy the lessons out and open them in JupyterLab."""
    kept = lessons.copy_to(options.folder, options.solutions)
    print(f"The lessons are in {options.folder}.")
    if kept:
        print(f"Your own copies were kept: {', '.join(kept)}. Delete one to get it afresh.")
    if options.no_open:
        return 0
    if not find_spec("jupyterlab"):
        raise LucieError('JupyterLab is missing; install the "course" extra, or pass --no-open')
    print("The first opens in your browser. If it does not, use one of the addresses below.")
    print("Leave this window open while you play. To stop, press Ctrl+C here twice.", flush=True)
    return lab.serve(options.folder)


def _solve(options: Options) -> int:
    """Print the line that brings the most cards home in this deal."""
    if options.deal is not None:
        game = Game(options.variant or "la-belle-lucie", options.deal)
    elif options.file not in (None, "-"):
        game = load(options.file, options.variant)
    else:
        if sys.stdin.isatty():
            end = "Ctrl+Z and Enter" if sys.platform == "win32" else "Ctrl+D"
            print(f"Type the fans, one a line, bottom card first; then {end}.", file=sys.stderr)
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
    """Write a record or a study as a web page that replays offline, or for paper."""
    games = load_all(options.file, options.variant)
    output: Path = options.output or options.file.with_suffix(".html")
    _check_apart(output, [options.file])
    is_picture = output.suffix.lower() == file_names.PICTURE
    if options.article or options.answers:
        export_article(games if games[1:] else games[0], output, options.answers)
    elif len(games) == 1:
        (export_svg if is_picture else export_html)(games[0], output)
    else:
        check_output(output, file_names.PAGE)
        write_atomically(output, handout(title_of(games) or options.file.stem, chapters_of(games)))
    print(f"Wrote {output}.")
    return 0


def _review(options: Options) -> int:
    """Review a class's records, a row each."""
    Budget(options.seconds)  # refuses a bad limit once, not for every file
    gathered = gather(options.files)
    if output := options.output:
        _check_table(output, [*map(Path, options.files)])
    files = [file for file in gathered.files if not output or Path(file.name) != output]
    shown = with_progress(files, len(files), "file")
    rows = [row for file in shown for row in review_table.rows(file, options.seconds)]
    table = review_table.tabulated(rows)
    if output:
        export_csv(table, output)
        print(f"Wrote {output}.")
        for row in rows:
            if row.problem:
                print(spreadsheets.as_text([[row.file, row.problem]]), end="", file=sys.stderr)
    else:
        print(spreadsheets.as_csv(table) if options.csv else spreadsheets.as_text(table), end="")
    # A notebook that lies in a folder among the records gets its row, but is no failure.
    named = {Path(name) for name in options.files}
    bad = (Path(row.file) for row in rows if row.problem)
    return any(path in named or file_names.RECORD in path.name.lower() for path in bad)


def _mark(options: Options) -> int:
    """Mark a class's homework against a study."""
    if output := options.output:
        _check_table(output, [*filter(None, [options.study, options.roster])], _ending(output))
    if options.roster_out and not options.roster:
        raise LucieError("--roster-out needs a class list; name one with --roster")
    feedback = options.feedback
    if feedback and feedback.expanduser().is_file() and feedback.suffix.lower() != ".zip":
        raise LucieError(f"{options.feedback} is a file; name a folder for the feedback pages")
    marks = mark(options.study, options.files, roster=options.roster)
    print(marks, end="")
    if output:
        marks.save(output)
        print(f"Wrote {output}.")
    if options.roster_out:
        marks.save_roster(options.roster_out)
        print(f"Wrote {options.roster_out}.")
    if options.feedback:
        marks.save_feedback(options.feedback)
        print(f"Wrote a page for each student in {options.feedback}.")
    return any(row["status"] == "unreadable" for row in marks.rows)


def _race(options: Options) -> int:
    """Race a class's strategies on secret deals. This runs their code, and is no sandbox."""
    from .simulation.races.race import race

    if output := options.output:
        _check_table(output, [*map(Path, options.files)], _ending(output))
    settings = options.variant, options.games, options.seconds
    result = race(options.files, *settings, seed=options.seed, allow_solver=options.allow_solver)
    print(result)
    if output:
        result.save(output)
        print(f"Wrote {output}.")
    return 0


def _ending(output: Path) -> str:
    return file_names.WORKBOOK if file_names.is_workbook(output) else file_names.TABLE


def _site(options: Options) -> int:
    """Build a site that needs nothing installed: the trainer, homework and the course."""
    from .web.building import build_site  # slow to import, and only needed here
    from .web.serving import server_for

    folder, say = options.folder.expanduser(), partial(print, flush=True)
    if folder.suffix.lower() == file_names.RECORD and not folder.is_dir():
        raise LucieError(f"name the site's folder first, and then the studies, such as {folder}")
    studies = [*map(Path, options.files)]
    build_site(folder, studies, not options.no_course, options.pyodide, say)
    say(f"The site is in {folder}. Any static host can publish that folder.")
    if options.serve:
        with server_for(folder) as server, suppress(KeyboardInterrupt):
            say(f"It is at http://127.0.0.1:{server.server_port}/ until you press Ctrl+C.")
            server.serve_forever()
    return 0


def _check_table(output: Path, records: list[Path], ending: str = file_names.TABLE) -> None:
    """Checked first, since a class may take minutes."""
    _check_apart(output, records)
    check_output(output, ending)
    if not output.expanduser().parent.is_dir():
        raise LucieError(f"there is no folder {output.parent} to write {output.name} in")


def _check_apart(output: Path, records: list[Path]) -> None:
    written, read = output.expanduser(), (path.expanduser() for path in records)
    if written.exists() and any(path.exists() and written.samefile(path) for path in read):
        raise LucieError(f"{output} is the record itself; name another file with -o")
