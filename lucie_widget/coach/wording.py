"""Phrases that the coach uses everywhere."""

from __future__ import annotations

from collections.abc import Sequence

from ..analysis.estimate import Estimate
from ..analysis.solution import Score, Solution, win
from ..model.cards import Card, listed
from ..model.moves import Move
from ..model.position import Position
from .beats import Beat, better
from .claims import Can, Cannot, Claim, Sound
from .steps import steps_of


def counted(number: int, thing: str = "card") -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def percent(value: float, places: int = 0) -> str:
    """Only a certainty reads 0% or 100%."""
    if 0 < value < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= value < 1 else f"{value:.{places}%}"


def chance_phrase(chance: Estimate, places: int = 0) -> str:
    """A chance, saying no more than is known: "about 23%", "about 30% or more"."""
    if chance.value is None:
        return "unknown"
    figure = percent(chance.value, places)
    if chance.kind == "exact":
        return figure
    rough = f"about {figure}" if figure[0].isdigit() else figure
    return f"{rough} or more" if chance.kind == "lower-bound" else rough


def told_apart(one: Estimate, other: Estimate) -> tuple[str, str]:
    """Two chances, with a decimal place if they would read the same without."""
    places = int(chance_phrase(one) == chance_phrase(other))
    return chance_phrase(one, places), chance_phrase(other, places)


def only_a_bound(chance: Estimate) -> str:
    """Why a chance that is only a bound settles nothing; "" for any other."""
    if chance.kind != "lower-bound":
        return ""
    return (
        f"After this your chance is {chance_phrase(chance)}. "
        "The coach knows only that lower bound, so it cannot tell whether anything is lost."
    )


def some_cards(cards: Sequence[Card], most: int = 4) -> str:
    """Cards in a sentence, cut short: "5♥, 6♥, 7♥ and 9 more cards"."""
    if len(cards) <= most:
        return listed(cards)
    named = ", ".join(card.label for card in cards[: most - 1])
    return f"{named} and {len(cards) - most + 1} more cards"


def cannot_be_won(position: Position) -> Beat:
    text = "This deal cannot be won."
    if position.redeals_left:
        text = "This deal cannot be won without a redeal."
    return Beat(text, (Cannot(position, win(position)),))


def score_range(position: Position, solution: Solution) -> Beat:
    """What is proved of a deal's best score, as a clause."""
    low, high = solution.score, solution.bound
    claims: list[Claim] = [Can(position, Score(low))]
    if high < len(position.rules.deck):
        claims.append(Cannot(position, Score(high + 1)))
    amount = f"between {low} and {high} cards" if low < high else f"at most {counted(high)}"
    return Beat(f"{amount} can get home", tuple(claims))


def timing(lead: Sequence[Move]) -> str:
    """When to make a move that these moves lead up to: "first", "later (after 5♥ on 6♥)"."""
    if len(lead) > 2:
        return "later"
    return f"later (after {' and '.join(move.label for move in lead)})" if lead else "first"


def start_with(position: Position, line: tuple[Move, ...], settles: int = 0) -> Beat:
    """The beat that names the better play: a line up to its point, or with none, a redeal."""
    if not line:
        return Beat("Better: redeal now.", is_answer=True)
    *lead, point = shown = line[: settles + 1]
    text = f"Better: start with {point.label}."
    if len(lead) > 2:
        text = f"Better: start with {lead[0].label}, the first step towards {point.label}."
    elif lead:
        text = f"Better: {point.label}, after {' and '.join(move.label for move in lead)}."
    claims, steps = (Sound(position, shown),), steps_of(position, line)
    return Beat(text, claims, shapes=(better(line[0]),), moves=line, is_answer=True, steps=steps)
