"""Moves a second in random play, beside python-chess's in chess. Install `chess` to run it."""

import statistics
import time
from collections.abc import Callable
from random import Random

import chess

import lucie_widget as lucie

ROUNDS, SECONDS = 7, 0.4


def chess_game(chance: Random) -> int:
    board, made = chess.Board(), 0
    while made < 100 and (moves := [*board.legal_moves]):
        board.push(chance.choice(moves))
        made += 1
    return made


def lucie_games(variant: str) -> Callable[[Random], int]:
    starts = [lucie.Game(variant, deal).position for deal in range(1, 201)]

    def game(chance: Random) -> int:
        position, made = chance.choice(starts), 0
        while made < 100 and (moves := position.legal_moves()):
            position = position.after(chance.choice(moves))
            made += 1
        return made

    return game


def speed(game: Callable[[Random], int]) -> float:
    chance, made, start = Random(1), 0, time.perf_counter()
    while (spent := time.perf_counter() - start) < SECONDS:
        made += game(chance)
    return made / spent


print("| game | moves a second | times python-chess's |\n|---|---|---|")
for name, rules in lucie.VARIANTS.items():
    pairs = [(speed(lucie_games(name)), speed(chess_game)) for _ in range(ROUNDS)]
    ours, ratios = zip(*((it, it / theirs) for it, theirs in pairs), strict=True)
    print(f"| {rules.title} | {statistics.median(ours):,.0f} | {statistics.median(ratios):.1f} |")
