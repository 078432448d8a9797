"""What every exercise needs: positions to try, the smallest first, and a safe way to call."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from random import Random
from traceback import extract_tb
from typing import Any

from ...model.cards import KING, SUITS, Card
from ...model.position import Position, in_fans
from ...model.rules import Rules
from ...simulation.time_limit import OutOfTime, within

SECONDS = 5  # for one call
_TINY = 3  # cards: so few that nearly every such position can be tried

Function = Callable[..., Any]


class Wrong(Exception):
    """What is wrong with an answer, and the position that shows it."""

    def __init__(self, words: str, position: Position | None = None) -> None:
        self.words, self.position = words, position


def positions(
    most: int, each: int = 12, redeals_left: int = 0, least: int = 0
) -> Iterator[Position]:
    """The same every time: some of La Belle Lucie for each number of cards left."""
    chance = Random(most)
    for count in range(least, most + 1):
        found = []
        for _ in range(each * (10 if count <= _TINY else 1)):
            heights = dict.fromkeys(
                chance.sample(SUITS, chance.randint(1 + count // 8, 4) if count < 32 else 4), KING
            )
            cards: list[Card] = []
            while len(cards) < count:
                suit = chance.choice([suit for suit in heights if heights[suit]])
                cards.append(Card(heights[suit], suit))
                heights[suit] -= 1
            chance.shuffle(cards)
            size = chance.randint(1, 3) if count <= _TINY else 3
            found.append(Position.of(in_fans(cards, size), Rules(), redeals_left))
        yield from dict.fromkeys(found)


def shown(value: object) -> str:
    text = repr(value)
    return text if len(text) <= 70 else f"{text[:70]}…"


def called(
    function: Function, *arguments: object, may_be_none: bool = False, seconds: float = SECONDS
) -> Any:
    """Its result, with any generator run out. Whatever goes wrong is put in words."""
    position = next((it for it in arguments if isinstance(it, Position)), None)
    name = getattr(function, "__name__", "The function")
    _check_takes(function, name, len(arguments))

    def call() -> Any:
        result = function(*arguments)
        return [*result] if isinstance(result, Iterator) else result

    try:
        result = within(seconds, call)
    except OutOfTime:
        words = f"{name} was stopped after {seconds:g} seconds."
        raise Wrong(f"{words} Does a loop never end, or do too much?", position) from None
    except RecursionError:
        words = f"{name} called itself without end."
        raise Wrong(f"{words} Does each call get the position after a move?", position) from None
    except (Exception, SystemExit) as error:
        lines = [it for it in extract_tb(error.__traceback__) if "lucie_widget" not in it.filename]
        place = f" The line was: {lines[-1].line}" if lines and lines[-1].line else ""
        cause = f"{type(error).__name__}: {error}".rstrip(".: ")
        raise Wrong(f"{name} raised {cause}.{place}", position) from None
    if result is ...:
        raise Wrong(f"{name} is still to be written: put your code in place of its `...`.")
    if result is None and not may_be_none:
        raise Wrong(f"{name} returned None. Does every way through it end in a return?", position)
    return result


def _check_takes(function: Function, name: str, count: int) -> None:
    if not callable(function):
        raise Wrong(f"Give the function itself, with no brackets after it, not {shown(function)}.")
    try:
        inspect.signature(function).bind(*[None] * count)
    except TypeError:
        raise Wrong(f"{name} must work with just {count} argument{'s' * (count > 1)}.") from None
    except ValueError:
        return  # a built-in may have no signature


def number_from(function: Function, *arguments: object, seconds: float = SECONDS) -> float:
    result = called(function, *arguments, seconds=seconds)
    try:
        return float(result + 0)
    except (TypeError, ValueError):
        hint = " Its number is `.value`." if hasattr(result, "value") else ""
        raise Wrong(f"The answer should be a number, not {shown(result)}.{hint}") from None
