"""A long history on disk: python -m benchmarks.history [GAMES…]"""

from __future__ import annotations

import sys
from datetime import datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

import lucie_widget as lucie
from benchmarks.timing import timed
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.app.host import EventLoop, Host
from lucie_widget.app.session import Session
from lucie_widget.app.starting import start_trainer
from lucie_widget.simulation.strategies import STRATEGIES
from lucie_widget.storage.store import FolderStore
from lucie_widget.training.history import entries, outcomes, reviews
from lucie_widget.training.history.journal import LOG

REAL_GAMES = 25


def played(deal: int) -> lucie.Game:
    game, choose = lucie.Game(deal=deal), STRATEGIES["greedy"](deal)
    while game.status not in ("won", "lost"):
        game.play(choose(game.position))
    return game


def fill(folder: Path, count: int) -> None:
    """Ten games a day: real ones with their reviews, under new names. Each error is tried twice."""
    real = []
    for deal in range(1, REAL_GAMES + 1):
        [one] = outcomes.tries_in(played(deal))
        record = one.ended_at(entries.stamp(datetime.now().astimezone()))
        review = finish(reviews.summing_up(one.name, record, Budget(5)))
        real.append((record.dumps(), outcomes.entry_for(one.name, record), review))
    log: list[entries.Entry] = []
    chance = Random(1)
    for number in range(count):
        text, entry, review = real[number % REAL_GAMES]
        name, time = f"game-{number:016}-{0:012}.lucie", datetime.now().astimezone()
        time -= timedelta(days=30 + (count - number) / 10)
        (folder / name).write_text(text, encoding="utf-8")
        mistakes = tuple(it._replace(card=f"{it.card}{number}") for it in review.mistakes)
        log.append(entry._replace(at=entries.stamp(time), record=name, game=str(number)))
        log.append(review._replace(record=name, mistakes=mistakes))
        for mistake in mistakes:
            for days in (chance.randint(0, 3), chance.randint(4, 20)):
                at = entries.stamp(time + timedelta(days))
                log.append(entries.Repeated(at, mistake.card, chance.choice(["clean", "failed"])))
    (folder / LOG).write_bytes(b"".join(map(entries.line_of, log)))


def measure(folder: Path, count: int) -> None:
    shown: dict[str, Any] = {}
    session = Session(Host(shown.update, print, EventLoop(), FolderStore(folder)), [])

    def turn_to(tab: str) -> None:
        session.receive(
            {"type": "tab", "tab": tab, "revision": 0, "screen": shown["view"]["screen"]}
        )

    began = process_time()
    start, _ = timed(start_trainer, session)
    progress, _ = timed(turn_to, "progress")
    work = (process_time() - began) * 1e3
    assert shown["view"]["figures"]["played"] == count
    size = (folder / LOG).stat().st_size / 1e6
    print(f"{count} games, a log of {size:.1f} MB")
    print(f"  a new Trainer, then Progress: {start + progress:.0f} ms ({work:.0f} of CPU)")


def main(counts: list[int]) -> None:
    with TemporaryDirectory() as home:
        adding: dict[Path, list[float]] = {}
        for count in counts:
            adding[folder := Path(home, str(count))] = []
            folder.mkdir()
            fill(folder, count)
            measure(folder, count)
        for game in map(played, range(101, 161)):  # in turn, so that all meet the same disk
            for folder, times in adding.items():
                times.append(timed(lucie.History(folder).add, game)[0])
        for folder, times in adding.items():
            print(f"adding a game to {folder.name}, with its review: median {median(times):.1f} ms")


if __name__ == "__main__":
    main([*map(int, sys.argv[1:])] or [1_000, 10_000])
