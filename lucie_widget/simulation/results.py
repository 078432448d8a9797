"""What a simulation found: its games, its win rate, and how it compares with another."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import TypedDict

from ..analysis.estimate import Z_95, Estimate
from ..analysis.work import Budget
from ..formats.pictures.charts import columns
from ..model.deals import deal_number
from ..model.errors import LucieError, quoted
from ..model.game import Game
from ..model.moves import REDEAL
from ..model.position import Position, Status
from ..model.rules import Rules
from .costliest import costliest


class Row(TypedDict):
    deal: int
    won: bool
    score: int
    moves: int
    redeals: int


Summary = tuple[Row, str]  # and its moves, split by spaces


def start_game(start: Rules | Position, number: int) -> Game:
    return Game(start, number) if isinstance(start, Rules) else Game.from_position(start, number)


def summary(game: Game) -> Summary:
    row = Row(
        deal=game.deal,
        won=game.status == Status.WON,
        score=game.score,
        moves=game.node.depth,
        redeals=game.root.position.redeals_left - game.position.redeals_left,
    )
    return row, " ".join(map(str, game.moves))


@dataclass(frozen=True, repr=False)
class Difference:
    """One win rate less another, with its 95% interval, and the deals that only one side won."""

    value: float
    low: float
    high: float
    gained: tuple[int, ...]
    lost: tuple[int, ...]

    def __repr__(self) -> str:
        points = [f"{100 * share:+.1f}" for share in (self.value, self.low, self.high)]
        verdict = "better" if self.low > 0 else "worse" if self.high < 0 else ""
        return (
            "{} wins in 100 games (95% interval {} to {}): ".format(*points)
            + (
                f"the first is {verdict}."
                if verdict
                else "these deals do not show which is better."
            )
            + f"\nOnly the first won {len(self.gained):,} of the deals, "
            f"and only the second won {len(self.lost):,}."
        )


@dataclass(frozen=True)
class Simulation:
    """`rows` has a dict for each game, in the order of the deals: `pandas.DataFrame(rows)`."""

    win_rate: Estimate
    rows: list[Row] = field(repr=False)
    _start: Rules | Position = field(default=Rules(), repr=False, compare=False)
    _lines: Sequence[tuple[int, str]] = field(default=(), repr=False, compare=False)

    @classmethod
    def of(cls, start: Rules | Position, games: Sequence[Summary]) -> Simulation:
        rows = [row for row, _ in games]
        rate = Estimate.from_counts(sum(row["won"] for row in rows), len(rows))
        return cls(rate, rows, start, [(row["deal"], line) for row, line in games])

    def game(self, deal: int | str) -> Game:
        """The game that was played on a deal, at its end."""
        number = deal_number(deal)
        line = next((line for played, line in self._lines if played == number), None)
        if line is None:
            raise LucieError(f"deal {number} was not played; `rows` lists those that were")
        return self._replayed(number, line)

    def worst(self, count: int = 5, seconds: float = 30) -> list[Game]:
        """The decisions that gave up most win chance, the worst first, of those found in time.

        Each is a game that starts at the decision, with the coach's words and a better line.
        """
        if type(count) is not int or count < 0:
            raise LucieError(f"worst takes a count of decisions, such as 5, not {quoted(count)}")
        return costliest((self._replayed(*game) for game in self._lines), count, Budget(seconds))

    def versus(self, other: Simulation) -> Difference:
        """This win rate less the other's, deal by deal. Both must have played the same deals."""
        if not isinstance(other, Simulation):
            raise LucieError(f"versus takes another result of simulate, not {quoted(other)}")
        if self._start != other._start:
            raise LucieError("these played different games; to compare their rates, use chart")
        mine, theirs = ({row["deal"]: row["won"] for row in it.rows} for it in (self, other))
        if not mine or mine.keys() != theirs.keys():
            odd = min(mine.keys() ^ theirs.keys(), default=None)
            cause = f"only one played deal {odd}" if odd else "neither played any"
            raise LucieError(f"both must have played the same deals, but {cause}")
        gained = tuple(deal for deal in mine if mine[deal] > theirs[deal])
        lost = tuple(deal for deal in mine if mine[deal] < theirs[deal])
        # Agresti and Min's interval: half a game is added to each of the four outcomes.
        net, games = len(gained) - len(lost), len(mine) + 2
        margin = Z_95 * math.sqrt(len(gained) + len(lost) + 1 - net**2 / games) / games
        low, high = max(-1.0, net / games - margin), min(1.0, net / games + margin)
        return Difference(net / len(mine), low, high, gained, lost)

    def _replayed(self, number: int, line: str) -> Game:
        game = start_game(self._start, number)
        for step in line.split():
            if step == REDEAL:
                game.redeal(early=True)
            else:
                game.play(step)
        return game

    def _repr_html_(self) -> str | None:
        """The win rate, over a chart of the scores."""
        if not self.rows:
            return None
        games, rate = len(self.rows), self.win_rate
        rules = self._start if isinstance(self._start, Rules) else self._start.rules
        shares = [
            (label, sum(row["score"] in scores for row in self.rows) / games)
            for label, scores in _bands(len(rules.deck)).items()
        ]
        title = f"Won {sum(row['won'] for row in self.rows):,} of {games:,}: {rate.value:.1%}"
        note = f"The win rate's 95% interval is {rate.low:.1%} to {rate.high:.1%}."
        return columns(title, shares, "Cards home at the end", note)._repr_html_()


def _bands(deck: int) -> dict[str, range]:
    """Five bands of losing scores, and the win."""
    width = deck // 5
    edges = pairwise([*range(0, 5 * width, width), deck])
    return {f"{low}+": range(low, end) for low, end in edges} | {"Won": range(deck, deck + 1)}
