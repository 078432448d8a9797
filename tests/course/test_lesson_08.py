"""Each number, and each claim about a position, that lesson 8 makes."""

from tests.course.facts import winning
from tests.course.lessons import lesson


def test_for_teachers():
    made = lesson("08")
    start = made.lesson.root.position
    assert (start.height("D"), winning(start, ["JD-QD", "QD-KD"])) == (8, "QD-KD")
    assert made.board.game.deal in made.suitable
    for _, row in made.marks.iterrows():
        assert (row["score"] == 52) == (row["errors"] == 0) == (row["Player"] == "solver")
