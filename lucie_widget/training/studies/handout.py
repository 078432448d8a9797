"""A study as one page: its replays can be stepped through, and the rest are set as on paper."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from ...formats import words
from ...formats.pictures import page, svg
from ...formats.pictures.html import document, text
from .chapters import Chapter, without_tries


def handout(title: str, chapters: Sequence[Chapter]) -> str:
    parts = [
        f"<h2>{number}. {text(chapter.title)}</h2>{_body(chapter)}"
        for number, chapter in enumerate(chapters, 1)
    ]
    return document(title, "".join(parts), page.script_digest())


def _body(chapter: Chapter) -> str:
    exercise, position = chapter.exercise, chapter.exercise.start
    if exercise.form == "read":
        inner = escape(page.page(without_tries(chapter.game)))
        return f'<iframe title="{text(chapter.title)}" srcdoc="{inner}"></iframe>'
    choices = "".join(f"<li>{text(choice)}</li>" for choice in exercise.choices)
    picture = svg.as_html(svg.draw(position, heading=words.heading(chapter.game)), position)
    task = text(exercise.prompt or "Play this game.")
    return f"<p>{task}</p>{f'<ol>{choices}</ol>' if choices else ''}<figure>{picture}</figure>"
