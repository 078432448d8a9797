"""The game in hand, and the file that it resumes from."""

from __future__ import annotations

from contextlib import suppress
from weakref import WeakSet

from ...model.errors import LucieError
from ...model.game import Game
from ...storage.autosave import Autosave
from ...storage.bookmark import Bookmark
from ...storage.resuming import resume
from ...storage.saved import Saved
from ...storage.saver import Backups
from ...training.history.other_files import IN_HAND
from ...training.history.outcomes import RETRY, as_played, identity, is_begun
from ..board.coaching import CoachSettings
from .learner import Learner


class CurrentGame:
    """`notice` is what the learner should know of how the game was resumed."""

    def __init__(self, learner: Learner) -> None:
        self._learner, self._store = learner, learner.journal.store
        self.left: WeakSet[Game] = WeakSet()  # games that were in hand here
        try:
            self.game, self.autosave, self.notice = resume(self._store, IN_HAND, Game(), "anything")
        except LucieError:  # its first write moves the damaged file to a backup
            self._hold(Game())
            self.notice = f"{IN_HAND} could not be read. It is kept under a numbered name."
        self.coach = CoachSettings.resumed(self.autosave, asked=False, can_switch=True)

    @property
    def is_under_way(self) -> bool:
        known = self._learner.ledger.counted(identity(self.game))
        return is_begun(self.game) and (not known or known.result == "abandoned")

    def catch_up(self) -> None:
        """Count what was never logged: here, or in another window's game that is in a backup."""
        self._learner.keep(self.game)
        for name, data in [*Backups(self._store, IN_HAND)]:
            with suppress(LucieError, OSError):
                game = Saved.read(data, name).game
                if not (is_same := game.dumps() == self.game.dumps()):
                    self._learner.keep(game, is_left=True)
                if (is_same or is_begun(game)) and not self._learner.problem:
                    self._store.write(name, None, data)

    def take(self, game: Game) -> str:
        """Leave the game in hand for another. Returns what the learner should know."""
        was_under_way, old = self.is_under_way, self.game
        self.autosave.flush()
        self._learner.keep(old, is_left=True)
        self.left.add(old)
        with suppress(LucieError, OSError):  # then the file goes to a backup
            data = self._store.read(IN_HAND)
            is_kept = data and not self._learner.problem
            if data and is_kept and Saved.read(data, IN_HAND).game.dumps() == old.dumps():
                self._store.write(IN_HAND, None, data)
        notice = "The game that you left counts as abandoned until you finish it." * was_under_way
        known = self._learner.ledger.counted(identity(game))
        if known and not game.root.children:
            if known.result == "abandoned":
                with suppress(LucieError):
                    game = as_played(self._learner.journal.record(known.last.record))
                    notice = "You had begun this deal, so it goes on where you left it."
            else:
                game.tags[RETRY] = "yes"
                notice = f"You have played this deal before, so this is a second try. {notice}"
        self._hold(game)
        self.coach.keep_in(self.autosave)
        return notice.strip()

    def _hold(self, game: Game) -> None:
        self.game, self.autosave = game, Autosave(self._store, IN_HAND, game, Bookmark())
        self.autosave.changed()
