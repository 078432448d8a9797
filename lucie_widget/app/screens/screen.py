"""What every screen has, and what it may ask of its session."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol, TypeVar

from ...coach.analyst import Analyst
from ...coach.beats import Explanation
from ...course import lessons
from ...formats import article, links, words
from ...formats.pictures import frames, page, svg
from ...model.cards import Card
from ...model.errors import LucieError, quoted
from ...model.game import Game
from ...model.position import Position
from ...model.tree import Node
from ...storage.autosave import Autosave
from ...training.exercises.attempt import Attempt
from ...training.kept_games import KeptGames
from ...training.puzzles.recent import RecentPuzzles
from ..board import new_game
from ..board.earlier import EarlierGames
from ..host import Host
from ..jobs import Jobs
from ..protocol import messages
from ..protocol.controls import Control
from ..protocol.views import Common, Menus, View

M = TypeVar("M", bound=messages.Message)

_DOWNLOADS: dict[str, tuple[str, Callable[[Game], str]]] = {
    "lucie": ("text/plain", Game.dumps),
    "html": ("text/html", page.page),
    "article.html": ("text/html", lambda game: article.as_html(*article.of_game(game))),
    "svg": ("image/svg+xml", svg.draw_game),
}
_LINKS: dict[str, tuple[str, Callable[[Game], str]]] = {
    "deal": ("Whoever opens this link plays these cards from the start.", links.deal_link),
    "game": ("Whoever opens this link steps through the game as it now is.", links.game_link),
}


class Routes(Protocol):
    """The ways from one screen to another, so that none needs to import the rest."""

    def replay(self, game: Game, step: int = 0) -> None: ...

    def play(self, game: Game, draft: str) -> None:
        """A game on the side, which is kept among the drafts under that name."""

    def explain(self, position: Position, analyst: Analyst, shown: Callable[[], None]) -> None:
        """`shown` is called if the explanation is found before the player moves on."""

    def tell(self, explanation: Explanation) -> None: ...

    def practise(self) -> None: ...

    def learn(self) -> None: ...

    def reopen(self, address: str) -> None:
        """Put back the screen that had this `address`."""


class Stage(Protocol):
    host: Host
    hidden: list[Control]
    screens: list[Screen]
    earlier: EarlierGames
    puzzles: RecentPuzzles
    drafts: KeptGames
    on_card: Callable[[Card], None] | None
    notice: str
    message_id: str  # the id of the last message

    @property
    def go(self) -> Routes: ...

    def show(self, screen: Screen, depth: int) -> None:
        """Put a screen on top of the first `depth`, closing the rest."""

    def return_to(self, screen: Screen) -> None: ...

    def moved(self) -> None:
        """The position has changed, so what the page has sent about the old one is stale."""

    def recorded(self) -> None:
        """The game's record has changed."""

    def report(self, error: Exception) -> None:
        """Tell the player why something was not done."""

    def batch(self, from_python: bool = False) -> AbstractContextManager[None]:
        """Send one view for all the changes made inside. Python's are saved before it returns."""

    def redraw(self) -> None: ...

    def judge(self, attempt: Attempt) -> None:
        """Bring an attempt up to date, even if its screen closes meanwhile."""

    def deliver(self, name: str, mime: str, text: str) -> None: ...


class Handler(NamedTuple):
    act: Callable[[Any], object]
    control: Control | None = None
    refuse_if_stale: bool = True


class Screen(ABC):
    way_back = "Back"  # the button that leads here from a screen on top
    has_frames = False
    address = ""  # by which it comes back after a reload, if it lies over another

    def __init__(self, stage: Stage, game: Game, autosave: Autosave | None = None) -> None:
        self.stage = stage
        self.game = game
        self.autosave = autosave
        self.jobs = Jobs(stage.host.scheduler, stage.report)
        self.ids = frames.StepIds({game.root: 0})
        self.heading = words.heading(game)
        self.handlers: dict[type[messages.Message], Handler] = {}
        self.on(messages.Ping, lambda _: None, refuse_if_stale=False)
        self.on(messages.Back, lambda _: stage.return_to(stage.screens[-2:][0]))
        self.on(messages.Lesson, self._give_lesson, refuse_if_stale=False)
        self.on(messages.Download, self._download, "share", refuse_if_stale=False)
        self.on(messages.Link, self._link, "share", refuse_if_stale=False)

    def on(
        self,
        kind: type[M],
        act: Callable[[M], object],
        control: Control | None = None,
        refuse_if_stale: bool = True,
    ) -> None:
        """Take a message, unless its control is hidden. It goes stale when a card moves."""
        self.handlers[kind] = Handler(act, control, refuse_if_stale)

    @property
    def is_kept(self) -> bool:
        return True

    def open(self) -> None:  # noqa: B027 - optional
        """Called once the screen is on the stage."""

    def settle(self) -> None:  # noqa: B027 - optional
        """Called after a batch of changes, before the view is sent."""

    def close(self) -> str:
        """Returns anything that the player should know on leaving."""
        self.jobs.drop()
        return ""

    @abstractmethod
    def view(self, common: Common) -> View: ...

    def scoresheet(self) -> frames.Scoresheet:
        return frames.scoresheet(self.game, self.ids, self.has_frames)

    def menus(self) -> Menus:
        return new_game.menus(self.game.rules, self.stage.earlier)

    def fallback(self) -> str:
        """HTML for where the front end cannot load."""
        return svg.as_html(svg.draw_game(self.game), self.game.position)

    def shared(self) -> Game:
        """The game as others are to get it."""
        return self.game

    def game_to_play(self) -> Game:
        """Show a table on which this screen's position can be played on."""
        self.stage.return_to(self)
        return self.game

    def step_numbered(self, number: int) -> Node:
        for node in self.game.root.walk():
            if self.ids.get(node) == number:
                return node
        raise LucieError("that move is no longer part of the game")

    def _download(self, message: messages.Download) -> None:
        mime, write = _DOWNLOADS[message.kind]
        self.stage.deliver(
            f"{words.file_stem(self.game)}.{message.kind}", mime, write(self.shared())
        )

    def _link(self, message: messages.Link) -> None:
        about, write = _LINKS[message.kind]
        self.stage.deliver(about, links.MIME, write(self.shared()))

    def _give_lesson(self, message: messages.Lesson) -> None:
        if message.file not in (file.name for file in lessons.source().glob("*.ipynb")):
            raise LucieError(f"{quoted(message.file)} is not a lesson")
        self.stage.deliver(
            message.file, "application/x-ipynb+json", lessons.on_its_own(message.file)
        )
