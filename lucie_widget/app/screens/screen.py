"""What every screen has: a game, its heading, and ways to share it."""

from __future__ import annotations

from abc import ABC, abstractmethod

from ...formats import words
from ...formats.pictures import frames, page, svg
from ...formats.pictures.frames import Json
from ...model.errors import LucieError
from ...model.game import Game
from ...model.tree import Node
from ..jobs import Jobs
from ..messages import Handler, Message
from ..session import Stage


class Screen(ABC):
    way_back = "Back"  # the button that leads here from a screen on top
    has_frames = False

    def __init__(self, stage: Stage, game: Game) -> None:
        self.stage = stage
        self.game = game
        self.jobs = Jobs()
        self.ids = frames.StepIds()
        self.working = ""  # what a job that the player waits for is doing
        self.heading = words.heading(game)
        self.handlers = {"download": Handler(self._download, "share", timely=False)}

    def open(self) -> None:  # noqa: B027 - optional
        """Called once the screen is on the stage."""

    def settle(self) -> None:  # noqa: B027 - optional
        """Called after a batch of changes, before the view is sent."""

    def close(self) -> None:
        self.jobs.drop()

    @property
    def alarm(self) -> str:
        return ""

    @abstractmethod
    def view(self) -> Json:
        title, subtitle = self.heading
        return {"title": title, "subtitle": subtitle, "working": self.working}

    def sheet(self) -> Json:
        return frames.sheet(self.game, self.ids, self.has_frames)

    def menus(self) -> Json:
        return {}

    def fallback(self) -> str:
        return self.game._repr_html_()

    def step_named(self, message: Message) -> Node:
        wanted = message.get("step", int)
        for node in self.game.root.walk():
            if self.ids.get(node) == wanted:
                return node
        raise LucieError("that move is no longer part of the game")

    def _download(self, message: Message) -> None:
        kinds = {
            "lucie": ("text/plain", Game.dumps),
            "html": ("text/html", page.page),
            "svg": ("image/svg+xml", svg.draw_game),
        }
        if (kind := message.get("kind", str)) not in kinds:
            raise LucieError("a game is shared as a record, a page or a picture")
        mime, write = kinds[kind]
        file = {"name": f"{words.file_stem(self.game)}.{kind}", "mime": mime}
        reply = {"to": message.get("id", str), **file, "text": write(self.game)}
        self.stage.widget.send(reply)
