"""Time reading and writing records, and refusing input past the limits.

python -m benchmarks.records
"""

from __future__ import annotations

import random
import time
from collections.abc import Callable
from functools import partial

from lucie_widget import Game, ParseError, Rules
from lucie_widget.formats.record.records import dumps, loads
from lucie_widget.formats.text.limits import MAX_BYTES, MAX_DEPTH, MAX_MOVES

HEAD = '[Variant "shamrocks"] [Layout "TC QC JC / KD QD / KC"]\n'
TOO_LONG = "JC-QD JC-QC " * (MAX_MOVES // 2 + 1)
PAST_THE_LIMITS = {
    "over 5 MB": HEAD + " " * MAX_BYTES,
    "too many moves": HEAD + TOO_LONG,
    "too many moves, all with comments": HEAD + TOO_LONG.replace(" ", " {A “quoted” remark. ♠} "),
    "too many moves, after 2 million comments": HEAD + "{}" * 2_000_000 + TOO_LONG,
    "too many moves, after 2 million glyphs": HEAD + "! " * 2_000_000 + TOO_LONG,
    "variations too deep": HEAD + "JC-QD (" * (MAX_DEPTH + 1),
    "a layout of 1.6 million cards": "KS " * 1_600_000,
    "a layout of 1.6 million lines": "KS\n" * 1_600_000,
    "a layout of 2.4 million fans": "-/" * 2_400_000 + "KS",
}


def annotated_game(moves: int) -> Game:
    """A full table whose builds never run out. Each move has a note; one in ten is a variation."""
    chooser = random.Random(1)
    game = Game(Rules(build_suit="any", build_rank="any", fan_limit=4), deal=1)
    played = 0
    while played < moves:
        stays = {fan[0] for fan in game.position.fans}  # so that no fan is ever emptied
        builds = [m for m in game.position.legal_moves() if m.target != "F" and m.card not in stays]
        main, *others = chooser.sample(builds, 2 if played % 10 == 8 else 1)
        for move in (main, *others):
            game.play(move)
            comment = f"{move.card.label} makes room, but look at what it buries."
            game.annotate(comment, glyph="!?", arrows=[move], marks=[move.card], hint="Look left.")
            game.undo()
            played += 1
        game.play(main)
    return game


def cpu_seconds(action: Callable[[], object], repeats: int = 3) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        action()
        times.append(time.process_time() - start)
    return min(times)


def refuse(text: str) -> None:
    try:
        loads(text)
    except ParseError:
        return
    raise SystemExit("input past the limits was accepted")


def main() -> None:
    print(f"{'moves':>8} {'kB':>8} {'read ms':>9} {'write ms':>9}")
    for moves in (300, 3_000, 30_000):
        game = annotated_game(moves)
        record = dumps(game)
        read, write = cpu_seconds(partial(loads, record)), cpu_seconds(partial(dumps, game))
        print(f"{moves:8} {len(record.encode()) / 1e3:8.0f} {read * 1e3:9.1f} {write * 1e3:9.1f}")
    print("\nrefused in ms")
    for name, text in PAST_THE_LIMITS.items():
        print(f"{cpu_seconds(partial(refuse, text), repeats=1) * 1e3:8.0f}  {name}")


if __name__ == "__main__":
    main()
