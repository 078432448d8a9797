"""What a newcomer is told, and what is forgiven in what she types."""

import json

import pytest

import lucie_widget as lucie
from lucie_widget.app.lesson_links import lesson_link
from lucie_widget.app.starting import start_board, start_puzzle
from lucie_widget.course import lessons
from lucie_widget.training.history.themes import TOPICS
from tests.app.page import Page
from tests.course.lessons import code_of
from tests.history.learner import LOCK, LOSSES, Learner
from tests.studies.week import homework


def test_the_first_exercises_are_offered_once():
    page = Learner()
    assert page["isNewcomer"]
    page.send("begin", errand="learn")
    for _ in range(4):
        page.send("answer", answer="KC") if page["form"] == "point" else page.solve()
        assert page["outcome"] == "solved"
        page.send("next")
    assert (page["mode"], Learner(store=page.store)["isNewcomer"]) == ("today", False)
    page = Learner()
    page.send("begin", errand="skip-learning")
    assert not Learner(store=page.store)["isNewcomer"]


def test_every_theme_leads_to_a_section_of_a_lesson():
    for theme, topic in TOPICS.items():
        assert not topic.section or topic.section in lessons.headings(topic.lesson)
        for variant in lucie.VARIANTS:
            link = lesson_link(theme, variant)
            assert lessons.headings(link["file"])[0] == link["title"]
            assert link["section"] in lessons.headings(link["file"])
    page = Learner()
    sections = [drill["lesson"]["section"] for drill in page.tab("practice")["drills"]]
    assert sections[:3] == ["The lock", "The order trap", "The cycle"]


def test_a_puzzle_leads_to_its_lesson():
    page = Page(start_puzzle, lucie.find_puzzle("cycle"))
    assert page["lesson"]["section"] == "The cycle"
    page.send("lesson", file=page["lesson"]["file"])
    assert "The cycle" in json.dumps(json.loads(page.files[0]["text"]))
    assert "not a lesson" in page.send("lesson", file="../pyproject.toml")
    page = Learner()
    page.deal(LOCK, LOSSES[LOCK])
    page.tab("today")
    page.send("begin", errand="mistakes")
    assert page["lesson"]["title"] == "3. Move-order traps"


def test_a_hint_for_the_fewest_moves_works_backward_from_the_card():
    page = homework(lucie.load_all(lessons.source() / "homework" / "week1.lucie"))
    page.send("chapter", chapter=6)
    for _ in range(3):
        page.send("hint")
    assert page["advice"]["text"].startswith("Work backward from A♣")
    assert page["mark"]["worth"] == 0.75


def test_a_lessons_chapters_are_not_the_learners_to_organise():
    for lesson in lessons.source().glob("0[1-7]*.ipynb"):
        for code in code_of(lesson.name):
            assert "lucie.Study(" not in code or 'hide=["edit"]' in code


def test_a_layout_with_a_slip_is_laid_out_but_for_it():
    typed = str(lucie.Game(deal=1).position).replace("5H", "5X")
    page = Page(start_board, "la-belle-lucie")
    page.send("check-fans", text=typed)
    assert sum(map(len, page["draft"]["fans"])) == 51
    assert "5X" in page["draft"]["remark"]
    assert page.send("open", text=" ") == "There are no cards yet."


def test_a_typed_redeal_can_be_corrected_or_shuffled_instead():
    page = Page(start_board, lucie.Game.from_layout("JD QD KD / JS QS KS"))
    shuffled = page.game.copy()
    shuffled.redeal()
    page.send("redeal", layout="KD QD JD\nKS QS JS")
    page.send("undo")
    assert page["typedRedeal"] == "KD QD JD\nKS QS JS"
    page.send("redeal", layout="")
    assert page.game.position == shuffled.position


@pytest.mark.parametrize(("typed", "number"), [("#00024", 24), ("1234-5678-90", 1234567890)])
def test_a_deal_number_reads_as_pysolfc_shows_it(typed, number):
    assert lucie.Game(deal=typed).deal == lucie.loads(f'[Deal "{typed}"]').deal == number


def test_names_cards_and_commands_as_people_write_them():
    assert lucie.Game("Three Card Fan").rules.name == "shamrocks"
    assert lucie.loads("qcjc10C / KC").position == lucie.loads("QC JC TC / KC").position
    game = lucie.loads('[Deal "1"] {Quick. [%clk 0:01] [%mark 7D]}')
    assert game.root.note.comment == "Quick. [%clk 0:01]"
    assert lucie.loads(game.dumps()).root.note == game.root.note
    for refused in (
        lambda: lucie.loads("QCJCK"),
        lambda: lucie.Game(deal="-5"),
        lambda: lucie.Card(0, "S"),
    ):
        with pytest.raises(lucie.LucieError):
            refused()


def test_what_does_not_do_as_it_seems_warns(tmp_path):
    game = lucie.Game(deal=1)
    with pytest.warns(UserWarning, match="this is a record"):
        game.save(tmp_path / "x.png")
    with pytest.warns(UserWarning, match="this is a web page"):
        lucie.export_html(game, tmp_path / "n.md")
    with pytest.warns(UserWarning, match="one colour"):
        game.annotate(marks={"AH": "red"})
    assert lucie.load(tmp_path / "x.png").deal == 1


def test_what_is_far_too_large_is_refused_unread(tmp_path):
    with (tmp_path / "film.lucie").open("wb") as file:
        file.truncate(3 * 10**9)
    with pytest.raises(lucie.LucieError, match="left alone, because a record"):
        lucie.Board(autosave=tmp_path / "film.lucie")
    assert (tmp_path / "film.lucie").stat().st_size == 3 * 10**9
    for flood in ("{a}" * 1_600_000, "{" + "[%mark AH]" * 400_000 + "}"):
        with pytest.raises(lucie.ParseError, match="at most 50,000"):
            lucie.loads('[Deal "1"]' + flood)
