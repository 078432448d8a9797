"""The games that a player has left, so that there is a way back to each."""

from __future__ import annotations

from itertools import count

from ...coach.wording import counted
from ...formats import words
from ...model.errors import LucieError
from ...model.game import Game


class EarlierGames:
    def __init__(self) -> None:
        self._games: dict[int, Game] = {}
        self._numbers = count()

    def add(self, game: Game) -> None:
        self.discard(game)
        self._games[next(self._numbers)] = game

    def discard(self, game: Game) -> None:
        self._games = {number: kept for number, kept in self._games.items() if kept is not game}

    def __contains__(self, game: Game) -> bool:
        return game in self._games.values()

    def __getitem__(self, number: int) -> Game:
        if number not in self._games:
            raise LucieError("that game is no longer on the list")
        return self._games[number]

    def listed(self) -> list[tuple[int, str]]:
        return [
            (number, f"{words.name_of(game)}, {counted(game.node.depth, 'move')}")
            for number, game in reversed(self._games.items())
        ]
