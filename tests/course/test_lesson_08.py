"""Each claim that lesson 8 makes. `tests/browser/teachers_lesson.py` follows its steps."""

import openpyxl

import lucie_widget as lucie
from lucie_widget import Card
from tests.course.facts import winning
from tests.course.lessons import chapters, lesson
from tests.studies.week import cells


def test_the_homework():
    homework = chapters("08-homework")
    assert len(homework) == 2
    assert winning(homework["The higher card first"].position, ["JD-QD", "QD-KD"]) == "QD-KD"


def test_the_samples_are_marked_as_the_lesson_says():
    made = lesson("08")
    assert [cells(made.marks, f"Sample {letter}") for letter in "ABC"] == [
        [("solved", 0, 0, 1), ("solved", 0, 0, 1)],
        [("solved", 1, 0, 0.75), ("solved", 1, 0, 0.75)],
        [("solved", 1, 1, 0.5), ("unsolved", 1, 0, 0)],
    ]
    assert [(each["move"], each["players"]) for each in made.marks.mistakes] == [
        ("JD-QD", 2),
        ("JS", 2),
    ]
    _, *rows = openpyxl.load_workbook(made.folder / "my-work" / "marks.xlsx")["Marks"].values
    assert [row[-3] for row in rows] == [2, 1.5, 0.5]
    assert len([*(made.folder / "my-work" / "feedback").glob("Sample*.html")]) == 3


def test_its_table_lists_the_weeks_by_their_titles():
    made = lesson("08")
    weeks = sorted((made.folder / "homework").glob("*.lucie"))
    assert len(weeks) == 4
    for file in weeks:
        topic = lucie.load_all(file)[0].tags["Study"].partition(": ")[2]
        assert f"| `{file.name}` | {topic} |" in made.prose


def test_the_exercise_of_ones_own_answers_a_click():
    made = lesson("08")
    made.check(Card(2, "D"))
    assert made.reply.value == "Yes: 2♦ is dead."
