"""A chance, with how well it is known."""

from __future__ import annotations

import math
from dataclasses import dataclass
from numbers import Integral
from typing import Literal

from ..model.errors import LucieError, quoted

Z_95 = 1.96


@dataclass(frozen=True, repr=False)
class Estimate:
    """A chance and its 95% interval. `value` is None when `kind` is "unknown".

    >>> chance = lucie.Estimate.from_counts(20, 100)
    >>> chance.value, chance.kind
    (0.2, 'estimate')
    """

    value: float | None
    low: float
    high: float
    kind: Literal["exact", "estimate", "lower-bound", "unknown"]

    @classmethod
    def from_counts(cls, wins: int, trials: int) -> Estimate:
        """A rate with Wilson's interval, which holds for few trials and rare wins too.

        >>> lucie.Estimate.from_counts(20, 100)
        20.0% (estimate, 95% interval 13.3% to 28.9%)
        """
        if not all(isinstance(it, Integral) for it in (wins, trials)) or not 0 <= wins <= trials:
            given = f"{quoted(wins)} and {quoted(trials)}"
            raise LucieError(f"from_counts takes a count of wins, then of all trials, not {given}")
        if not trials:
            return UNKNOWN
        rate, weight = int(wins) / int(trials), Z_95**2 / int(trials)
        centre = (rate + weight / 2) / (1 + weight)
        margin = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
        low, high = max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin))
        return cls(rate, low, high, "estimate")

    def as_lower_bound(self) -> Estimate:
        return Estimate(self.value, self.low, 1.0, "lower-bound")

    def __repr__(self) -> str:
        if self.value is None:
            return "unknown"
        if self.kind == "estimate":
            return f"{self.value:.1%} (estimate, 95% interval {self.low:.1%} to {self.high:.1%})"
        if self.kind == "exact":
            return f"{self.value:.1%} (exact)"
        return f"{self.value:.1%} or more (lower bound, 95% interval from {self.low:.1%})"


UNKNOWN = Estimate(None, 0.0, 1.0, "unknown")


def exact(value: float) -> Estimate:
    return Estimate(float(value), float(value), float(value), "exact")


def sampled(value: float, error: float) -> Estimate:
    """A mean and its standard error."""
    margin = Z_95 * error
    return Estimate(value, max(0.0, value - margin), min(1.0, value + margin), "estimate")
