"""What a page of the site and its worker say to each other, round the session's own protocol."""

from __future__ import annotations

from typing import Any, Literal, TypedDict

from ...app.protocol.views import Delivery
from ...formats.pictures.frames import Frame


class SiteStudy(TypedDict):
    stem: str
    text: str


class Preview(TypedDict):
    """A table to draw while Python loads."""

    title: str
    subtitle: str
    frame: Frame


class Days(TypedDict):
    """The daily deals are in files of `perFile` days, and start again after `count`."""

    first: str
    count: int
    perFile: int
    variants: list[str]


class Settings(TypedDict):
    """What the builder writes into a page. Paths start at the site's root."""

    root: str  # from the page
    app: str
    runtime: str
    downloads: dict[str, int]  # all that Python needs, with its size
    hasCourse: bool
    studies: list[SiteStudy]  # the page's own, or on the teachers' page all of them
    preview: Preview | None
    days: Days | None


class Address(TypedDict):
    """Where the player is: an entry in the browser's history."""

    fragment: str
    chapter: int
    screens: list[str]  # the addresses of those that lie over the first


class Go(TypedDict):
    type: Literal["go"]
    address: Address
    study: SiteStudy | None


class Send(TypedDict):
    type: Literal["send"]
    message: Any


class Teach(TypedDict):
    type: Literal["teach"]
    studies: list[SiteStudy]


class Pick(TypedDict):
    """A study by its key, or to add one by its link; a title; or a week of the term."""

    type: Literal["choose", "paste", "new", "rename", "drop-week"]
    text: str


class Settle(TypedDict):
    """Say on which row of the class list some work belongs."""

    type: Literal["settle"]
    player: str
    row: int


class Upload(TypedDict):
    """Its bytes travel beside it. In a folder, `name` is its path, starting with that folder."""

    type: Literal["add-study", "add-work", "add-roster"]
    name: str


class Press(TypedDict):
    type: Literal[
        "edit",
        "delete",
        "mark",
        "clear",
        "marks",
        "workbook",
        "feedback",
        "roster",
        "drop-roster",
        "keep",
        "term",
    ]


Order = Go | Send | Teach | Pick | Settle | Upload | Press


class Shown(TypedDict):
    update: Any  # an `Update`: the schema's writer cannot nest a union of views
    address: Address
    visit: int  # counts sessions
    answersGo: bool  # it answers a Go


class Teaching(TypedDict):
    studies: list[tuple[str, str, str]]  # key, group, title
    chosen: str
    about: str
    isOwn: bool
    roster: list[tuple[int, str]]  # each student's row and name
    doubts: list[tuple[str, str, int]]  # whose work, the doubt, and the row that it is settled on
    weeks: list[tuple[str, str]]  # key, title
    link: str  # from the site's root; empty if the study is too long for one
    studyProblem: str
    status: str
    workProblem: str
    files: int
    report: str  # a page of marks
    limits: tuple[int, int, int]  # bytes to read of a zip and of any other file; and files


class Packed(TypedDict):
    name: str
    base64: str


class Report(TypedDict, total=False):
    shown: Shown
    delivery: Delivery
    refusal: str  # why an address cannot be opened
    teaching: Teaching
    packed: Packed
    editing: tuple[str, str]  # a study's key, and the fragment of the front page that edits it
