"""Each number, and each claim about a position, that lesson 7 makes."""

from tests.course.lessons import lesson


def test_write_a_strategy():
    made = lesson("07")
    assert len(made.missed)
    assert made.results["mine"].win_rate.value > 2 * made.results["hasty"].win_rate.value
    assert "came out the same: True" in made.output
