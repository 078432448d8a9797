"""Play: the usual table, whose endings and help are counted."""

from __future__ import annotations

from ...heuristics.features import is_as_good_as_won
from ...model.game import Game
from ...model.position import Status
from ...model.tree import Node
from ...storage.autosave import Autosave
from ...training.history.outcomes import COACHED, RETRY
from ..board.coaching import CoachSettings
from ..protocol import messages
from ..protocol.views import Common, PlayView
from ..screens.play import PlayScreen
from .tab import TabHost, offer_tabs, on_tab


class TrainerBoard(PlayScreen):
    """Any table in the Trainer. A new game begun on it is taken in hand, and so is counted."""

    def __init__(
        self,
        home: TabHost,
        game: Game,
        coach: CoachSettings,
        autosave: Autosave | None = None,
        draft: str = "",
    ) -> None:
        super().__init__(home.stage, game, coach, autosave, draft)
        self._home = home
        self.on(messages.Practice, lambda _: home.turn_to("practice"), "practice")

    def replace_game(self, game: Game) -> None:
        if game.root.children and game not in self._home.current.left:
            self.stage.go.replay(game.copy())
            self.stage.notice = "This game was played elsewhere, so it is not counted."
        else:
            self._home.play(game)


class PlayTab(TrainerBoard):
    def __init__(self, home: TabHost) -> None:
        super().__init__(home, home.current.game, home.current.coach, home.current.autosave)
        self._kept_at: Node | None = None
        offer_tabs(self, home)
        self.on(messages.Restart, self._start_again, "restart")

    def view(self, common: Common) -> PlayView:
        return super().view(on_tab(common, self._home, "play"))

    def settle(self) -> None:
        super().settle()
        game, learner = self.game, self._home.learner
        position = game.position
        is_over = self._ending is not None or is_as_good_as_won(position)
        # Every screen that opens over the table, a review for one, shows better play.
        is_told = (self.coach.on and game.node.parent) or self.stage.screens[-1] is not self
        if is_told and COACHED not in game.tags and not is_over:
            game.tags[COACHED] = "yes"
        if is_over and self._kept_at is not game.node:
            self._kept_at = game.node
            is_dead_end = position.status == Status.PLAYING and not is_as_good_as_won(position)
            learner.keep(game, game.node if is_dead_end else None)

    def _start_again(self, _: messages.Restart) -> None:
        if self.game.node.parent:
            self.game.tags[RETRY] = "yes"
        self.attempt.go_to(self.game.root)
