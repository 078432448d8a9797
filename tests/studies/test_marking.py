import csv
import io
import re
import zipfile
from pathlib import Path

import pandas as pd
import pytest

from lucie_widget import VARIANTS, LucieError, find_puzzle, load_all, loads, mark
from lucie_widget.analysis.work import finish
from lucie_widget.cli import main
from lucie_widget.storage.gathering import Gathered
from lucie_widget.training.exercises.exercise import Exercise
from lucie_widget.training.marking.marking import marking
from tests.studies.week import WEEK, cells, do, handed_in, homework, solve_on, with_id, work, zipped

RELEASED = WEEK.with_name("released-puzzle.lucie").read_text(encoding="utf-8")
CLEAN, NOTHING, MISSING = ("solved", 0, 0, 1), ("untouched", 0, 0, 0), ("missing", 0, 0, 0)
LOCK = '[Layout "KC 9S QS / KS KD TS / JS"] [RedealsLeft "0"] [Goal "win"] [Player "Ada"]'


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def marked(files, study=None):
    """As a browser would: from bytes, with no disk."""
    gathered = Gathered()
    gathered.add_upload("class.zip", zipped(files))
    return finish(marking(study or load_all(WEEK), "Week 1", gathered))


def erring(name):
    page = homework()
    for _ in range(2):
        page.play("JS-QS")
        page.send("retry")
    page.send("hint")
    solve_on(page)
    page.send("retry")
    page.play("JS-QS")  # after the solution, so it costs nothing
    page.send("chapter", chapter=2)
    page.send("answer", answer="KC")
    page.send("reveal")
    page.send("chapter", chapter=3)
    page.send("answer", answer="2")
    page.send("chapter", chapter=4)
    page.send("reveal")
    page.send("back")
    solve_on(page)
    page.send("chapter", chapter=5)
    page.play("JD-QD")
    page.send("retry")
    do(page, 5)
    return handed_in(page, name)


def test_every_cell_is_as_worked_out():
    marks = marked({"a": work("Ada", *range(1, 7)), "b": erring("Bo"), "c": erring("Cy")})
    assert cells(marks, "Ada") == [CLEAN] * 6
    assert cells(marks, "Bo") == [
        ("solved", 2, 1, 0.25),
        ("revealed", 1, 0, 0),
        ("unsolved", 1, 0, 0),
        ("revealed", 0, 0, 0),
        ("solved", 1, 0, 0.75),
        NOTHING,
    ]
    assert marks.mistakes[0] == {"chapter": 1, "move": "JS-QS", "theme": "lock", "players": 2}
    assert [each["move"] for each in marks.mistakes[1:]] == ["KC", "No", "JD-QD"]
    assert pd.DataFrame(marks.rows).groupby("player").points.sum().tolist() == [6, 1, 1]
    page = marks._repr_html_()
    assert page.count("<img") == 4
    assert "Weakest theme: Locked cards" in page
    assert "This locks 9♠ under J♠" in page


@pytest.mark.parametrize(
    ("record", "cell"),
    [
        (f'{LOCK} [Solved "yes"]', NOTHING),
        (f'{LOCK} [Solved "yes"] [Attempts "1"] JS-QS!', ("unsolved", 1, 0, 0)),
        (LOCK.replace("win", "free KD") + " JS-QS TS-JS KD-F", ("unsolved", 1, 0, 0)),
        (f'{LOCK} [Tries "1. JS-QS"]', ("unsolved", 1, 0, 0)),
        (f'{LOCK} [Tries "1. 9S-F"]', ("unreadable", 0, 0, 0)),
        (f'{LOCK} [Tries "9. JS-QS"]', ("unreadable", 0, 0, 0)),
        (RELEASED, ("solved", 1, 1, 0.5)),
        (RELEASED.replace('[Solved "yes"]', ""), ("solved", 1, 1, 0.5)),
        (RELEASED.replace("[Solved", '[Revealed "yes"] [Solved'), ("revealed", 1, 1, 0)),
    ],
)
def test_the_moves_are_replayed_and_no_tag_is_believed(record, cell):
    assert cells(marked({"Ada.lucie": record}), "Ada") == [cell, *[MISSING] * 5]


@pytest.mark.parametrize(
    ("study", "moves", "cell"),
    [
        ('[Layout "QC KC"]', "redeal <KC QC> QC-F KC-F", ("unsolved", 0, 0, 0)),
        ('[Layout "QC KC"] [Allow "typed redeal"]', "redeal <KC QC> QC-F KC-F", CLEAN),
        ('[Layout "JC QC / KC"]', "QC-KC", CLEAN),
        ('[Layout "QC KC / KD"] [RedealsLeft "0"]', "KD-F", CLEAN),
        (LOCK.split(" [Goal")[0], '[Tries "1. JS-QS; 1. JS-QS"] JS-QS', ("unsolved", 1, 0, 0)),
    ],
)
def test_a_game_is_solved_by_a_win_or_by_faultless_play_to_its_end(study, moves, cell):
    study += ' [Deal "3"]'
    marks = marked({"Ada.lucie": f"{study} {moves}"}, [loads(study)])
    assert cells(marks, "Ada") == [cell]
    assert ("typed redeal" in marks.rows[0]["problem"]) is (moves[0] == "r" and cell != CLEAN)


def test_a_study_may_be_reordered_after_it_is_set():
    marks = marked({"a": work("Ada", 1)}, load_all(WEEK)[::-1])
    assert cells(marks, "Ada") == [*[NOTHING] * 5, CLEAN]


def players(marks):
    return [*dict.fromkeys(row["player"] for row in marks.rows)]


OTHER = '[Variant "shamrocks"] [Layout "KH KS 9S / TS QS JS / QH"] [Goal "win"] QH-F'


@pytest.mark.parametrize(
    "pattern",
    [
        "{name}/{file}.lucie",
        "class/{name}/{file}.LUCIE",
        "class\\{name}\\homework\\{file} (1).lucie",
        "{name}_{id}_assignsubmission_file_/{file}.lucie.txt",
        "{name}_{id}_assignsubmission_file_{file}.lucie",
        "{name}_LATE_{id}_99{file_id}_{file}.lucie",
        "Week 1_{name}_attempt_2027-01-05-10-00-00_{file}.lucie",
        "{id}-4411 - {name} - Jan 5, 2027 1000 AM - {file}.lucie",
        "{id}_{name}_{file}.lucie",
        "{name} - {file}.lucie",
        "{file}/{name}.lucie",
    ],
)
def test_nameless_files_go_to_their_students(pattern):
    students = {"Zoe\u0308 Ng": 10001, "李雷": 10002, "ليلى": 10003}
    marks = marked(
        {
            pattern.format(name=name, id=number, file=file, file_id=len(text)): text
            for name, number in students.items()
            for file, text in (("lock", RELEASED), ("room", OTHER))
        }
    )
    assert players(marks) == ["Zoë Ng", "ليلى", "李雷"]
    assert [cell[1] for cell in cells(marks, "李雷")] == [1, 0, 0, 1, 0, 0]


def test_the_fullest_hand_in_counts_and_the_row_says_so():
    first, second = work("Ada", 1, 2), work("ada ", 3)
    marks = marked({"w (1).lucie": with_id(first, "a1"), "w (2).lucie": with_id(second, "a1")})
    assert cells(marks, "Ada")[:3] == [CLEAN, CLEAN, NOTHING]
    assert marks.rows[0]["problem"] == "the fullest of 2 hand-ins counts, not w (2).lucie"
    assert marks.rows[2]["problem"].endswith("chapter 3 earns 1 in class.zip/w (2).lucie")


@pytest.mark.parametrize("pattern", ["week_2027_{}.lucie", "2027_{}.lucie", "2027_week/{}.lucie"])
def test_a_year_is_no_students_number(pattern):
    named = marked({pattern.format(name): work(name) for name in ("Ada", "Bo")})
    nameless = marked({pattern.format(name): RELEASED for name in ("Ada", "Bo")})
    assert (players(named), len(players(nameless))) == (["Ada", "Bo"], 2)


def test_a_platform_number_that_two_students_share_does_not_join_them():
    folder = "397063-4411 - {} - Jan 5, 2027 926 PM/w.lucie"
    marks = marked({folder.format(name): work(name, 1) for name in ("Bo Li", "Mary-Ann Ng")})
    assert players(marks) == ["Bo Li", "Mary-Ann Ng"]


@pytest.mark.parametrize("pattern", ["Ada_{}_assignsubmission_file_/w", "Ada_{}_w.lucie", "{}/w"])
def test_two_students_of_one_name_stay_apart(pattern):
    files = {pattern.format(100 + n): work("Ada", n) for n in (1, 2)}
    marks = marked(files)
    assert [cells(marks, f"Ada (10{n})").index(CLEAN) for n in (1, 2)] == [0, 1]
    marks.save_feedback("pages")
    assert sorted(path.name for path in Path("pages").iterdir()) == ["Ada-101.html", "Ada-102.html"]


def test_every_other_file_gets_a_row_that_says_what_it_is():
    ada = work("Ada", 1)
    marks = marked(
        {
            "ada.lucie": ada,
            ".ipynb_checkpoints/ada-checkpoint.lucie": ada,
            "__MACOSX/._ada.lucie": b"\0\5",
            "bo.zip": zipped({"bo.lucie": work("Bo", 1)}),
            "broken.zip": b"PK\3\4",
            "cut.lucie": ada[:60],
            "empty.lucie": "",
            "huge.lucie": " " * 5_000_000 + ada,
            "notebook.ipynb": "{}",
            "notes.txt": "Sorry, I was ill.",
            "study.lucie": WEEK.read_bytes(),
            "week2.lucie": '[Study "Week 2"] [Deal "2"]',
        }
    )
    assert players(marks) == ["Ada", "Bo", ""]
    wanted = ["damaged", "line", "empty", "5 MB", "a notebook", "not a Lucie", "itself", "Week 2"]
    for row, words in zip(marks.rows[12:], wanted, strict=True):
        assert (row["status"], words in row["problem"]) == ("unreadable", True), row
    assert "Passed over 2 checkpoint or system files" in str(marks)


def declaring(size):
    data = bytearray(zipped({"a.lucie": "x"}))
    at = data.index(b"PK\1\2") + 24
    data[at : at + 4] = size.to_bytes(4, "little")
    return bytes(data)


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (lambda: zipped(dict.fromkeys(map(str, range(5_001)), ""), zipfile.ZIP_STORED), "5,000"),
        (lambda: declaring(200_000_001), "200 MB"),
        (lambda: zipped({"a.lucie": "x"})[:-30], "damaged"),
        (lambda: zipped({}), "no files"),
    ],
)
def test_a_bad_zip_is_refused(data, complaint):
    Path("class.zip").write_bytes(data())
    with pytest.raises(LucieError, match=rf"class\.zip: .*{complaint}"):
        mark(WEEK, "class.zip")


def test_names_stay_text_everywhere():
    names = ["=1+1", "<script>alert(1)</script>", "../../up", "CON", "con.", "\x1b[2J", "$x$" * 30]
    marks = marked({f"{at}.lucie": erring(name) for at, name in enumerate(names)})
    marks.save("marks.csv")
    marks.save_feedback("out/pages")
    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbfplayer,chapter,status,")
    with Path("marks.csv").open(encoding="utf-8-sig") as file:
        assert "'=1+1" in {row["player"] for row in csv.DictReader(file)}
    pages = [path for path in Path("out").rglob("*") if path.is_file()]
    assert [path.parent for path in pages] == [Path("out/pages")] * len(names)
    assert len({path.name.lower() for path in pages} - {"con.html"}) == len(names)
    for text in (marks._repr_html_(), *(page.read_text(encoding="utf-8") for page in pages)):
        assert not re.search('<script|\x1b|src="(?!data:)', text)
    assert "\x1b" not in str(marks)


def test_feedback_is_each_students_own():
    marked({"a": work("Ada", 1), "b": erring("Bodil")}).save_feedback("pages")
    ada, bodil = (Path(f"pages/{n}.html").read_text(encoding="utf-8") for n in ("Ada", "Bodil"))
    assert ("1 of 6 points" in ada, "Bodil" in ada, "<img" in ada) == (True, False, False)
    assert "This locks 9♠" in bodil
    assert "Answered No.</b> The answer is “Yes”." in bodil


def test_the_command_marks_a_folder(capsys):
    Path("in/Ada").mkdir(parents=True)
    Path("in/Ada/w.lucie").write_text(work("Ada", 1), encoding="utf-16")
    assert main(["mark", str(WEEK), "in", "-o", "m.csv", "--feedback", "pages"]) == 0
    assert re.search(r"Ada +1( +untouched){5} +1\n", capsys.readouterr().out)
    assert "Ada,1,solved,0,0,1,in/Ada/w.lucie," in Path("m.csv").read_text(encoding="utf-8")
    assert Path("pages/Ada.html").exists()
    assert main(["mark", str(WEEK), "nowhere"]) == 1
    assert "no such file or folder" in capsys.readouterr().err


SMALL = '[Layout "JC QC / KC"] [RedealsLeft "0"]'


@pytest.mark.parametrize(
    ("record", "wanted"),
    [
        (RELEASED, {"first move": "JS-QS", "errors": "1", "score": "52", "hints": "1"}),
        (
            '[Layout "9D TD / QD KD JD / KC"] [Goal "free 9D"] [RedealsLeft "0"] TD-JD',
            {"chance lost": "0.0%", "errors": "0"},
        ),
        (
            SMALL + ' [Current "1"] QC-KC JC-F QC-F KC-F',
            {"score": "52", "errors": "0", "problem": ""},
        ),
        (
            '[Layout "KD / KC"] [Current "1 1:1"] KD-F (KC-F) KC-F',
            {"score": "52", "first move": "KD-F"},
        ),
        (SMALL, {"errors": "", "chance lost": "", "problem": "no move was made"}),
        (
            '[Layout "QC KC"] [Deal "3"] redeal <KC QC>',
            {"problem": "move 1 is a typed redeal"},
        ),
        (LOCK.split(" [Goal")[0] + " JS-QS (TS-JS KD-F)", {"errors": "1", "chance lost": "0.0%"}),
    ],
)
def test_review_gives_right_values(capsys, record, wanted):
    Path("class.zip").write_bytes(zipped({"a.LUCIE": record, "._a.LUCIE": "\0", "b.ipynb": "{}"}))
    assert main(["review", "class.zip", "--csv"]) == 0
    row, notebook = csv.DictReader(io.StringIO(capsys.readouterr().out))
    assert "a notebook" in notebook["problem"]
    assert {column: row[column] for column in wanted} == wanted


@pytest.mark.parametrize("variant", VARIANTS)
def test_what_the_board_calls_solved_is_marked_so(variant, monkeypatch):
    games = [find_puzzle("mixed", 1, variant=variant)]
    page = homework(games)
    solve_on(page)
    assert page["outcome"] == "solved"
    for slices in (4_000, 0):  # the second stands for a board that searched further
        monkeypatch.setattr(Exercise, "slices_a_move", slices)
        assert cells(marked({"a": handed_in(page, "Ada")}, games), "Ada") == [CLEAN]
