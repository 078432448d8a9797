"""Each number, and each claim about a position, that lesson 6 makes."""

from lucie_widget import judge
from tests.course.lessons import lesson


def test_annotated_games():
    made = lesson("06")
    games = made.first_deal, made.both_redeals, made.one_trap
    endings = [(game.status, game.moves.count("redeal")) for game in games]
    assert endings == [("won", 0), ("won", 2), ("lost", 2)]
    for node in made.both_redeals.node.line()[1:]:
        assert node.move == "redeal" or node.note.chance == node.parent.note.chance
    assert judge(made.turning_point, made.one_trap.moves[6]).grade == "blunder"
