"""Find a class's programs, and the strategy in each."""

from __future__ import annotations

import ast
import json
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from traceback import walk_tb
from types import FunctionType, ModuleType
from typing import NamedTuple

from ...analysis.withheld import WithheldError
from ...formats.file_names import FilePath
from ...formats.text.decoding import decode
from ...formats.text.limits import MAX_BYTES
from ...model.errors import LucieError, cause_of
from ...storage.gathering import Submission, gather
from ...storage.platforms import is_receipt, platform_senders, stem_of
from ..strategies import BuiltIn, Strategy

_NAMES = ("play", "strategy")
_MAGIC = re.compile(r"^([ \t]*)[%!][%a-zA-Z].*", re.MULTILINE)
_LARGEST_NOTEBOOK = 20 * MAX_BYTES  # most of it is pictures


class Program(NamedTuple):
    """Each part is a file's or a cell's name, and its code."""

    parts: tuple[tuple[str, str], ...]
    is_notebook: bool


def programs_in(paths: Sequence[FilePath]) -> dict[str, Program | LucieError]:
    """By player, the program or why there is none."""
    gathered = gather(paths, _LARGEST_NOTEBOOK).files
    files = [it for it in gathered if not is_receipt(it.place) and "__pycache__" not in it.place]
    found: dict[str, Program | LucieError] = {}
    for name, file in zip(_players(files), files, strict=True):
        try:
            found[name] = _program(file)
        except (LucieError, OSError) as error:
            found[name] = LucieError(cause_of(error))
    return found


def _players(files: list[Submission]) -> list[str]:
    """A platform's name for each sender, else the file's. Namesakes are told apart by more."""
    senders = platform_senders([file.place for file in files])
    choices = [
        (
            sender.name if sender else stem_of(PurePath(file.place[-1]).stem),
            f"{sender.name} ({sender.source})" if sender else "/".join(file.place[:-1]),
            "/".join(file.place),
            f"{file.name} ({number})",
        )
        for number, (file, sender) in enumerate(zip(files, senders, strict=True), 1)
    ]
    uses = Counter(name for names in choices for name in set(names))
    return [next(name for name in names if name and uses[name] == 1) for names in choices]


def _program(file: Submission) -> Program:
    name, data = file.place[-1], file.read()
    ending = PurePath(name).suffix.lower()
    if ending not in (".py", ".ipynb"):
        raise LucieError(f"{name} is neither a .py file nor a notebook")
    if len(data) > _LARGEST_NOTEBOOK:
        raise LucieError(f"{name} is over {_LARGEST_NOTEBOOK // 10**6} MB")
    if ending == ".py":
        return Program(((name, decode(data)),), False)
    try:
        cells = [cell for cell in json.loads(data)["cells"] if cell["cell_type"] == "code"]
        sources = [_MAGIC.sub(r"\1pass", "".join(cell["source"])) for cell in cells]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise LucieError(f"{name} is not a notebook that can be read") from None
    return Program(tuple((f"code cell {at}", code) for at, code in enumerate(sources, 1)), True)


def strategy_in(program: Program) -> Strategy:
    """Run a program. A notebook is full of trials, so there a statement that fails is left out."""
    module = sys.modules["entry"] = ModuleType("entry")
    failures = [*_running(program, vars(module))]
    if failures and not program.is_notebook:
        raise LucieError(failures[0])
    for name in _NAMES:
        named: Strategy | None = vars(module).get(name)
        if isinstance(named, BuiltIn) or (named and callable(named) and _is_own(named)):
            return named
    functions = [it for it in vars(module).values() if _is_own(it) and isinstance(it, FunctionType)]
    players = [it for it in functions if it.__code__.co_argcount - len(it.__defaults__ or ()) == 1]
    if len(players) == 1 and not failures:
        return players[0]
    choice = (
        f", and it could be {' or '.join(it.__name__ for it in players)}" if players[1:] else ""
    )
    cause = f" ({failures[0]})" if failures else ""
    raise LucieError(f"there is no function named play{choice}{cause}")


def _is_own(thing: object) -> bool:
    return getattr(thing, "__module__", "") in ("entry", "functools")


def _running(program: Program, names: dict[str, object]) -> Iterator[str]:
    """What goes wrong. A statement that only tries the solver out is passed over."""
    for place, code in program.parts:
        try:
            tree = ast.parse(code, place)
            compile(tree, place, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            yield f"{place}, line {getattr(error, 'lineno', 1)}: {getattr(error, 'msg', error)}"
            continue
        futures = [it for it in tree.body if getattr(it, "module", "") == "__future__"]
        for statement in tree.body:
            try:
                whole = ast.Module([*futures, statement], [])
                exec(compile(whole, place, "exec", dont_inherit=True), names)
            except Exception as error:
                if not isinstance(error.__cause__ or error, WithheldError):
                    yield located(error)


def located(error: BaseException) -> str:
    """An error, and the last line of the entry's own that led to it."""
    own = (it for it in walk_tb(error.__traceback__) if it[0].f_globals.get("__name__") == "entry")
    places = [f"{frame.f_code.co_filename}, line {line}: " for frame, line in own]
    kind = "" if isinstance(error, LucieError) else type(error).__name__
    return "".join(places[-1:]) + ": ".join(filter(None, (kind, str(error))))
