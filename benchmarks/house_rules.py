"""How many deals of each preset are decided in 2 s, and how many have their best score proved."""

import statistics
import sys
import time

from lucie_widget import Game, solve
from lucie_widget.app.board.own_rules import PRESETS

FIRST, COUNT = (int(word) for word in sys.argv[1:] or (700_001, 200))

print("| rules | decided | winnable | best score proved | median |\n|---|---|---|---|---|")
for rules in PRESETS:
    solutions, times = [], []
    for deal in range(FIRST, FIRST + COUNT):
        start = time.perf_counter()
        solutions.append(solve(Game(rules, deal), seconds=2))
        times.append(time.perf_counter() - start)
    decided = sum(it.winnable is not None for it in solutions)
    won, proved = sum(bool(it.winnable) for it in solutions), sum(it.optimal for it in solutions)
    median = f"{statistics.median(times) * 1000:.0f} ms"
    print(f"| {rules.title} | {decided} | {won} | {proved} | {median} |", flush=True)
