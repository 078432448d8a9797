"""A review's totals, and its answer to "was it me or the cards?"."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ...analysis.solution import Solution
from ...model.moves import REDEAL
from ...model.tree import Node
from ..grades import Verdict, is_fault
from ..wording import counted, percent

_NOTABLE_LUCK = 0.03
Cause = Literal["won", "play", "cards", "both", "open", "unknown"]


@dataclass(frozen=True)
class Totals:
    """`cause` says what decided the game; it is "open" while a win may still come.

    `deciding` is the move that last gave up a sure win, or else the costliest error or the redeal
    that brought the win. `chance_lost` and `cards_lost` add up the errors whose cost is known, and
    `luck` the redeals. `unsettled` counts the moves with no grade.
    """

    cause: Cause = "unknown"
    deciding: Node | None = None
    blunders: int = 0
    mistakes: int = 0
    inaccuracies: int = 0
    unsettled: int = 0
    chance_lost: float = 0.0
    cards_lost: int = 0
    luck: float = 0.0


def totals_of(
    line: list[Node],
    verdicts: Mapping[Node, Verdict],
    solutions: Mapping[Node, Solution],
    luck: float,
) -> Totals:
    faults = {node: verdict for node, verdict in verdicts.items() if is_fault(verdict)}
    grades = [verdict.grade for verdict in verdicts.values()]
    cause, deciding = _decided(line, faults, solutions)
    return Totals(
        cause,
        deciding,
        blunders=grades.count("blunder"),
        mistakes=grades.count("mistake"),
        inaccuracies=grades.count("inaccuracy"),
        unsettled=grades.count("unknown"),
        chance_lost=sum(verdict.chance_lost or 0.0 for verdict in faults.values()),
        cards_lost=sum(verdict.cards_lost or 0 for verdict in faults.values()),
        luck=luck,
    )


def _decided(
    line: list[Node], faults: Mapping[Node, Verdict], solutions: Mapping[Node, Solution]
) -> tuple[Cause, Node | None]:
    deals = [line[0], *(node for node in line if node.move == REDEAL)]
    if not line[-1].position.cards:
        return "won", deals[-1] if deals[1:] else None
    if solutions[line[-1]].winnable:
        return "open", None
    if thrown := [node for node in faults if node.parent and solutions[node.parent].winnable]:
        return "play", thrown[-1]
    costliest = max(faults, key=lambda node: _cost(faults[node]), default=None)
    if line[-1].position.redeals_left:
        return "open", costliest
    if any(solutions[start].winnable is not False for start in deals):
        return "unknown", costliest
    # In the last deal of a lost game an error costs cards, but no chance.
    if early := [node for node in faults if node.parent and node.parent.position.redeals_left]:
        return "both", max(early, key=lambda node: _cost(faults[node]))
    return "cards", None


def _cost(verdict: Verdict) -> tuple[float, int]:
    return verdict.chance_lost or 0.0, verdict.cards_lost or 0


def summary(
    totals: Totals, line: list[Node], solutions: Mapping[Node, Solution], taken_back: int
) -> str:
    counts = (
        (totals.blunders, "blunder", "blunders"),
        (totals.mistakes, "mistake", "mistakes"),
        (totals.inaccuracies, "inaccuracy", "inaccuracies"),
    )
    faults = [f"{count} {one if count == 1 else many}" for count, one, many in counts if count]
    faults += [f"{counted(taken_back, 'error')} taken back"] * bool(taken_back)
    parts = [_answer(totals, line, solutions), f"Review: {', '.join(faults) or 'no errors found'}."]
    faulted = [node for node in line if node.note.finding and node.note.finding.grade]
    falls = [(it.parent.note.chance, it.note.chance, it.depth) for it in faulted if it.parent]
    known = [(was - now, was, now, move) for was, now, move in falls if was and now is not None]
    if totals.chance_lost and known:
        _, was, now, move = max(known)
        parts.append(
            f"Your win chance fell most at move {move}, from {percent(was)} to {percent(now)}."
        )
    elif totals.cards_lost:
        parts.append(f"Errors cost {counted(totals.cards_lost)}.")
    if abs(totals.luck) >= _NOTABLE_LUCK:
        parts.append("The redeals were lucky." if totals.luck > 0 else "The redeals were unlucky.")
    if totals.unsettled:
        parts.append(f"The search could not settle {totals.unsettled} of the moves.")
    return " ".join(parts)


def _answer(totals: Totals, line: list[Node], solutions: Mapping[Node, Solution]) -> str:
    end, node = line[-1], totals.deciding
    move = node and f"move {node.depth}, {'the redeal' if node.move == REDEAL else node.label}"
    deals = 1 + sum(step.move == REDEAL for step in line)
    hopeless = "this deal could never be won" if deals == 1 else "no deal could be won"
    costliest = f" The costliest error was {move}." if move else ""
    match totals.cause:
        case "won" if move:
            return f"You won: {move}, brought a deal that could be won, and you found the way."
        case "won":
            return "You won: the deal could be won from the start, and you found the way."
        case "play":
            so_far = "So far it is" if end.position.redeals_left else "It was"
            return f"{so_far} the play, not the cards: the win was there until {move}."
        case "both":
            return (
                f"It was the cards and the play: {hopeless}, but errors left worse chances at a "
                f"redeal.{costliest}"
            )
        case "cards":
            last = solutions[next((n for n in reversed(line) if n.move == REDEAL), line[0])]
            most = f" The best possible score{' in the last deal' * (deals > 1)} was {last.score}."
            return f"It was the cards: {hopeless}.{most if last.optimal else ''}"
        case "open":
            way = "this deal can be won" if solutions[end].winnable else "a redeal is left"
            return f"Nothing is decided yet: {way}.{costliest}"
    return f"The search could not tell whether it was the play or the cards.{costliest}"
