"""A game's figures in words and points, saying no more than the number of games allows."""

from __future__ import annotations

import math
from collections import Counter
from datetime import date
from itertools import accumulate
from statistics import fmean

from ...analysis.estimate import Z_95
from ...coach.wording import counted
from ...model.rules import VARIANTS
from ...training.history.entries import Reviewed, day_in
from ...training.history.ledger import Counted, GameResult, Ledger
from ...training.history.stats import Stats, reviews_of, stats_of
from ...training.history.themes import TOPICS, drill_for, topic_name
from ..lesson_links import lesson_link
from ..protocol.trainer import Fault, Figures, Past, Trend

ENOUGH_GAMES = 20
_MOST_POINTS = 30
_RESULTS: dict[GameResult, str] = {
    "clean": "Won unaided",
    "helped": "Won with help",
    "retried": "Won at a second try",
    "lost": "Lost",
    "abandoned": "Abandoned",
}


def figures(ledger: Ledger, games: list[Counted], variant: str, today: date) -> Figures:
    stats, reviews, streak = (
        stats_of(ledger, games),
        reviews_of(ledger, games),
        ledger.streak(today),
    )
    counts = Counter(game.result for game in games)
    streaks = f"Streak: {counted(streak.current, 'day')}. Longest: {streak.best}."
    has_redeals = variant not in VARIANTS or VARIANTS[variant].redeals > 0
    finished = reviews_of(ledger, [game for game in games if game.result != "abandoned"])
    return {
        "played": stats.played,
        "won": stats.won,
        "expected": stats.expected,
        "expectedText": f"{stats.expected:.1f}{'+' * bool(stats.unsettled)}",
        "verdict": _verdict(stats, reviews),
        "shares": [
            {"kind": kind, "title": title, "count": counts[kind]}
            for kind, title in _RESULTS.items()
        ],
        "trends": [_chance_lost(finished), *[_luck(reviews)] * has_redeals],
        "faults": _faults(stats, variant),
        "streaks": streaks if streak.best else "",
    }


def result_text(game: Counted) -> str:
    score = f" with {game.last.score} home" * (game.result == "lost")
    return _RESULTS[game.result] + score


def past(ledger: Ledger, game: Counted, today: date) -> Past:
    day, deal = day_in(game.first.at), game.first.deal
    review = ledger.reviews.get(game.first.record)
    parts = [
        f"{day.day} {day:%b}" + f" {day.year}" * (day.year != today.year),
        f"deal {deal}" if deal else "a layout",
        counted(len(review.mistakes), "error") if review else "not yet reviewed",
    ]
    title, detail = result_text(game), ", ".join(parts)
    return {"game": game.first.game, "title": title, "detail": detail, "kind": game.result}


def _too_few(count: int) -> str:
    return f"Too few games to tell: {count} of {ENOUGH_GAMES}."


def _verdict(stats: Stats, reviews: list[Reviewed]) -> str:
    floor = (
        f" Best play may win more: the odds of {counted(stats.unsettled, 'deal')} are not known."
    )
    if stats.played < ENOUGH_GAMES:
        return _too_few(stats.played) + floor * bool(stats.unsettled)
    margin = Z_95 * math.sqrt(sum(max(0, it.expected * (1 - it.expected)) for it in reviews))
    behind = stats.expected - stats.clean
    if behind > margin:
        said = f"Unaided, you are about {counted(max(1, round(behind)), 'win')} behind best play."
    elif stats.unsettled:
        said = "Your unaided wins cannot be told from best play's."
    elif behind < -margin:
        said = "Your unaided wins are ahead of what best play expects, so the redeals were kind."
    else:
        said = "Your unaided wins are within luck of best play's."
    return said + floor * bool(stats.unsettled)


def _runs(values: list[float]) -> list[list[float]]:
    size = max(1, math.ceil(len(values) / _MOST_POINTS))
    return [values[start : start + size] for start in range(0, len(values), size)]


def _chance_lost(reviews: list[Reviewed]) -> Trend:
    """A game given up early has lost little, so only finished ones are compared."""
    lost = [100 * review.chance_lost for review in reviews]
    remark = _too_few(len(lost))
    if len(lost) >= ENOUGH_GAMES:
        halves = lost[: len(lost) // 2], lost[len(lost) // 2 :]
        before, after = map(fmean, halves)
        margin = Z_95 * math.hypot(*map(_standard_error, halves))
        way = "Falling" if after < before else "Rising"
        way = way if abs(after - before) > margin else "No clear change"
        remark = f"{way}: {before:.0f} in the earlier half, {after:.0f} in the later."
    remark += " An error of unknown cost counts as 0." * any(it.is_bound for it in reviews)
    points = [round(fmean(run), 1) for run in _runs(lost)]
    return {"title": "Win chance lost a game, in points", "points": points, "remark": remark}


def _standard_error(values: list[float]) -> float:
    mean = fmean(values)
    return math.sqrt(sum((value - mean) ** 2 for value in values) / (len(values) - 1) / len(values))


def _luck(reviews: list[Reviewed]) -> Trend:
    totals = [*accumulate(review.luck for review in reviews)]
    points = [round(run[-1], 2) for run in _runs(totals)] if any(totals) else []
    remark = "No luck at a redeal has been measured."
    if points:
        effect = "given" if points[-1] >= 0 else "cost"
        remark = f"The shuffles have {effect} you about {abs(points[-1]):.1f} wins."
    return {"title": "Luck at redeals, in wins so far", "points": points, "remark": remark}


def _faults(stats: Stats, variant: str) -> list[Fault]:
    counts: Counter[str] = Counter()
    for theme, count in stats.errors.items():
        counts[topic_name(theme)] += count
    return [
        {
            "theme": theme,
            "title": TOPICS[theme].title,
            "count": count,
            "lesson": lesson_link(theme, variant),
            "drill": drill_for(theme, variant),
        }
        for theme, count in counts.most_common()
    ]
