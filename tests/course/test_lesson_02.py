"""Each number, and each claim about a position, that lesson 2 makes."""

from lucie_widget import Card, judge, solve
from lucie_widget.analysis.solution import Free
from tests.analysis.exhaustive import can_reach, replay
from tests.course.facts import dead, text, under
from tests.course.lessons import lesson


def test_reading_a_layout():
    made = lesson("02")
    aces, ace = made.aces.position, Free(Card(1, "S"))
    assert (under(aces, "3H"), text(aces.fan_of("4H"))) == ("AS 2C", "4H 5H 6H")
    assert ace.is_met(replay(aces, ["5D-6D", "AH-F", "2H-F", "3H-F"]))
    reached = [aces]
    for _ in range(3):
        reached = [position.after(move) for position in reached for move in position.legal_moves()]
        assert not any(map(ace.is_met, reached))
    assert dead(made.kings.position) == "JH QH KH"
    spoilt = made.one_bad_king.position
    assert under(spoilt, "KS") == "6S"
    assert (dead(spoilt), solve(spoilt).score) == ("6S 7S 8S 9S TS JS QS KS", 44)
    assert dead(made.no_king.position).startswith("9H")
    assert made.winnable < (len(made.deals) - made.bad_kings) / 2
    builds = made.builds.position
    themes = {str(move): judge(builds, move).theme for move in builds.legal_moves()}
    assert (themes.pop("TS-JS"), list(themes.values())) == ("lock", ["safe-build"] * 4)
    assert under(made.long_way.position, "JH").startswith("AS")
    assert can_reach(made.kings.position, Free(made.kings.position.fans[0][0]))
