"""Whatever befalls a write, the history opens and holds every finished game."""

import errno
import subprocess
import sys
from pathlib import Path

import pytest

from lucie_widget import History
from lucie_widget.storage.store import FolderStore, MemoryStore
from lucie_widget.training.history.journal import LOG
from tests.history.learner import CYCLE, LOCK, LOSSES, WINS, Learner, lost, won

ADDING = """
import sys
from lucie_widget import History
from tests.history.learner import lost
history = History(sys.argv[1])
for deal in range(int(sys.argv[2]), int(sys.argv[3])):
    history.add(lost(deal=deal))
    print(deal, flush=True)
"""


def adding(folder, first, end):
    command = [sys.executable, "-c", ADDING, folder, str(first), str(end)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2])


class Filling(MemoryStore):
    """Takes `room` more writes. An append that fails leaves half of its data."""

    room = float("inf")

    def _spend(self):
        self.room -= 1
        if self.room < 0:
            raise OSError(errno.ENOSPC, "No space left on device")

    def write(self, name, data, expected):
        if data is not None:
            self._spend()
        return super().write(name, data, expected)

    def append(self, name, data):
        super().append(name, data[: len(data) // 2])
        self._spend()
        super().append(name, data[len(data) // 2 :])


def test_a_killed_writer_loses_no_game_that_it_had_added(tmp_path):
    with adding(tmp_path, 1, 10_000) as writer:
        added = [int(writer.stdout.readline()) for _ in range(12)]
        writer.kill()
        added += map(int, writer.stdout.read().split())
    assert {game.deal for game in History(tmp_path).games} >= set(added)


def test_two_kernels_on_one_folder_keep_each_game_once(tmp_path):
    for writer in [adding(tmp_path, 1, 31), adding(tmp_path, 21, 51)]:
        writer.communicate()
    history = History(tmp_path)
    assert sorted(game.deal for game in history.games) == [*range(1, 51)]
    assert history.stats().errors == {"lock": 50}


def test_a_log_torn_anywhere_loses_no_game(tmp_path):
    history = History(tmp_path)
    history.add(won())
    history.add(lost(CYCLE))
    log = (tmp_path / LOG).read_bytes()
    for end in range(0, len(log), 37):
        (tmp_path / LOG).write_bytes(log[:end] + b"\0\xff" * (end % 2))
        assert History(tmp_path).stats().played == history.stats().played == 2
    (tmp_path / LOG).write_bytes(log[:-50])
    history.add(lost(deal=2))
    Learner(store=FolderStore(tmp_path))  # which reviews again what was lost
    assert History(tmp_path).stats().errors == {"lock": 1, "cycle": 1}


@pytest.mark.parametrize("room", range(5))
@pytest.mark.parametrize("is_killed", [False, True])
def test_a_full_disk_is_told_and_made_good(room, is_killed):
    store = Filling()
    page = Learner(store=store)
    page.deal(CYCLE, LOSSES[CYCLE])
    *moves, last = LOSSES[LOCK].split()
    page.deal(LOCK, " ".join(moves))
    store.room = room
    page.play(last)
    assert ("no space left" in page["alarm"]) == (room < 4)
    store.room = float("inf")
    if is_killed:
        page = Learner(store=store)
        if not room:  # nothing of the last move could be written, so the game waits for it
            page.play(last)
    assert page.tab("progress")["alarm"] == ""
    assert (page.results, len(page.ledger.mistakes())) == (["lost", "lost"], 2)


def test_two_trainers_on_one_folder_see_each_others_games():
    store = MemoryStore()
    one, other = Learner(store=store), Learner(store=store)
    one.deal(LOCK, "TS-JS")
    other.deal(CYCLE, LOSSES[CYCLE])
    one.play(*WINS[LOCK].split()[1:])
    for page in (one, other, Learner(store=store)):
        figures = page.tab("progress")["figures"]
        assert (figures["played"], figures["won"]) == (2, 1)


def test_a_damaged_game_in_hand_is_set_aside():
    store = MemoryStore()
    store.append("in-hand.lucie", b"[Deal \x00")
    page = Learner(store=store)
    assert "could not be read" in page["notice"]
    assert store.read("in-hand-1.lucie") == b"[Deal \x00"
