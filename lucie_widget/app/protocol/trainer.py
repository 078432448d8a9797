"""The parts of the Trainer's views."""

from __future__ import annotations

from typing import Literal, TypedDict

TabName = Literal["today", "play", "practice", "progress"]
Errand = Literal["deal", "mistakes", "puzzles", "learn", "skip-learning"]


class Tabs(TypedDict):
    """The page says so when its own `day` or `offset` (minutes east of UTC) is another."""

    tab: TabName
    day: str
    offset: int


class Picker(TypedDict):
    variant: str
    variants: list[tuple[str, str]]


class Item(TypedDict):
    errand: Errand
    title: str
    detail: str
    action: str  # the label of its button, if it has one
    isDone: bool


class LessonLink(TypedDict):
    topic: str
    idea: str
    file: str
    title: str
    section: str


class DrillRow(TypedDict):
    lesson: LessonLink
    theme: str
    title: str
    level: int
    detail: str
    isWeakest: bool


class Share(TypedDict):
    kind: str
    title: str
    count: int


class Trend(TypedDict):
    """Points in the order played. Each stands for one game, or for several where there are many."""

    title: str
    points: list[float]
    remark: str


class Fault(TypedDict):
    theme: str
    title: str
    count: int
    lesson: LessonLink
    drill: str  # the puzzle theme, if there is one


class Past(TypedDict):
    game: str
    title: str
    detail: str
    kind: str


class Figures(TypedDict):
    played: int
    won: int
    expected: float
    expectedText: str
    verdict: str
    shares: list[Share]
    trends: list[Trend]
    faults: list[Fault]
    streaks: str
