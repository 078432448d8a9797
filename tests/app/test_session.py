import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pytest

from lucie_widget import Game, LucieError, loads
from lucie_widget.app import starting
from lucie_widget.app.screens import play
from lucie_widget.app.starting import start_board, start_puzzle
from lucie_widget.storage.store import MemoryStore
from lucie_widget.training.exercises import goals
from tests.app.page import Clock, Page
from tests.coach.examples import LOCK
from tests.generate import at


def test_a_game_a_review_and_a_puzzle_need_no_jupyter():
    command = [sys.executable, "-S", "-E", "-m", "tests.app.without_jupyter"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout.splitlines() == ["blunder", "replay 1", "won game game-1", "yes"], (
        done.stderr
    )


class CountingStore(MemoryStore):
    writes = 0

    def write(self, *arguments):
        self.writes += 1
        return super().write(*arguments)


@pytest.fixture
def saving():
    clock = Clock()
    page = Page(start_board, "la-belle-lucie", 1, autosave="f", store=CountingStore(), clock=clock)
    page.store.writes = 0
    yield page, clock
    page.session.close()


def saved_moves(page):
    return len(loads(page.store.read("f")).moves)


def test_clicks_are_answered_first_and_share_one_write(saving):
    page, clock = saving
    page.play("7D-8D", "AH-F", "6D-7D")
    assert (page["step"]["depth"], page.store.writes) == (3, 0)
    clock.run()
    assert (saved_moves(page), page.store.writes) == (3, 1)


def test_a_move_from_python_is_saved_when_the_call_returns(saving):
    page, _ = saving
    page.game.play("7D-8D")
    assert saved_moves(page) == 1


def test_closing_saves(saving):
    page, _ = saving
    page.play("7D-8D")
    page.session.close()
    assert saved_moves(page) == 1


def test_the_end_of_a_script_saves(tmp_path):
    script = f"""if True:
        from lucie_widget.app.starting import start_board
        from lucie_widget.storage.store import FolderStore
        from tests.app.page import Clock, Page
        store = FolderStore({str(tmp_path)!r})
        page = Page(start_board, "la-belle-lucie", 1, autosave="f", store=store, clock=Clock())
        page.play("7D-8D")
    """
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)
    assert len(loads((tmp_path / "f").read_bytes()).moves) == 1


def broken(*_):
    yield
    raise ZeroDivisionError("a bug")


def test_a_job_that_raises_says_so_and_stops_waiting(monkeypatch, caplog):
    monkeypatch.setattr(play, "reviewing", broken)
    page = Page(start_board, LOCK, clock=(clock := Clock()))
    page.send("review")
    assert page["working"] == "Reviewing the game…"
    clock.run()
    assert (page["working"], page["mode"]) == ("", "play")
    assert "ZeroDivisionError('a bug')" in page["notice"]
    assert caplog.records[0].exc_info
    caplog.clear()


def test_a_puzzle_whose_answer_fails_can_still_be_played(monkeypatch, caplog):
    page = Page(start_puzzle, LOCK, "win")
    monkeypatch.setattr(goals.Reaching, "answering", broken)
    assert "a bug" in page.send("move", move="TS-JS")
    assert page["reply"] == "That move could not be checked. Play on."
    assert page["moves"]
    caplog.clear()


@pytest.mark.parametrize(
    ("layout", "outcome", "reply"),
    [("JC QC / KC", "", ""), ("QC KC", "refused", "The goal is impossible")],
)
def test_a_slow_proof_goes_on_in_slices_and_still_refuses(monkeypatch, layout, outcome, reply):
    monkeypatch.setattr(starting, "_SECONDS_BEFORE_THE_PUZZLE_SHOWS", 0)
    preparing = goals.Reaching.preparing

    def slowly(*arguments):
        time.sleep(0.01)
        yield
        yield from preparing(*arguments)

    monkeypatch.setattr(goals.Reaching, "preparing", slowly)
    page = Page(start_puzzle, at(layout), "win", clock=(clock := Clock()))
    assert (page["outcome"], page["moves"]) == ("thinking", [])
    assert page["working"].startswith("Checking")
    clock.run()
    assert (page["outcome"], page["working"], bool(page["moves"])) == (outcome, "", not outcome)
    assert page["reply"].startswith(reply)


def test_a_quick_proof_refuses_at_once_on_an_event_loop_too():
    with pytest.raises(LucieError, match="impossible"):
        Page(start_puzzle, at("QC KC"), "win", clock=Clock())


def test_clicks_on_another_thread_do_not_corrupt_the_game():
    game = Game("super-flower-garden", 9)
    page = Page(start_board, game, clock=Clock())

    def click():
        for _ in range(300):
            page.send("move", move="QS-JS")
            page.send("move", move="QS-KS")
            page.send("delete")

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        (thread := threading.Thread(target=click)).start()
        while thread.is_alive():
            for change in (lambda: game.play("QS-JS"), game.promote, game.undo, game.delete):
                with suppress(LucieError):
                    change()
    finally:
        thread.join()
        sys.setswitchinterval(interval)
    assert game.node.line()[0] is game.root
    for node in game.root.walk():
        assert all(child.position == node.position.after(child.move) for child in node.children)
