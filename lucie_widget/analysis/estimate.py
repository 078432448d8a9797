"""A chance, with how well it is known."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Literal

Z_95 = 1.96


@dataclass(frozen=True, repr=False)
class Estimate:
    """A chance and its 95% interval. `value` is None when `kind` is "unknown"."""

    value: float | None
    low: float
    high: float
    kind: Literal["exact", "estimate", "lower-bound", "unknown"]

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


def proportion(wins: int, games: int) -> Estimate:
    """A win rate with Wilson's interval, which holds for few games and rare wins too."""
    if not games:
        return UNKNOWN
    rate, weight = wins / games, Z_95**2 / games
    centre = (rate + weight / 2) / (1 + weight)
    margin = math.sqrt(weight * rate * (1 - rate) + weight**2 / 4) / (1 + weight)
    low, high = max(0.0, min(rate, centre - margin)), min(1.0, max(rate, centre + margin))
    return Estimate(rate, low, high, "estimate")
