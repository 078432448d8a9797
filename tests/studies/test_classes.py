"""Whatever a class's files are called, each student gets her own marks or a note of the doubt."""

import re
from random import Random

import pytest

from lucie_widget import load_all
from lucie_widget.analysis.work import finish
from lucie_widget.storage.gathering import Gathered
from lucie_widget.training.marking.marking import marking
from tests.studies.week import WEEK, do, handed_in, homework, with_id, zipped

STUDY = load_all(WEEK)[:3]
NAMES = ["Ada Lee", "Bo Lee", "Ada Lee", "Zoë Ng", "李雷", "Cy O'Hara", "Dee", "Ann Lee-Ng"]
# Where the work lies, and whether that place says who sent it.
SHAPES = {
    "{name}_{id}_assignsubmission_file/week{copy}.lucie": True,
    "{name}_{id}_assignsubmission_file_week{copy}.lucie": True,
    "{user_letters}_{id}_88{id}_week{copy}.lucie": True,
    "Week 1_{user}_attempt_2026-12-27-10-0{turn}-00_week.lucie": True,
    "{id}-4471 - {name} - Dec 27, 2026 10{turn}0 AM/week.lucie": True,
    "2026-12-27 - {name} - hw{unique}.lucie": False,
    "hw_1_2026_{name}{unique}.lucie": False,
    "2026-2027 - Maths 7B - Week 1/week{unique}.lucie": False,
    "Maths 101 - Week 1/{name}{unique}.lucie": False,
    "2026-12-2{turn}/week{unique}.lucie": False,
    "{name}/untitled{unique}.lucie.txt": False,
}


@pytest.fixture(scope="module")
def stages():
    """One piece of work, as handed in after each chapter."""
    page, texts = homework(STUDY), []
    for chapter in (1, 2, 3):
        do(page, chapter)
        texts.append(handed_in(page, "NAME"))
    return texts


def marked(files):
    gathered = Gathered()
    gathered.add_upload("class.zip", zipped(files))
    return finish(marking(STUDY, "Week 1", gathered))


def a_class(chance, shape, stages, has_ids):
    """The files, and for each its student's number, name and points."""
    files, owners = {}, {}
    for number, name in enumerate(chance.sample(NAMES, chance.randint(2, 6))):
        points = chance.randint(1, 3)
        for turn, done in enumerate(sorted({points, chance.randint(1, points)})):
            path = shape.format(
                name=name,
                id=5100 + number,
                user=f"{'abcdef'[number]}_lee",
                user_letters=re.sub(r"\W", "", name).lower(),
                turn=turn,
                copy=f" ({turn})" if turn else "",
                unique=f" ({len(files)})" if files else "",
            )
            text = stages[done - 1].replace("NAME", name)
            files[path] = with_id(text, f"{number}f00d" if has_ids else "")
            owners[f"class.zip/{path}"] = number, name, points
    return dict(chance.sample(sorted(files.items()), len(files))), owners


@pytest.mark.parametrize("has_ids", [True, False])
@pytest.mark.parametrize("shape", SHAPES)
def test_no_student_gets_anothers_marks_and_none_vanishes(shape, has_ids, stages):
    for seed in range(8):
        files, owners = a_class(Random(f"{shape}{seed}"), shape, stages, has_ids)
        marks = marked(files)
        counted = {row["player"]: owners[row["file"]] for row in marks.rows if row["file"]}
        students = {row["player"]: row for row in marks.students}
        assert students.keys() == counted.keys(), seed
        for owner in {*owners.values()}:
            _, name, points = owner
            rows = [students[player] for player, whose in counted.items() if whose == owner]
            has_namesake = sum(name == other[1] for other in {*owners.values()}) > 1
            if has_ids or SHAPES[shape] or not has_namesake:
                assert [row["points"] for row in rows] == [points], (seed, name, files.keys())
                assert rows[0]["player"].startswith(name)
            else:  # nothing tells the two apart
                namesakes = [row for row in students.values() if row["player"].startswith(name)]
                assert all(row["problem"] for row in namesakes), (seed, namesakes)


def test_the_same_work_under_two_names_is_told_to_the_teacher(stages):
    marks = marked({f"{name}.lucie": stages[2].replace("NAME", name) for name in ("Ada", "Bo")})
    assert [(row["player"], row["problem"]) for row in marks.students] == [
        ("Ada", "the same work was also handed in as Bo"),
        ("Bo", "the same work was also handed in as Ada"),
    ]


def test_receipts_are_passed_over_and_a_strange_archive_is_unreadable(stages):
    attempt = "Week 1_{}_attempt_2026-12-27-10-00-00"
    marks = marked(
        {
            f"{attempt.format('a_lee')}.txt": "Name: Ada Lee (a_lee)\nAssignment: Week 1\n",
            f"{attempt.format('a_lee')}_week.lucie": stages[2].replace("NAME", "Ada Lee"),
            f"{attempt.format('b_lee')}.txt": "Name: Bo Lee (b_lee)\nAssignment: Week 1\n",
            f"{attempt.format('b_lee')}_work.tar.gz": b"\x1f\x8b\x08\x00\x00",
            "index.html": "<html></html>",
        }
    )
    assert [(row["id"], row["points"], bool(row["problem"])) for row in marks.students] == [
        ("a_lee", 3, False),
        ("b_lee", 0, True),
    ]
    assert [row["file"][-6:] for row in marks.rows if not row["chapter"]] == ["tar.gz"]
