"""Find a deal that can be won without a redeal."""

from __future__ import annotations

from ..model import deals
from ..model.rules import Rules
from .solution import Score
from .solve import reaching
from .work import Budget, Work

# In the hard games many quick tries find a win sooner than one long search does.
_SLICES_A_DEAL = 250


def finding_winnable(rules: Rules, budget: Budget, start: int | None = None) -> Work[int | None]:
    """The number of a deal proved winnable, trying upward from `start` or a random number."""
    number = deals.random_number() if start is None else deals.deal_number(start)
    while not budget.spent:
        share = Budget.of_slices(_SLICES_A_DEAL)
        reach = yield from reaching(deals.opening(rules, number), Score(len(rules.deck)), share)
        if reach.possible:
            return number
        number = number % deals.LAST_DEAL + 1
        yield
    return None
