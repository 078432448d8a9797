"""A study on a plain session: as a learner works it, and as a teacher builds it."""

import pytest

from lucie_widget import Board, Game, LucieError, Study, load_all, loads, save_all
from lucie_widget.app.study.opening import start_study
from lucie_widget.formats.record.records import loads_all
from lucie_widget.storage.store import MemoryStore
from tests.app.page import Clock, Page
from tests.studies.week import WEEK, do, handed_in, homework
from tests.widgets.page import Page as WidgetPage


def titles(page):
    return [title for title, *_ in page["study"]["chapters"]]


def progress(page):
    return [state for *_, state in page["study"]["chapters"]]


def test_each_kind_of_chapter_gets_its_screen_and_counts_when_done():
    page, modes = homework(), []
    for chapter in range(1, 7):
        do(page, chapter)
        modes.append(page["mode"])
        assert page["study"]["done"] == chapter
    assert modes == ["exercise"] * 5 + ["play"]


def test_a_replay_is_done_at_its_end():
    page = homework([loads('[Deal "1"] 7D-8D AH-F'), loads('[Deal "2"] [Mode "replay"]')])
    page.send("at", step=1, by="me")
    assert progress(page) == ["", ""]
    page.send("at", step=2, by="me")
    page.send("chapter", chapter=2)
    assert progress(page) == ["done", "done"]


def test_guessing_stops_at_each_key_move_and_tells_an_error_from_another_move():
    page = homework()
    page.send("chapter", chapter=5)
    assert (page["prompt"], page["reply"]) == ("Find the key move (1 of 2).", "The nine is next.")
    assert "key move first" in page.send("next")
    page.play("JD-QD")
    assert (page["outcome"], page["moves"]) == ("wrong", [])
    assert "K♦" not in page["reply"].rpartition(".")[2]
    page.send("retry")
    page.play("QD-KD")
    assert (page["next"], page["reply"]) == ("Go on", "Right! The Queen first.")
    page.send("next")
    page.play("QH-KH")
    assert "no error" in page["reply"]
    page.send("retry")
    page.play("QH-F")
    assert page["outcome"] == "solved"


def test_homework_needs_a_name_and_is_named_for_it():
    page = homework()
    assert "Type your name" in page.send("hand-in")
    page.send("sign", name="  ../Zoë  <b>李 ")
    page.send("hand-in")
    assert "0 of 6 done" in page["study"]["said"]
    assert page.files[-1]["name"] == "Week-1-Zoë-b-李.lucie"
    assert {game.tags["Player"] for game in loads_all(page.files[-1]["text"])} == {"../Zoë <b>李"}
    assert page["study"]["homework"]["isHandedIn"]
    page.play("JS-QS")
    assert not page["study"]["homework"]["isHandedIn"]


@pytest.mark.parametrize("allowed", [False, True])
def test_homework_has_no_coach_and_no_typed_redeal_unless_allowed(allowed):
    allow = '[Allow "Coach, typed redeals"]' * allowed
    page = homework([loads(f'[Layout "QC KC"] [Undos "4"] [Player "Ms Lee"] {allow}')])
    assert page["realCards"] is allowed
    assert ("explain" in page["hide"]) is not allowed
    assert bool(page.send("coach", on=True)) is not allowed
    assert bool(page.send("redeal", layout="KC QC", sure=True)) is not allowed
    assert "does not offer" in page.send("new")
    assert "does not offer" in page.send("delete-chapter", chapter=1)
    assert not page.game.tags.keys() & {"Undos", "Player"}


def test_a_board_does_not_count_its_authors_undos(tmp_path):
    board = Board(loads('[Deal "1"] [Undos "4"] 7D-8D'), autosave=tmp_path / "a.lucie")
    WidgetPage(board).send("undo")
    board = Board(loads('[Deal "1"] [Undos "4"] 7D-8D'), autosave=tmp_path / "a.lucie")
    assert board.game.tags["Undos"] == "1"
    assert Board(board.game, autosave=tmp_path / "a.lucie").game.tags["Undos"] == "1"


def test_work_resumes_at_the_first_chapter_left():
    page = homework(autosave="work")
    page.send("sign", name="Ada")
    do(page, 1)
    page.send("chapter", chapter=5)
    page.play("JD-QD")
    again = homework(autosave="work", store=page.store)
    assert (again["study"]["chapter"], again["study"]["homework"]["name"]) == (2, "Ada")
    assert progress(again) == ["done", "", "", "", "started", ""]
    assert handed_in(again, None) == handed_in(page, None) == page.store.read("work").decode()


def test_two_windows_on_one_file_lose_nothing():
    one = homework(autosave="work")
    two = homework(autosave="work", store=one.store)
    do(one, 1)
    do(two, 4)
    for page, answer in ((one, "QC"), (two, "KC"), (one, "KD")):
        page.send("chapter", chapter=2)
        page.send("answer", answer=answer)
    last = homework(autosave="work", store=one.store)
    assert progress(last) == ["done", "started", "", "done", "", ""]
    assert last.game.tags["Tries"] == "answer QC; answer KC; answer KD"


def test_work_outlasts_a_change_to_the_study():
    page, games = homework(autosave="work"), load_all(WEEK)
    do(page, 1)
    do(page, 2)
    changed = homework(games[:0:-1], autosave="work", store=page.store)
    assert progress(changed) == ["", "", "", "", "done"]
    assert len(loads_all(handed_in(changed, "Ada"))) == 5
    assert progress(homework(autosave="work", store=page.store))[:3] == ["done", "done", ""]


def test_a_file_that_holds_something_else_is_never_lost():
    store = MemoryStore()
    store.write("work", WEEK.read_bytes(), None)
    with pytest.raises(LucieError, match="left alone"):
        homework(autosave="work", store=store)
    page = homework(autosave="mine", store=store)
    store.write("mine", b"my essay", store.read("mine"))
    do(page, 1)
    assert (store.read("work"), store.read("mine-1")) == (WEEK.read_bytes(), b"my essay")


def test_a_failed_write_is_shown_until_one_succeeds(monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    page = homework(autosave="work")
    with monkeypatch.context() as patch:
        patch.setattr(page.store, "write", full)
        page.play("JS-QS")
        assert page["alarm"] == "Not saved to work: no space left on device."
    page.send("chapter", chapter=2)
    assert (page["alarm"], b"JS-QS" in page.store.read("work")) == ("", True)


def test_it_runs_in_slices_where_the_host_can_wait():
    clock = Clock()
    page = homework(clock=clock)
    clock.run()
    page.play("JS-QS")
    clock.run()
    assert page["outcome"] == "wrong"


def test_a_teacher_builds_a_study_that_saves_itself():
    page = Page(start_study, [], autosave="week2.lucie")
    page.send("open", text="JC QC / KC", sure=True)
    page.play("QC-KC")
    page.send("undo")
    assert "met before" in page.send("add-chapter", goal="free KC")
    assert "no key move" in page.send("add-chapter", mode="guess")
    page.send("add-chapter", title="A", goal="free JC")
    assert page["study"]["said"] == "Added as chapter 1."
    page.send("add-chapter", title="B", mode="replay")
    page.send("practice")
    page.play(page["moves"][0])
    draft = page["study"]["editing"]["draft"]
    page.send("add-chapter", **draft)
    page.send("chapter", chapter=1)
    page.send("move-chapter", chapter=3, to=1)
    assert page["study"]["chapter"] == 2
    page.send("rename", chapter=1, title="C")
    page.send("delete-chapter", chapter=2)
    assert (titles(page), page["mode"]) == (["C", "B"], "replay")
    page.send("restore-chapter")
    page.send("compose", chapter=2)
    page.send("add-chapter", title="A2", goal="fewest win", replace=True)
    assert (titles(page), page["prompt"][-13:]) == (["C", "A2", "B"], "fewest moves.")
    saved = loads_all(page.store.read("week2.lucie"))
    assert not any(game.tags.keys() & {"Undos", "Tries", "Attempts"} for game in saved)
    assert (saved[0].root.children, saved[0].tags["Study"]) == ([], "week2")
    assert titles(Page(start_study, [], autosave="week2.lucie", store=page.store)) == titles(page)


def test_save_writes_the_studys_own_file_and_shelves_anothers_change(tmp_path):
    path = tmp_path / "week.lucie"
    save_all([Game(deal=1)], path)
    page = WidgetPage(Study(path))
    page.send("rename", chapter=1, title="Mine")
    save_all([Game(deal=2)], path)
    page.send("save-study", kind="file")
    assert "week-1.lucie" in page["study"]["said"]
    assert (load_all(path)[0].tags["Title"], load_all(tmp_path / "week-1.lucie")[0].deal) == (
        "Mine",
        2,
    )


def test_an_exported_study_keeps_text_as_text_and_gives_no_answer():
    games = [*load_all(WEEK), loads('[Title "<img src=x>"] [Deal "1"] 7D-8D')]
    page = Page(start_study, games)
    page.send("save-study", kind="html")
    text = page.files[-1]["text"]
    assert (text.count("<h2>"), text.count("<iframe"), "<img src=x" in text) == (7, 1, False)
    assert "<li>Yes</li>" in text
    assert "The Queen" not in text


def test_the_widget_follows_its_trait():
    study = Study(WEEK)
    study.chapter = 3
    assert study._view["prompt"] == "Can this deal be won?"
    WidgetPage(study).send("chapter", chapter=4)
    assert (study.chapter, len(study.games), repr(study)) == (4, 6, "Week 1: a study of 6 chapters")
    with pytest.raises(LucieError, match="chapters 1 to 6"):
        study.chapter = 7


@pytest.mark.parametrize(
    ("tags", "complaint"),
    [
        ('[Goal "win"]', "chapter 2: the goal is impossible"),
        ('[Mode "quiz"]', "chapter 2: Mode is one of"),
        ('[Allow "cheating"]', "chapter 2: Allow lists"),
    ],
)
def test_a_bad_chapter_is_named(tags, complaint):
    with pytest.raises(LucieError, match=complaint):
        Study([Game(), loads(f'[Layout "QC KC"] {tags}')])
