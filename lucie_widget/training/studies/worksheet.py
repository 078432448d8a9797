"""Games and studies on paper."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path
from urllib.parse import quote

from ...analysis.work import Budget, finish
from ...formats import article, file_names, words
from ...formats.article import Block, Section
from ...formats.file_names import FilePath
from ...formats.record.records import games_of
from ...model.errors import LucieError
from ...model.game import Game
from ...model.moves import Move
from ...storage.documents import check_output
from ...storage.files import write_atomically
from ..exercises.exercise import Exercise
from ..exercises.guessing import Guessing
from .chapters import chapters_of, title_of

_MARKDOWN = (".md", ".markdown")
_SLICES_FOR_AN_ANSWER = 4_000
_HOW_TO_READ = (
    "Cards that touch are a fan, with its top card at the right. The foundations are above."
)
_ON_PAPER = {"point": "Circle the cards.", "choose": "Tick one.", "chance": "Write a percentage."}


def export_article(
    game_or_games: Game | Iterable[Game], path: FilePath, answers: bool = False
) -> None:
    """Write a game as an article, or a study as a worksheet, with a key if `answers`.

    The name ends in .html, for printing, or in .md; its pictures then go in a folder beside it.

    >>> lucie.export_article([lucie.find_puzzle("lock")], "worksheet.html", answers=True)
    """
    target = Path(file_names.file_name(path)).expanduser()
    is_markdown = target.suffix.lower() in _MARKDOWN
    if isinstance(game_or_games, Game) and "Goal" not in game_or_games.tags:
        title, sections = article.of_game(game_or_games)
    else:
        games = [game_or_games] if isinstance(game_or_games, Game) else games_of(game_or_games)
        title, sections = worksheet(games, answers)
    check_output(path, target.suffix.lower() if is_markdown else file_names.PAGE)
    if not is_markdown:
        write_atomically(path, article.as_html(title, sections))
        return
    folder, numbers = target.with_name(f"{target.stem}-pictures"), count(1)

    def keep(picture: str) -> str:
        folder.mkdir(exist_ok=True)
        write_atomically(file := folder / f"{next(numbers)}.svg", picture)
        return quote(f"{folder.name}/{file.name}")

    write_atomically(path, article.as_markdown(title, sections, keep))


def worksheet(games: Sequence[Game], answers: bool) -> tuple[str, list[Section]]:
    """An exercise goes by its number, since its title may give the trap away."""
    if not games:
        raise LucieError("there is no game to write")
    sections = [Section("", [Block("text", f"Name: {'_' * 40}"), Block("text", _HOW_TO_READ)])]
    key: list[Block] = []
    for number, chapter in enumerate(chapters_of(games), 1):
        exercise = chapter.exercise
        if exercise.form == "read":
            sections.append(
                Section(f"{number}. {chapter.title}", [*article.game_blocks(exercise.source)])
            )
            continue
        heading = f"{number}. {words.rules_title(exercise.start.rules)}"
        sections.append(Section(heading, [*_questions(exercise)], "exercise"))
        if answers:
            key += [
                Block("moves", f"{number}. {chapter.title}"),
                Block("text", answer_to(exercise)),
            ]
    return title_of(games) or "Worksheet", sections + [Section("Answers", key, "key")] * bool(key)


def _questions(exercise: Exercise) -> Iterator[Block]:
    if isinstance(exercise, Guessing):
        for key in exercise.keys:
            assert key.parent
            yield Block("text", f"Find move {key.depth}.")
            yield from (Block("diagram", position=key.parent.position), Block("lines"))
        return
    how = _ON_PAPER.get(exercise.form, "Write your moves in order.")
    yield Block("text", f"{exercise.prompt or 'Play this game.'} {how}")
    yield Block("diagram", position=exercise.start)
    yield from (Block("text", f"☐ {choice}") for choice in exercise.choices)
    yield from [Block("lines")] * (1 if exercise.form in _ON_PAPER else 3)


def answer_to(exercise: Exercise) -> str:
    if isinstance(exercise, Guessing):
        return " ".join(f"Move {key.depth}: {key.label}." for key in exercise.keys)
    if exercise.form == "game":
        return "There is no one answer."
    finish(exercise.getting_ready())
    if told := exercise.solution():
        return f"{told.text} {exercise.source.note.comment}".strip()
    steps = finish(exercise.revealing(exercise.start, Budget.of_slices(_SLICES_FOR_AN_ANSWER)))
    return f"One way: {', '.join(it.label if isinstance(it, Move) else it for it in steps)}."
