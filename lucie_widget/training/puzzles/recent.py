"""The puzzles last set, with their attempts, so that a reload forgets neither them nor any help."""

from __future__ import annotations

from ...model.game import Game
from ...storage.store import Store
from ..exercises.attempt import Attempt
from ..exercises.kinds import exercise_in
from ..kept_games import KeptGames

RECENT = "puzzles.lucie"


class RecentPuzzles(KeptGames):
    most = 30

    def __init__(self, store: Store | None = None) -> None:
        super().__init__(store, RECENT)
        self._attempts: dict[Game, Attempt] = {}

    def __getitem__(self, name: str) -> Attempt:
        game = self.games[name]
        if game not in self._attempts:
            untried = Game.from_position(game.root.position)
            untried.tags.update(game.tags)
            untried.root.note = game.root.note
            held = set(self.games.values())
            self._attempts = {it: attempt for it, attempt in self._attempts.items() if it in held}
            self._attempts[game] = Attempt(exercise_in(untried), game).follow()
        return self._attempts[game]
