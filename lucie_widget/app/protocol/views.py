"""What Python sends. Positions and steps are in `formats/pictures/frames.py`."""

from __future__ import annotations

from typing import Literal, TypedDict

from ...formats.pictures.frames import Frame, Scoresheet, Shape, Step
from ...training.exercises.exercise import Form
from .controls import Control
from .trainer import DrillRow, Figures, Item, LessonLink, Past, Picker, Tabs

Progress = Literal["", "started", "done", "revealed"]


class Homework(TypedDict):
    name: str
    isHandedIn: bool  # and nothing has changed since
    isKept: bool  # in a file
    people: list[tuple[str, str]]  # each file of work on this study here, and its name
    isAsking: bool  # whose work is to be shown


class ChapterTags(TypedDict):
    """The tags of the game on the table, from which the form for a chapter starts."""

    title: str
    mode: str
    goal: str
    prompt: str
    allow: str


class Editing(TypedDict):
    canAdd: bool  # the game on the table can become a chapter
    replaces: int  # the chapter that is on the table to be changed, or 0
    draft: ChapterTags
    file: str  # where Save writes, if anywhere
    isUnsaved: bool
    deleted: str  # the title of the chapter that can be restored


class StudyBar(TypedDict):
    title: str
    chapters: list[tuple[str, str, Progress]]  # title, kind
    chapter: int  # from 1; 0 on a teacher's own board
    done: int
    said: str  # what the last message achieved
    homework: Homework | None
    editing: Editing | None


class Common(TypedDict):
    revision: int  # counts changes of position
    ack: str  # the id of the last message that was dealt with
    screen: int  # counts changes of screen, so that the page knows to build a new one
    title: str
    subtitle: str
    notice: str
    needsConfirming: bool  # the notice is a question: the message may be sent again as `sure`
    errorAt: tuple[int, int] | None  # the line and column that the notice is about
    working: str  # what is being searched for, while the player waits
    alarm: str
    isKept: bool  # nothing on this screen would be lost if it were run again
    tabs: Tabs | None  # on the Trainer's own screens
    hide: list[Control]
    fourColour: bool  # whatever the player has chosen
    hearsCards: bool  # Python wants to know of each card that is clicked
    back: str  # the label of the button that returns to the screen before, if there is one
    study: StudyBar | None


class Offer(TypedDict):
    """What can be done at a position, so that the page needs no rules."""

    moves: list[str]
    quick: list[str]  # cards that one click sends home
    canFinish: bool
    canRedeal: bool
    canMerci: bool
    hasRedeal: bool
    hasMerci: bool
    redealsLeft: int
    redealQuestion: str  # what to ask before a redeal; empty if it can go ahead


class ShownHint(TypedDict):
    text: str
    shapes: list[Shape]


class Mark(TypedDict):
    """The attempt as it stands. `worth` is what it earns if it is solved from here."""

    status: str
    wrong: int
    hints: int
    points: float
    worth: float


class Live(Common, Offer):
    frame: Frame
    advice: ShownHint
    canHint: bool
    prompt: str
    mark: Mark | None
    remembered: dict[str, str]  # what the page asked to have kept


class Verdict(TypedDict):
    grade: str
    title: str
    reason: str
    fault: bool
    shapes: list[Shape]


class RankedMove(TypedDict):
    move: str
    label: str
    worth: str
    grade: str
    reason: str
    shapes: list[Shape]


class Coach(TypedDict):
    warn: bool
    dim: bool
    chance: str
    best: str
    odds: str
    verdict: Verdict | None
    dead: list[str]
    risky: dict[str, str]  # why each known blunder is one


class GameOver(TypedDict):
    title: str
    score: int
    best: int | None  # the most that the last deal allowed, once that is proved
    remark: str


class RulesPage(TypedDict):
    name: str
    title: str
    summary: str
    paragraphs: list[str]
    thumb: list[str]  # its rules of thumb, in order
    redeals: int
    merci: bool
    settings: dict[str, str]  # by the name of each Setting


class Invented(TypedDict):
    page: RulesPage | None
    remark: str  # why there can be no such game, or how often it is won
    isMeasuring: bool


class Draft(TypedDict):
    """How fans that are being typed or laid out stand."""

    fans: list[list[str]] | None  # None if they cannot be read
    deck: list[str]  # the cards that may be used
    missing: list[str]  # those that must still be placed
    remark: str
    isReady: bool
    fanSize: int


class PlayView(Live):
    mode: Literal["play"]
    step: Step
    canUndo: bool
    canRedo: bool
    ownTitle: str
    ending: GameOver | None
    draft: Draft | None  # the answer to the last CheckFans
    invented: Invented | None  # and to the last Invent
    typedRedeal: str  # the one that was taken back here, to be corrected
    realCards: bool  # the cards may be real ones, so a redeal asks how they fell
    coach: Coach | None
    ranked: list[RankedMove] | None  # the best first, while they are asked for
    isByRules: bool  # they are ranked by the rules of thumb


class Choice(TypedDict):
    themes: list[tuple[str, str]]
    theme: str
    difficulty: int


Outcome = Literal["", "right", "wrong", "solved", "thinking", "refused"]


class ExerciseView(Live):
    """A puzzle, a question, or a game whose key moves are to be guessed."""

    mode: Literal["exercise"]
    form: Form
    choices: list[str]
    given: str  # the last answer
    reply: str
    outcome: Outcome
    isAsking: bool
    canRetry: bool
    canReveal: bool
    playout: list[Frame]  # the rest of a solved puzzle, for the page to run through
    place: tuple[int, int] | None  # in a guess game: the step shown, and the last that may be
    leadIn: list[Frame]  # the steps just passed, for the page to run through
    next: str  # the label of the button that leads on, if there is one
    choice: Choice | None
    lesson: LessonLink | None


class Place(TypedDict):
    """The step shown, the page that chose it, and a count of such choices."""

    id: int
    by: str
    serial: int


class ReplayView(Common):
    mode: Literal["replay"]
    at: Place
    mistakes: int
    ranked: list[RankedMove] | None  # at the step in `at`


class Line(TypedDict):
    title: str
    steps: list[Step]


class CompareView(Common):
    mode: Literal["compare"]
    lines: list[Line]


class ExplainPage(TypedDict):
    """A beat, a link of a knot, or one move of a step, with the table before it."""

    text: str
    frame: Frame
    beat: int
    isKnot: bool
    runsOn: bool  # its card goes home, as does that of the next page


class ExplainView(Common):
    mode: Literal["explain"]
    pages: list[ExplainPage]
    start: int


class TodayView(Common, Picker):
    mode: Literal["today"]
    date: tuple[str, str]  # in full, and in short
    streak: int
    frame: Frame
    items: list[Item]
    closing: str
    isNewcomer: bool
    question: str  # what to ask before the day's deal takes the place of the game in hand


class PracticeView(Common, Picker):
    mode: Literal["practice"]
    drills: list[DrillRow]


class ProgressView(Common, Picker):
    mode: Literal["progress"]
    figures: Figures
    games: list[Past]
    page: int
    pages: int
    question: str


TrainerView = TodayView | PracticeView | ProgressView
View = PlayView | ExerciseView | ReplayView | CompareView | ExplainView | TrainerView


class Setting(TypedDict):
    """One house rule, in the form for them."""

    name: str
    label: str
    choices: list[tuple[str, str]]  # each value, and its words


class Menus(TypedDict):
    current: RulesPage  # the rules in play
    games: list[RulesPage]
    presets: list[RulesPage]
    form: list[Setting]
    earlier: list[tuple[int, str]]  # games left on this board, the latest first
    byteLimit: int


class File(TypedDict):
    name: str
    mime: str
    text: str


class Delivery(File):
    """A file to download. If it is a link, `text` is the fragment and `name` says what it opens."""

    to: str  # the id of the message that asked for it


class Update(TypedDict, total=False):
    """The parts that have changed. They belong together."""

    view: View
    scoresheet: Scoresheet
    menus: Menus
