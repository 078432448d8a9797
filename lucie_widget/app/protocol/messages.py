"""What the page sends. A message's `type` is its class's name, as in "play-from"."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from .trainer import Errand, TabName


@dataclass(frozen=True)
class Stamp:
    """Sent with every message: the view that it was made on, and an `id` to be answered by."""

    revision: int
    screen: int
    id: str = ""


@dataclass(frozen=True)
class Message:
    pass


class Ping(Message):
    """Only asks for an answer."""


class Back(Message):
    pass


@dataclass(frozen=True)
class Download(Message):
    kind: Literal["lucie", "html", "svg", "article.html"]


@dataclass(frozen=True)
class Link(Message):
    kind: Literal["deal", "game"]


@dataclass(frozen=True)
class Move(Message):
    move: str


@dataclass(frozen=True)
class Click(Message):
    card: str


@dataclass(frozen=True)
class WhyNot(Message):
    """About an illegal move, or a card ("5H", or "*5H" by the merci) that has none."""

    about: str


@dataclass(frozen=True)
class Redeal(Message):
    """`layout` is how real cards fell, or empty for a shuffle. `sure` confirms it."""

    layout: str | None = None
    sure: bool = False


class Finish(Message):
    pass


class Hint(Message):
    pass


@dataclass(frozen=True)
class Remember(Message):
    """Keep the cards picked for an answer, or where Kings were put, for after a reload."""

    name: Literal["picked", "kings"]
    value: str


class Undo(Message):
    pass


class Redo(Message):
    pass


class Restart(Message):
    pass


@dataclass(frozen=True)
class Goto(Message):
    step: int


@dataclass(frozen=True)
class Coach(Message):
    """Each switch that is given is set."""

    on: bool | None = None
    warn: bool | None = None
    dim: bool | None = None


@dataclass(frozen=True)
class Rank(Message):
    """Show or hide the value of every move."""

    on: bool


class AskRules(Message):
    """What do the rules of thumb choose here?"""


class Show(Message):
    """Take back an error, and show the better move."""


class Review(Message):
    pass


class Practice(Message):
    pass


@dataclass(frozen=True)
class New(Message):
    """A numbered deal, random by default. With no `variant`, the rules in play."""

    variant: str = ""
    deal: str | None = None
    winnable: bool = False


@dataclass(frozen=True)
class Open(Message):
    """A layout or a record: typed, or a `file` in base 64. `sure` confirms it."""

    variant: str = ""
    text: str = ""
    file: str | None = None
    redeals: int | None = None
    merci: bool | None = None
    sure: bool = False


@dataclass(frozen=True)
class CheckFans(Message):
    """Say how unfinished fans stand, as an opening or as this position's redeal."""

    text: str
    variant: str = ""
    isRedeal: bool = False


@dataclass(frozen=True)
class Invent(Message):
    """Put house rules in words, and perhaps `measure` them. `variant` is as in a Rules tag."""

    variant: str
    measure: bool = False


class NextDeal(Message):
    pass


@dataclass(frozen=True)
class Reopen(Message):
    """Go back to one of the earlier games."""

    game: int


@dataclass(frozen=True)
class Write(Message):
    step: int
    comment: str | None = None
    hint: str | None = None


@dataclass(frozen=True)
class Title(Message):
    title: str


@dataclass(frozen=True)
class Glyph(Message):
    glyph: str


@dataclass(frozen=True)
class Draw(Message):
    """Add an arrow or a mark, or remove it if it is there."""

    shape: Literal["arrow", "mark"]
    value: str


class Promote(Message):
    pass


class Delete(Message):
    pass


@dataclass(frozen=True)
class Tab(Message):
    tab: TabName


@dataclass(frozen=True)
class Time(Message):
    """The learner's own clock: Unix time, and minutes east of UTC."""

    seconds: int
    offset: int


@dataclass(frozen=True)
class Browse(Message):
    """Turn the Trainer to another of the games, or to a page of those played."""

    variant: str | None = None
    page: int = 0


@dataclass(frozen=True)
class Begin(Message):
    errand: Errand


@dataclass(frozen=True)
class Train(Message):
    theme: str


@dataclass(frozen=True)
class Lesson(Message):
    """Download one."""

    file: str


@dataclass(frozen=True)
class Revisit(Message):
    """Review a past game, or with `resume` take it in hand again."""

    past: str
    resume: bool = False


class Export(Message):
    pass


@dataclass(frozen=True)
class Merge(Message):
    """A piece of an exported history, which may be too large for one message."""

    text: str
    isFirst: bool = True
    isLast: bool = True


class Retry(Message):
    pass


class Reveal(Message):
    pass


@dataclass(frozen=True)
class Next(Message):
    theme: str | None = None
    difficulty: int | None = None


@dataclass(frozen=True)
class At(Message):
    """The page named by `by` has stepped a replay or an explanation."""

    step: int
    by: str


@dataclass(frozen=True)
class PlayFrom(Message):
    """From a step of a replay, or a page of an explanation."""

    step: int
    move: str | None = None  # to be made there


class Learn(Message):
    pass


@dataclass(frozen=True)
class Explain(Message):
    """The position on the table, or in a replay that of a `step`."""

    step: int | None = None


@dataclass(frozen=True)
class Answer(Message):
    """Cards, a percentage, or the number of a choice."""

    answer: str


@dataclass(frozen=True)
class Chapter(Message):
    """Open a chapter of the study. They count from 1."""

    chapter: int


@dataclass(frozen=True)
class Sign(Message):
    name: str


@dataclass(frozen=True)
class Whose(Message):
    """Turn to one student's work, or with no `file` begin another's."""

    file: str = ""


@dataclass(frozen=True)
class HandIn(Message):
    name: str | None = None


@dataclass(frozen=True)
class Compose(Message):
    """Open a board on which to change a chapter, or with none to make one."""

    chapter: int | None = None


@dataclass(frozen=True)
class AddChapter(Message):
    """Make a chapter of the game on the table, with these tags."""

    title: str = ""
    mode: str = ""
    goal: str = ""
    prompt: str = ""
    allow: str = ""
    replace: bool = False
    sure: bool = False


@dataclass(frozen=True)
class MoveChapter(Message):
    chapter: int
    to: int


@dataclass(frozen=True)
class Rename(Message):
    """A chapter, or with none the study."""

    title: str
    chapter: int | None = None


@dataclass(frozen=True)
class DeleteChapter(Message):
    chapter: int


class RestoreChapter(Message):
    pass


@dataclass(frozen=True)
class SaveStudy(Message):
    """To the study's own file, as a download, or as a link."""

    kind: Literal["file", "lucie", "html", "link", "worksheet"]
