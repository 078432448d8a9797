import pytest

from lucie_widget import Rules, judge
from lucie_widget.analysis.estimate import UNKNOWN, exact, sampled
from lucie_widget.coach.grades import by_chance, is_fault
from lucie_widget.coach.wording import chance_phrase, told_apart
from lucie_widget.simulation.runner import play_out


@pytest.mark.parametrize(
    ("before", "after", "grade"),
    [
        (0.2, 0.2, "best"),
        (0.2, 0.19, "good"),
        (0.2, 0.175, "inaccuracy"),
        (0.2, 0.14, "mistake"),
        (0.2, 0.1, "blunder"),
        (1, 0.9, "blunder"),
        (0.02, 0.011, "good"),
    ],
)
def test_a_grade_goes_by_the_share_lost_beyond_the_tables_error(before, after, grade):
    assert by_chance(before, after, tolerance=0.01) == grade


@pytest.mark.parametrize(
    ("chance", "phrase"),
    [
        (exact(1), "100%"),
        (sampled(0.999, 0.001), "over 99%"),
        (sampled(0.001, 0.001), "under 1%"),
        (sampled(0.231, 0.01), "about 23%"),
        (sampled(0.3, 0.02).as_lower_bound(), "about 30% or more"),
        (UNKNOWN, "unknown"),
    ],
)
def test_a_chance_is_worded_no_surer_than_it_is(chance, phrase):
    assert chance_phrase(chance) == phrase


def test_close_chances_do_not_read_the_same():
    assert told_apart(sampled(0.054, 0.003), sampled(0.046, 0.003)) == ("about 5.4%", "about 4.6%")


@pytest.mark.thorough
def test_most_of_greedys_errors_get_a_specific_reason():
    lines = (play_out(Rules(), "greedy", number).node.line() for number in range(1, 61))
    verdicts = [judge(node.parent.position, node.move) for line in lines for node in line[1:]]
    faults = list(filter(is_fault, verdicts))
    assert sum(bool(fault.theme) for fault in faults) >= 0.8 * len(faults) > 40
