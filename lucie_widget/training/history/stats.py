"""A learner's figures in one game."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from .entries import Reviewed
from .ledger import Counted, Ledger


@dataclass(frozen=True)
class Stats:
    """`won` is `clean + helped + retried`. `expected` is the wins that best play would expect from
    the same deals, with nothing for the `unsettled` share of them that no search could price.
    """

    played: int
    won: int
    expected: float
    errors: dict[str, int]
    clean: int
    helped: int
    retried: int
    abandoned: int
    unsettled: int


def reviews_of(ledger: Ledger, games: list[Counted]) -> list[Reviewed]:
    return [ledger.reviews[name] for game in games if (name := game.first.record) in ledger.reviews]


def stats_of(ledger: Ledger, games: list[Counted]) -> Stats:
    reviews, results = reviews_of(ledger, games), Counter(game.result for game in games)
    errors = Counter(mistake.theme for review in reviews for mistake in review.mistakes)
    return Stats(
        played=len(games),
        won=results["clean"] + results["helped"] + results["retried"],
        expected=round(float(sum(review.expected for review in reviews)), 4),
        errors=Counter(dict(sorted(errors.items(), key=lambda pair: (-pair[1], pair[0])))),
        clean=results["clean"],
        helped=results["helped"],
        retried=results["retried"],
        abandoned=results["abandoned"],
        unsettled=len(games) - sum(not review.is_bound for review in reviews),
    )
