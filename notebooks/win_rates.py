"""Play the long runs behind lesson 5, on all cores, and write data/win-rates.csv.

python win_rates.py
"""

from __future__ import annotations

import csv
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

import lucie_widget as lucie

FREE = replace(lucie.VARIANTS["la-belle-lucie"], name="free-redeals", early_redeal="free")
# Deals for the searching strategy, and for the rules of thumb. The hard games get fewer.
DEALS = {
    "la-belle-lucie": (20_000, 5_000),
    "free-redeals": (20_000, 0),
    "trefoil": (20_000, 5_000),
    "the-fan": (5_000, 5_000),
    "three-shuffles-and-a-draw": (2_000, 2_000),
    "shamrocks": (300, 300),
    "super-flower-garden": (300, 300),
}


def main() -> None:
    rows = []
    with ProcessPoolExecutor() as pool:
        for name, (searched, guessed) in DEALS.items():
            for strategy, games in {
                "greedy": guessed,
                "careful": guessed,
                "best": searched,
            }.items():
                if games:
                    rules = lucie.VARIANTS.get(name, FREE)
                    rate = lucie.simulate(rules, strategy, range(1, games + 1), pool).win_rate
                    figures = (f"{figure:.4f}" for figure in (rate.value, rate.low, rate.high))
                    rows.append([name, strategy, games, *figures])
                    print(name, strategy, rate, flush=True)
    path = Path(__file__).parent / "data" / "win-rates.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        heading = ["variant", "strategy", "games", "win_rate", "low", "high"]
        csv.writer(file, lineterminator="\n").writerows([heading, *rows])


if __name__ == "__main__":
    main()
