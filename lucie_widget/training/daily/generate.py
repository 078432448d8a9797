"""Print deals.tsv: `python -m lucie_widget.training.daily.generate`.

The published table must never change. Another solver may settle other deals in time, so this shows
how it was made, and makes the row of a new game.
"""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import count, islice, pairwise

from ...analysis.solution import Score
from ...analysis.solve import reaching
from ...analysis.work import Budget, finish
from ...model.cards import DECK
from ...model.deals import opening
from ...model.rules import VARIANTS, Rules

_DAYS = 1461  # four years
_BEFORE_THE_FIRST = 1_000_000  # a random deal is never one of these
_SLICES_A_DEAL = 30


def winnable(rules: Rules) -> Iterator[int]:
    """Deals whose winning line has been found, and played out by the rules."""
    for number in count(_BEFORE_THE_FIRST + 1):
        position, budget = opening(rules, number), Budget.of_slices(_SLICES_A_DEAL)
        for move in finish(reaching(position, Score(len(DECK)), budget)).moves:
            position = position.after(move)
        if not position.cards:
            yield number


if __name__ == "__main__":
    for name in sys.argv[1:] or VARIANTS:
        numbers = pairwise([0, *islice(winnable(VARIANTS[name]), _DAYS)])
        print(
            name, " ".join(str(later - earlier) for earlier, later in numbers), sep="\t", flush=True
        )
