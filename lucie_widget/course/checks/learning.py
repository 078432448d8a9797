"""The exercises of the lesson on learning a player."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from ...analysis.solve import solve
from ...model.errors import LucieError
from ...model.moves import REDEAL, Move
from ...model.position import Position
from ...model.rules import Rules
from ...simulation.runner import play_out, simulate
from .trying import Function, Wrong, called, number_from, positions, shown

_TELLING = 0.15  # the share of faults, among moves with the same numbers, that a model notices
_FRESH = range(900_001, 900_201)


def label(function: Function) -> str:
    for position in positions(16, 10):
        best = solve(position, math.inf).score
        for move in position.legal_moves():
            right = solve(position.after(move), math.inf).score < best
            if number_from(function, position, move) != right:
                effect = "lowers the best score" if right else "keeps the best score"
                words = f"{move.label} {effect} of {best}, so its label is {right:d}."
                raise Wrong(words, position)
    return "Its labels are the engine's."


def describe(function: Function) -> str:
    rows: list[tuple[tuple[float, ...], bool, Position, Move]] = []
    for position in positions(30, 20):
        best = solve(position, math.inf).score
        for move in position.legal_moves():
            row = _numbers(called(function, position, move), position, move)
            if rows and len(row) != len(rows[0][0]):
                words = f"It gives {len(row)} numbers for {move.label}, and {len(rows[0][0])} for"
                raise Wrong(f"{words} another move. A model needs as many for each.", position)
            rows.append((row, solve(position.after(move), math.inf).score < best, position, move))
    faults = [row for row in rows if row[1]]
    like = {row: [it[1] for it in rows if it[0] == row] for row, *_ in faults}
    hidden = [row for row in faults if sum(like[row[0]]) < len(like[row[0]]) * _TELLING]
    if len(hidden) > len(faults) / 3:
        row, _, position, move = hidden[0]
        raise Wrong(
            f"{move.label} loses cards, but its numbers {shown([*row])} are mostly those of "
            "harmless moves, so no model could learn to avoid it. Add a number for its fault.",
            position,
        )
    return (
        f"Its numbers set apart {len(faults) - len(hidden)} of {len(faults)} moves that lose cards."
    )


def _numbers(given: Any, position: Position, move: Move) -> tuple[float, ...]:
    try:
        numbers = tuple(float(it + 0) for it in given)
    except (TypeError, ValueError):
        numbers = ()
    if not numbers or not all(map(math.isfinite, numbers)):
        words = f"For {move.label} it should give a list of numbers, not {shown(given)}."
        raise Wrong(f"{words} True and False count as numbers; a list of cards does not.", position)
    return numbers


def episode(function: Function) -> str:
    import gymnasium

    def first_move(position: Position) -> Move | str:
        return next(iter(position.legal_moves()), REDEAL)

    for deal in (1, 2, 3):
        env = gymnasium.make("lucie_widget.gym:Lucie-v0")
        given, right = (
            number_from(function, env, first_move, deal),
            play_out(Rules(), first_move, deal),
        )
        if given != right.score:
            raise Wrong(
                f"On deal {deal}, a player who makes the first legal move brings {right.score} "
                f"cards home, but it gives {given:g}. Does it reset to that deal, add up every "
                "reward, and go on until the episode ends?"
            )
    return "It plays a game to its end, and adds up the rewards."


def player(function: Function) -> str:
    for position in positions(9, 6, redeals_left=1, least=1):
        step = called(function, position)
        if step not in (position.legal_moves() or (REDEAL,)):
            wanted = "a legal move" if position.legal_moves() else '"redeal"'
            raise Wrong(f"Here it should give {wanted}, not {shown(step)}.", position)
    try:
        mine = simulate(Rules(), partial(called, function), _FRESH, progress=False)
    except LucieError as error:
        raise error.__cause__ if isinstance(error.__cause__, Wrong) else Wrong(str(error)) from None
    greedy = simulate(Rules(), "greedy", _FRESH, progress=False)
    wins = [sum(row["won"] for row in result.rows) for result in (mine, greedy)]
    told = f'It wins {wins[0]} of {len(_FRESH)} fresh deals, and "greedy" wins {wins[1]}.'
    if mine.versus(greedy).low <= 0:
        raise Wrong(f"{told} Does it choose the move with the least risk, not the most?")
    return told


EXERCISES: dict[str, Callable[[Function], str]] = {
    "label": label,
    "describe": describe,
    "episode": episode,
    "player": player,
}
