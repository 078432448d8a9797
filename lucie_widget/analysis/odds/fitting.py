"""Smooth a thinly sampled table: each row borrows from the rows with about as many cards."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import NamedTuple

from ...model.cards import DECK, KING
from .tables import FAN_SIZE, Heights, TabledChance

_WINDOW = 6  # rows with up to this many cards more or fewer are fitted together
_FEWEST_FITTED = 11  # rows with fewer cards are unlike their neighbours, and cheap to sample
_LEAST_MISFIT = 0.003


class Sample(NamedTuple):
    """The `mean` and `variance` of what `shuffles` gave; the variance is 0 if they were all.

    `inherited` is the error of the entries that were looked up for it.
    """

    mean: float
    variance: float
    shuffles: int
    inherited: float = 0.0

    @property
    def error(self) -> float:
        return math.sqrt(self.variance / self.shuffles)


def cards_left(heights: Heights) -> int:
    return len(DECK) - sum(heights)


def fitted(samples: Mapping[Heights, Sample]) -> dict[Heights, TabledChance]:
    """Each row's mean, drawn toward a regression as far as that is the better known.

    The error counts the sampling, the regression's own error and its measured misfit.
    """
    import numpy as np  # only the generator needs it

    entries = {
        heights: TabledChance(sample.mean, sample.error) for heights, sample in samples.items()
    }
    rows = [heights for heights in samples if cards_left(heights) >= _FEWEST_FITTED]
    sizes = np.array([cards_left(heights) for heights in rows])
    means, variances, shuffles, _ = np.array([samples[heights] for heights in rows]).T
    noise = np.empty(len(rows))
    for size in set(sizes):  # pooled, or a row that was lucky would also be trusted more
        alike = sizes == size
        noise[alike] = np.average(variances[alike], weights=shuffles[alike]) / shuffles[alike]
    for size in sorted(set(sizes)):
        near = np.flatnonzero(abs(sizes - size) <= _WINDOW)
        terms = np.array([_terms(rows[index], size) for index in near])
        misfit = _LEAST_MISFIT**2
        for _ in range(5):
            weights = 1 / (noise[near] + misfit)
            covariance = np.linalg.pinv(terms.T * weights @ terms, 1e-10, hermitian=True)
            model = terms @ covariance @ terms.T @ (weights * means[near])
            doubt = (terms @ covariance * terms).sum(axis=1)
            excess = (means[near] - model) ** 2 - noise[near] + doubt
            misfit = max(_LEAST_MISFIT**2, np.average(excess, weights=weights**2))
        for at in np.flatnonzero(sizes[near] == size):
            index = near[at]
            trust = noise[index] * weights[at]
            chance = trust * model[at] + (1 - trust) * means[index]
            error = math.sqrt(trust * misfit + trust**2 * doubt[at])
            entries[rows[index]] = TabledChance(min(1.0, max(0.0, float(chance))), error)
    return entries


def _terms(heights: Heights, size: int) -> list[float]:
    """The size of the last fan and the length of each suit, each with a slope in the cards left."""
    cards = cards_left(heights)
    offset = (cards - size) / _WINDOW
    last_fan = [float(cards % FAN_SIZE == rest) for rest in range(FAN_SIZE)]
    suits = [float(heights.count(height)) for height in range(KING + 1)]
    nearly_done = sum(height >= KING - 1 for height in heights)
    slopes = [term * offset for term in last_fan + suits]
    return [*last_fan, *suits, *slopes, *(term * offset**2 for term in last_fan), nearly_done**2]
