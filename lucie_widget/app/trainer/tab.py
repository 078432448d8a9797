"""What the Trainer's four screens share."""

from __future__ import annotations

from datetime import timedelta
from functools import partial
from typing import Protocol

from ...model.errors import LucieError, quoted
from ...model.game import Game
from ...model.rules import VARIANTS
from ...training.history import reviews
from ...training.history.ledger import Counted
from ...training.history.outcomes import COACHED, as_played, identity
from ...training.history.plan import usual_variant
from ..jobs import Task
from ..protocol import messages
from ..protocol.trainer import Picker, TabName
from ..protocol.views import Common
from ..screens.screen import Screen, Stage
from .current_game import CurrentGame
from .drills import Drill
from .learner import Learner


class TabHost(Protocol):
    stage: Stage
    learner: Learner
    current: CurrentGame
    variant: str  # the game that the learner has picked, if any

    def turn_to(self, tab: TabName) -> None: ...

    def play(self, game: Game) -> None: ...

    def choose(self, variant: str) -> None: ...

    @property
    def is_newcomer(self) -> bool: ...

    def end_welcome(self) -> None: ...


def offer_tabs(screen: Screen, home: TabHost) -> None:
    screen.on(messages.Tab, lambda it: home.turn_to(it.tab), refuse_if_stale=False)
    screen.on(messages.Time, home.learner.set_time, refuse_if_stale=False)


def on_tab(common: Common, home: TabHost, tab: TabName) -> Common:
    now = home.learner.journal.now()
    offset = (now.utcoffset() or timedelta()) // timedelta(minutes=1)
    return {
        **common,
        "tabs": {"tab": tab, "day": now.date().isoformat(), "offset": offset},
    }


class TabScreen(Screen):
    """A tab with no table to play on."""

    def __init__(self, home: TabHost) -> None:
        super().__init__(home.stage, home.current.game)
        self.home, self.learner = home, home.learner
        self.page = 0
        offer_tabs(self, home)
        self.on(messages.Browse, self._browse, refuse_if_stale=False)

    def variants(self) -> dict[str, str]:
        return {name: rules.title for name, rules in VARIANTS.items()}

    def picker(self) -> Picker:
        variants, variant = self.variants(), self.home.variant
        if variant not in variants:
            variant = usual_variant(self.learner.ledger, self.learner.today)
        return {"variant": variant, "variants": [*variants.items()]}

    def leaving_question(self) -> str:
        text = "The game in hand will count as abandoned, until you go on with it from Progress."
        return text * self.home.current.is_under_way

    def train(self, message: messages.Train) -> None:
        Drill(self.stage, self.learner, self.picker()["variant"], message.theme).serve(
            messages.Next()
        )

    def review(self, game: Counted) -> None:
        """Of its first ending, which is the one that the figures count."""
        record = self.learner.journal.record(game.first.record)
        if game.result == "abandoned":  # it may yet be won, and no longer unaided
            is_in_hand = game.first.game == identity(self.home.current.game)
            told = self.home.current.game if is_in_hand else as_played(record)
            told.tags[COACHED] = "yes"
            self.learner.keep(told, is_left=True)
        task = Task(partial(reviews.reviewing_record, record), reviews.SECONDS)
        replay = self.stage.go.replay
        self.jobs.start("task", task, lambda done: replay(done.game), "Reviewing the game…")

    def _browse(self, message: messages.Browse) -> None:
        if message.variant is not None:
            if message.variant not in self.variants():
                raise LucieError(f"{quoted(message.variant)} is not a game")
            self.home.choose(message.variant)
        self.page = max(0, message.page)
