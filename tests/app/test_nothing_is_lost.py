"""Whatever is typed or played is kept, or the screen says that it is not."""

import errno
import random
from datetime import date

import pytest

import lucie_widget as lucie
from lucie_widget.app.starting import start_board, start_puzzle, start_replay
from lucie_widget.app.study.opening import start_study
from lucie_widget.formats.links import game_link, study_link
from lucie_widget.storage.store import MemoryStore
from tests.app.page import Clock, Page
from tests.history.learner import LOCK, LOSSES, Calendar, Learner, lost
from tests.studies.week import WEEK, do, handed_in, homework
from tests.web.tab import Tab

DEAL = lucie.Game(deal=1).position
ESSAY = f'[Mode "play"] [Layout "{DEAL}"]'


class Flaky(MemoryStore):
    is_full = False

    def write(self, name, data, expected):
        if self.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")
        return super().write(name, data, expected)


def board(**host):
    return Page(start_board, DEAL, autosave="game.lucie", **host)


def play_from_here(**host):
    page = Page(start_board, lost(), autosave="game.lucie", **host)
    page.session.go.replay(lucie.Game(deal=1))
    page.send("play-from", step=0)
    return page


def trainer(**host):
    page = Learner(**host)
    page.tab("play")
    return page


def new_chapter(**host):
    return Page(start_study, [], autosave="week.lucie", **host)


SCREENS = {
    "board": board,
    "play from here": play_from_here,
    "trainer": trainer,
    "new chapter": new_chapter,
    "homework": lambda **host: homework([lucie.loads(ESSAY)], autosave="work.lucie", **host),
    "puzzle": lambda **host: Page(start_puzzle, DEAL, "score 40", autosave="p.lucie", **host),
    "question": lambda **host: Page(start_puzzle, DEAL, "chance within 1", autosave="q", **host),
}


def do_something(page, chance, serial):
    """Returns text that is now owed a place in some file."""
    if page.view.get("form") == "chance":
        page.send("answer", answer=f"{70 + serial}")
        return f"answer {70 + serial}%"
    if page["mode"] == "play" and (chance.random() < 0.5 or not page["moves"]):
        comment = f"{page['step']['comment']} note{serial}x"
        assert page.send("write", step=page["step"]["id"], comment=comment) == ""
        return f"note{serial}x"
    if not page["moves"]:
        page.send("retry")
    page.play(move := chance.choice(page["moves"]))
    return move


@pytest.mark.parametrize("screen", SCREENS)
def test_no_interruption_loses_anything_in_silence(screen):
    for seed in range(5):
        chance, store, clock = random.Random(seed), Flaky(), Clock()
        pages, owed = [SCREENS[screen](store=store, clock=clock)], []
        for serial in range(12):
            clock.run()
            page = chance.choice(pages)
            store.is_full = chance.random() < 0.2
            owed.append(do_something(page, chance, serial))
            clock.run()
            assert page["isKept"]
            if store.is_full:
                assert "Not saved" in page["alarm"]
                store.is_full = False
                page.send("ping")
                clock.run()
            assert page["alarm"] == ""
            if chance.random() < 0.25:  # a reload, with no farewell
                pages[pages.index(page)] = SCREENS[screen](store=store, clock=clock)
            elif chance.random() < 0.15:
                pages.append(SCREENS[screen](store=store, clock=clock))
            clock.run()
            kept = "".join(store.read(name).decode() for name in store.names())
            assert [text for text in owed if text not in kept] == [], seed


def test_what_has_no_file_says_so_once_there_is_something_to_lose():
    replay = Page(start_replay, lucie.Game(deal=1))
    replay.send("play-from", step=0)
    for page in (Page(start_board, DEAL), replay, homework([lucie.loads(ESSAY)])):
        assert page["isKept"]
        page.play("7D-8D")
        assert not page["isKept"]
    assert "until this cell is run again" in replay.send("back")


def test_a_chapter_in_progress_and_the_title_outlast_a_reload_and_a_look_at_another():
    page = new_chapter()
    page.send("rename", title="Week 9")
    page.send("new", deal="1")
    page.play("7D-8D")
    page = new_chapter(store=page.store)
    assert (page["study"]["title"], page["step"]["label"]) == ("Week 9", "7♦ on 8♦")
    page.send("add-chapter", mode="replay")
    page.play("AH-F")
    page.send("chapter", chapter=1)
    page.send("compose")
    assert page.game.score == new_chapter(store=page.store).game.score == 1
    page.send("add-chapter", mode="replay")
    assert page.store.names() == ["week.lucie"]


def test_a_study_whose_write_failed_keeps_its_alarm_and_tries_again_by_itself():
    page = new_chapter(store=(store := Flaky()), clock=(clock := Clock()))
    store.is_full = True
    page.send("add-chapter", mode="play")
    page.send("ping")
    assert "Not saved to week.lucie" in page["alarm"]
    store.is_full = False
    clock.run()
    assert (page["alarm"], "week.lucie" in store.names()) == ("", True)


def test_the_games_that_were_left_are_offered_after_a_re_run():
    page = play_from_here()
    page.play("7D-8D")
    assert page.send("back") == "Your moves are kept. Play from here shows them again."
    assert str(play_from_here(store=page.store).game.root.children[0].move) == "7D-8D"
    page = board()
    page.play("7D-8D")
    assert page.send("new", deal="2") == "The game that you left is kept under New game."
    page = board(store=page.store)
    ((number, _),) = page.menus["earlier"]
    page.send("reopen", game=number)
    assert ([*map(str, page.game.moves)], page.store.names()) == (["7D-8D"], ["game.lucie"])


def test_another_tabs_unfinished_game_can_be_taken_up_from_progress():
    one = Tab().go("#deal=la-belle-lucie.1")
    other = Tab(one.files).go("#deal=la-belle-lucie.2")
    one.play("7D-8D")
    other.play(other["moves"][0])
    third = Tab(one.files).go("#progress")
    (past,) = third["games"]
    third.send("revisit", past=past["game"], resume=True)
    assert [step["label"] for step in third.scoresheet["steps"]][1:] == ["7♦ on 8♦"]


def test_hand_in_holds_the_other_windows_work():
    older = homework(autosave="work.lucie")
    do(older, 1)
    newer = homework(autosave="work.lucie", store=older.store)
    do(newer, 2)
    do(newer, 3)
    assert handed_in(older, "Ada").count('[Solved "yes"]') == 3
    assert "3 of 6 done" in older["study"]["said"]


def test_an_export_holds_the_game_in_hand_homework_and_studies():
    page, link = Tab().go("#deal=la-belle-lucie.1"), study_link(lucie.load_all(WEEK))
    page.play("7D-8D")
    page.go(link, chapter=3).send("answer", answer="1")
    page.go("#edit=1").send("add-chapter", mode="play", title="Mine")
    page.go(game_link(lucie.Game(deal=3))).go("#progress").send("export")
    page.settle()

    other = Tab().go(link, chapter=2)
    other.send("answer", answer="KC QC")
    other.go("#edit=1").send("add-chapter", mode="play", title="Theirs")
    for _ in range(2):
        other.go("#progress").send("merge", text=page.delivery["text"])
        other.settle()
    assert (other["figures"]["played"], other.go("#play")["step"]["label"]) == (0, "7♦ on 8♦")
    assert other.go(link)["study"]["done"] == 2
    assert [other.go(f"#edit={n}")["study"]["chapters"][0][0] for n in (1, 2)] == ["Theirs", "Mine"]


def test_an_export_of_format_2_opens(tmp_path):
    lucie.History(tmp_path).merge(WEEK.parents[2] / "history" / "data" / "export-format-2.jsonl")
    assert len(lucie.History(tmp_path).games) == 1
    assert [*map(str, lucie.load(tmp_path / "in-hand.lucie").moves)] == ["7D-8D"]


def test_what_a_wrong_clock_dated_in_the_future_is_due_today(tmp_path):
    calendar = Calendar(day=2000)
    page = Learner(calendar)
    page.deal(LOCK, LOSSES[LOCK])
    calendar.set(1)
    assert page.item("mistakes")["action"] == "Solve"
    calendar.set(2000)
    page.send("begin", errand="mistakes")
    page.solve()
    calendar.set(1)
    assert page.item("mistakes")["action"] == "Solve"
    lucie.History(tmp_path, clock=Calendar(day=2000)).add(lost())
    assert len(lucie.History(tmp_path, clock=calendar).due(date(2027, 1, 1))) == 1
