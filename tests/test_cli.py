import csv
import io
import json
import subprocess
import sys

import pytest

from lucie_widget import Game
from lucie_widget.cli import main
from lucie_widget.course import lessons
from tests.coach.examples import LOCK
from tests.generate import house


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def lucie(capsys):
    def run(*arguments):
        return main(arguments), *capsys.readouterr()

    return run


def test_solve_reads_standard_input_in_any_encoding():
    command = [sys.executable, "-m", "lucie_widget", "solve"]
    done = subprocess.run(command, input="j♣ q♣\r\nk♣".encode("utf-16"), capture_output=True)
    assert done.stdout.decode().splitlines() == [
        "La Belle Lucie: this deal can be won.",
        "QC-KC JC-F QC-F KC-F",
    ]


def test_solve_answers_in_json(lucie):
    answer = json.loads(lucie("solve", "--deal", "1", "--variant", "the-fan", "--json")[1])
    game = Game("the-fan", 1)
    for move in answer["moves"]:
        game.play(move)
    assert (game.score, True, False) == (answer["score"], answer["optimal"], answer["winnable"])


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["solve", "bad.txt"], "bad.txt, line 2, column 4: '9X' is not a card"),
        (["solve", "absent.txt"], "absent.txt: no such file"),
        (["solve", "--deal", "0"], "a deal number is"),
        (["solve", "--deal", "1", "--variant", "klondike"], "choose from la-belle-lucie"),
        (["review", "bad.txt", "--seconds", "-1"], "seconds must be"),
        (["export", "good.txt", "-o", "good.txt"], "is the record itself"),
        (["export", "good.txt", "-o", "b.lucie"], "the name of a record, but this is a web page"),
        (["export", "good.txt", "-o", "x.PNG"], "the name of a .png file"),
        (["review", "bad.txt", "-o", "bad.txt"], "is the record itself"),
        (["review", "bad.txt", "-o", "good.txt"], "holds a game"),
        (["review", "good.txt", "-o", "b.lucie"], "end the name in .csv"),
        (["review", "good.txt", "-o", "marks.xlsx"], "end the name in .csv"),
        (["review", "good.txt", "-o", "nowhere/marks.csv"], "there is no folder nowhere"),
    ],
)
def test_bad_input_gets_one_clear_line(lucie, tmp_path, arguments, complaint):
    (tmp_path / "bad.txt").write_text("JC KC\nTC 9X")
    (tmp_path / "good.txt").write_text("QC KC")
    status, printed, error = lucie(*arguments)
    assert (status, printed, error.count("\n")) == (1, "", 1)
    assert complaint in error
    assert sorted(path.read_text() for path in tmp_path.iterdir()) == ["JC KC\nTC 9X", "QC KC"]


def test_export_writes_a_page_or_a_picture(lucie, tmp_path):
    Game(deal=1).save("game.lucie")
    lucie("export", "game.lucie")
    lucie("export", "game.lucie", "-o", "slide.svg")
    assert (tmp_path / "game.html").read_text(encoding="utf-8").startswith("<!doctype html>")
    assert (tmp_path / "slide.svg").read_text(encoding="utf-8").startswith("<svg")


def hand_in(name, player):
    game = Game.from_position(LOCK)
    game.play("JS-QS")
    game.tags.update(Player=player, Hints=2)
    game.save(name)


def test_review_gives_a_row_a_file_and_goes_on_past_a_bad_one(lucie, tmp_path):
    (tmp_path / "a.lucie").write_text('[Deal "1"] KS-F')
    hand_in("b.lucie", "Zoë")
    status, printed, _ = lucie("review", ".", "--csv")
    bad, good = csv.DictReader(io.StringIO(printed))
    assert status == 1
    assert bad["problem"] == "line 1, column 12: KS-F cannot be played: K♠ is under the 4♠"
    wanted = ["Player", "first move", "score", "chance lost", "hints", "undos"]
    assert [good[column] for column in wanted] == ["Zoë", "JS-QS", "45", "100.0%", "2", "0"]
    assert lucie("review", "b*.lucie")[1].splitlines()[1].startswith("b.lucie  Zoë")


def test_review_writes_a_file_for_excel(lucie, tmp_path):
    hand_in("a.lucie", "Zoë")
    for _ in range(2):  # its own earlier table is no game, and may be replaced
        status, printed, error = lucie("review", "a.lucie", "gone.lucie", "-o", "marks.csv")
        assert (status, printed) == (1, "Wrote marks.csv.\n")
        assert error == "gone.lucie  no such file or directory\n"
    table = lucie("review", "a.lucie", "gone.lucie", "--csv")[1]
    assert (tmp_path / "marks.csv").read_bytes() == table.encode("utf-8-sig")
    assert "Zoë" in table


def test_a_chance_with_no_odds_behind_it_is_not_reported_as_none_lost(lucie):
    rules = house("super-flower-garden", fan_limit=9)
    game = Game.from_layout("KD JS QD / QH JH KC / TH KH KS / QS", rules)
    game.play("KS-QS")
    game.save("a.lucie")
    (row,) = csv.DictReader(io.StringIO(lucie("review", "a.lucie", "--csv")[1]))
    assert (row["errors"], row["chance lost"]) == ("1", "unknown")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@A1", " =1", "\t=1", "\r=1", '"=1'])
def test_no_name_becomes_a_formula(lucie, name):
    hand_in("=file.lucie", f"{name};=2")
    (row,) = csv.DictReader(io.StringIO(lucie("review", "=file.lucie", "--csv")[1]))
    assert (row["file"], row["Player"][0], row["Player"][-4:]) == ("'=file.lucie", "'", ";'=2")


def test_no_name_drives_the_terminal(lucie):
    hand_in("a.lucie", "\x1b[2J\nx")
    assert " [2J x" in lucie("review", "a.lucie")[1]


def test_course_copies_the_lessons_but_never_over_a_changed_one(lucie, tmp_path, monkeypatch):
    shipped = tmp_path / "shipped"
    shipped.mkdir()
    monkeypatch.setattr(lessons, "source", lambda: shipped)
    for edition in ("first", "second"):
        for name in ("read.ipynb", "worked.ipynb"):
            (shipped / name).write_text(edition)
        printed = lucie("course", "mine", "--no-open")[1]
        if edition == "first":
            (tmp_path / "mine" / "worked.ipynb").write_text("my answers")
    assert (tmp_path / "mine" / "read.ipynb").read_text() == "second"
    assert (tmp_path / "mine" / "worked.ipynb").read_text() == "my answers"
    assert "kept: worked.ipynb" in printed
