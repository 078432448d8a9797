"""Class lists, workbooks and a term's totals."""

import csv
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

from lucie_widget import LucieError, gradebook, loads, mark
from lucie_widget.cli import main
from lucie_widget.training.marking.gradebooks import Gradebook, read_week
from tests.studies.week import WEEK, handed_in, homework, work

DONE = {"Ada Lee": (1, 2, 3), "Zoë Ng": (2,), "=Bo()": (2, 3)}
LISTS = {
    "typed": "Lee Ada\nzoe ng\n---\n=Bo()\nCy Day\n",
    "Excel in Europe": "\ufeffLast name;First name;ID\r\nLee;Ada;1\r\nNG;Zoe;2\r\n=Bo();;3\r\n"
    "Day;Cy;4\r\n;;\r\n",
    "Canvas": 'Student,ID,Section\n    Points Possible,,\n"Lee, Ada",1,A\n"Ng, Zoë",2,A\n'
    '=Bo(),3,A\n"Day, Cy",4,A\n"Student, Test",5,A\n',
    "pasted": "Class 7B\n\nName\tEmail\nAda Lee\ta@x.test\nZoe Ng\tz@x.test\n=Bo()\tb@x.test\n"
    "Cy Day\tc@x.test",
}


@pytest.fixture(scope="module")
def texts():
    return {name: work(name, *chapters) for name, chapters in DONE.items()}


@pytest.fixture(autouse=True)
def _a_class_in_a_scratch_folder(texts, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for number, (name, text) in enumerate(texts.items(), 101):
        folder = Path(f"class/{name}_{number}_assignsubmission_file")
        folder.mkdir(parents=True)
        (folder / "week.lucie").write_text(text, encoding="utf-8")


def listed(text):
    Path("list.csv").write_bytes(text.encode())
    return mark(WEEK, "class", roster="list.csv")


def sheet(path, name):
    return [[cell.value for cell in row] for row in openpyxl.load_workbook(path)[name]]


@pytest.mark.parametrize("kind", LISTS)
def test_a_class_list_is_matched_whatever_the_order_case_or_accents(kind):
    rows = [(row["points"], row["problem"]) for row in listed(LISTS[kind]).students]
    assert rows == [(3, ""), (1, ""), (2, ""), (0, "nothing handed in")]


def test_namesakes_on_the_list_are_a_doubt_until_the_teacher_settles_it():
    first, second, *_, unplaced = listed(
        "Name,ID\nAda Lee,1\nAda Lee,2\nZoe Ng,3\n=Bo(),4"
    ).students
    assert (first["points"], second["points"]) == (0, 0)
    assert unplaced["problem"] == "this may be Ada Lee (1) or Ada Lee (2)"
    settled = listed("Name,ID,Handed in as\nAda Lee,1,\nAda Lee,2,Ada Lee").students
    assert [(row["id"], row["points"]) for row in settled[:2]] == [("1", 0), ("2", 3)]


def test_an_id_tells_namesakes_apart():
    marks = listed("Identifier,Full name\nParticipant 7,Ada Lee\nParticipant 101,Ada Lee")
    assert [row["points"] for row in marks.students[:2]] == [0, 3]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "names nobody"),
        ("Name\nAda Lee\0\nBo Ng\nCy Day\nDee Fox\nEve Lin\n", "line 2"),
        ("Name,ID\nAda,1\n,2", "row 3 has no name"),
        ("A\n" * 10_001, "5,000"),
    ],
)
def test_a_bad_class_list_is_refused_with_its_cause(text, cause):
    with pytest.raises(LucieError, match=f"list.csv.*{cause}"):
        listed(text)


def test_the_workbook_has_totals_and_keeps_a_formula_as_text():
    listed(LISTS["Canvas"]).save("marks.xlsx")
    head, *rows = sheet("marks.xlsx", "Marks")
    assert (head[:2], head[-3:]) == (["Student", "Id"], ["Total", "Out of", "To look at"])
    assert [(row[0], row[1], row[-3]) for row in rows] == [
        ("Lee, Ada", "1", 3),
        ("Ng, Zoë", "2", 1),
        ("=Bo()", "3", 2),
        ("Day, Cy", "4", 0),
    ]
    book = openpyxl.load_workbook("marks.xlsx")
    assert book.sheetnames == ["Marks", "Details", "Mistakes"]
    assert not any(cell.data_type == "f" for page in book for row in page for cell in row)
    again = mark(WEEK, "class", roster="marks.xlsx")
    assert [row["points"] for row in again.students] == [3, 1, 2, 0]


def test_the_command_hands_the_list_back_with_marks_and_packs_feedback_for_moodle():
    Path("list.csv").write_bytes(LISTS["Excel in Europe"].encode())
    options = ["--roster", "list.csv", "--roster-out", "back.csv", "--feedback", "back.zip"]
    assert main(["mark", str(WEEK), "class", *options]) == 0
    with Path("back.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [*csv.reader(file, delimiter=";")]
    assert [row[-1] for row in rows[1:5]] == ["3", "1", "2", ""]
    assert rows[1][:3] == ["Lee", "Ada", "1"]
    assert not rows[3][0].startswith("=")
    names = zipfile.ZipFile("back.zip").namelist()
    assert "Ada Lee_101_assignsubmission_file/feedback.html" in names


def test_a_term_adds_up_and_shows_who_is_falling_behind():
    marks = listed(LISTS["Canvas"])
    book = gradebook({"Week 1": marks, "Week 2": marks})
    assert [(row["points"], row["out_of"], row["behind"]) for row in book.rows] == [
        (6, 12, False),
        (2, 12, False),
        (4, 12, False),
        (0, 12, True),
    ]
    book.save("term.xlsx")
    assert sheet("term.xlsx", "Term")[1][:6] == ["Lee, Ada", "1", 3, 3, 6, 12]


def test_a_theme_is_learnt_once_it_trips_few():
    page = homework()
    page.play("JS-QS")
    Path("first.lucie").write_text(handed_in(page, "Ada Lee"), encoding="utf-8")
    first, second = mark(WEEK, "first.lucie"), mark(WEEK, "class")
    (tripped,) = [it for it in gradebook({"1": first}).themes if not it["learnt"]]
    later = gradebook({"1": first, "2": second})
    assert {**tripped, "2": 0, "learnt": True} in later.themes
    assert "(learnt): 0.0%" in later._repr_html_()


def test_a_week_kept_in_format_1_opens():
    data = WEEK.with_name("marks-format-1.json").read_bytes()
    assert [row["points"] for row in Gradebook([read_week(data)]).rows] == [3, 1, 2, 0]
    with pytest.raises(LucieError, match="newer Lucie"):
        read_week(json.dumps(json.loads(data) | {"format": 2}).encode())


def test_a_choice_added_after_the_work_was_set_changes_no_mark():
    asked = '[Layout "KC"] [Goal "choose {}"]'
    page = homework([loads(asked.format("Yes | *No"))])
    page.send("answer", answer="2")
    Path("ada.lucie").write_text(handed_in(page, "Ada"), encoding="utf-8")
    (row,) = mark([loads(asked.format("Perhaps | Yes | *No"))], "ada.lucie").rows
    assert (row["status"], row["points"]) == ("solved", 1)
    assert "another version" in row["problem"]
