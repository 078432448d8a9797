"""Print deals.tsv: `python -m lucie_widget.training.daily.generate`.

The published table must never change. Another solver may settle other deals in time, so this shows
how it was made, and makes the row of a new game.
"""

from __future__ import annotations

import sys
from itertools import islice, pairwise

from ...model.rules import VARIANTS
from .days import winnable

_DAYS = 1461  # four years


if __name__ == "__main__":
    for name in sys.argv[1:] or VARIANTS:
        numbers = pairwise([0, *islice(winnable(VARIANTS[name]), _DAYS)])
        print(
            name, " ".join(str(later - earlier) for earlier, later in numbers), sep="\t", flush=True
        )
