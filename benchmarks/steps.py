"""Whether an explanation's steps can be followed from their words alone, and causes are found.

python -m benchmarks.steps [GAME ...] [--deals 200] [--first 300001] [--seconds 5]
"""

from __future__ import annotations

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median

from lucie_widget import VARIANTS, Card, Game, Move, Position, explain
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.coach.analyst import Analyst
from lucie_widget.coach.beats import Explanation
from lucie_widget.coach.grades import is_fault
from lucie_widget.coach.verdicts.judge import judging
from lucie_widget.heuristics.player import taught
from lucie_widget.heuristics.thumb import Follower
from lucie_widget.model.cards import parse_card
from lucie_widget.model.moves import EMPTY, HOME, Target
from lucie_widget.simulation.runner import play_out

_CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
_MOVE = re.compile(rf"({_CARD}) (?:on ({_CARD})|(home|to an empty fan))( by the merci)?")
_SENDING = re.compile(r"[Ss]end [^.]*")
_PROMISE = re.compile(
    r"This deal can be won|with (\d+) home|making (\d+)|sends (\d+) cards? home\.|between (\d+) and"
)
_CAUSES = {"knot", "no-king", "no-room", "no-empty-fan"}
_SLICES_A_VERDICT = 20


def read(position: Position, text: str) -> Iterator[Move]:
    """The moves that a step's words ask for, by someone who sees nothing else."""
    for card, target, where, merci in _MOVE.findall(_SENDING.sub("", text)):
        place: Target = parse_card(target) if target else HOME if where == "home" else EMPTY
        yield (move := Move(parse_card(card), place, bool(merci)))
        position = position.after(move)
    for order in _SENDING.findall(text):
        named = [*map(parse_card, re.findall(_CARD, order))]
        limits = {card.suit: card.rank for card in named or sorted(position.cards)}
        while wanted := [
            Card(position.height(suit) + 1, suit)
            for suit, rank in limits.items()
            if position.height(suit) < rank
        ]:
            move = next(
                it for it in position.legal_moves() if it in [Move(c, HOME) for c in wanted]
            )
            yield move
            position = position.after(move)


def shortcomings(position: Position, told: Explanation) -> list[str]:
    """What goes wrong for a reader who plays what the steps say."""
    promise = _PROMISE.search(str(told))
    deck = len(position.rules.deck)
    score = int(max(promise.groups(""), key=len) or deck) if promise else position.score
    found, analyst, moves = [], Analyst(), []
    for step in told.steps:
        found += [f"too long: {step.text}"] * (step.words > 35)
        for move in read(position, step.text):
            budget = Budget.of_slices(_SLICES_A_VERDICT)
            if is_fault(finish(judging(position, move, budget, analyst))):
                found.append(f"faulted: {move}")
            position = position.after(move)
            moves.append(move)
    builds = [[move for move in line if move.target != HOME] for line in (moves, told.moves)]
    found += ["other builds than the line's"] * (builds[0] != builds[1])
    found += [
        f"{one} is undone by {then}" for one, then in pairwise(moves) if one.card == then.card
    ]
    return found + [f"reached {position.score}, not {score}"] * (position.score != score)


def candidates(variant: str, deals: range) -> list[int]:
    """How many the course's player weighs at each choice."""
    course, weighed = taught(VARIANTS[variant]), []
    for number in deals:
        player = course.player(course.RULES)
        assert isinstance(player, Follower)
        play_out(VARIANTS[variant], player, number)
        weighed += player.weighed
    return sorted(weighed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(VARIANTS))
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=300_001)
    parser.add_argument("--seconds", type=float, default=5, help="for each explanation")
    options = parser.parse_args()
    deals = range(options.first, options.first + options.deals)
    for variant in options.games:
        themes, followed, words = Counter[str](), 0, 0
        for number in deals:
            told = explain(position := Game(variant, number).position, options.seconds)
            themes[told.beats[0].theme] += 1
            words = max([words, *(step.words for step in told.steps)])
            if found := shortcomings(position, told):
                print(variant, number, *found, sep="; ", flush=True)
            followed += not found
        caused, weighed = sum(map(themes.__getitem__, _CAUSES)), candidates(variant, deals)
        print(
            f"{variant}: followed {followed} of {len(deals)}; most words in a step {words}; "
            f"causes {caused} of {caused + themes['no-knot']} lost; undecided {themes['']}; "
            f"candidates: median {median(weighed)}, nine in ten {weighed[len(weighed) * 9 // 10]}",
            flush=True,
        )


if __name__ == "__main__":
    main()
