"""Each claim that lesson 6 makes. The games' own comments are in test_games.py."""

from lucie_widget import judge, load, solve
from lucie_widget.course import lessons
from tests.course.facts import answer, dead, under
from tests.course.lessons import chapters

FIRST, BOTH, TRAP = (
    load(lessons.source() / "games" / f"{name}.lucie")
    for name in ("first-deal-win", "both-redeals", "one-trap")
)


def test_how_the_games_end():
    endings = [(game.status, game.moves.count("redeal")) for game in (FIRST, BOTH, TRAP)]
    assert endings == [("won", 0), ("won", 2), ("lost", 2)]


def test_one_idea_decides_the_first_game_three_times():
    keys = [node for node in FIRST.root.main_line() if "higher card" in node.note.comment]
    assert [node.note.glyph for node in keys] == ["!"] * 3
    for node in keys:
        before = node.parent.position
        (hasty,) = (move for move in before.legal_moves() if move.target == node.move.card)
        assert judge(before, hasty).theme == "order"
    start = FIRST.root.position
    assert [judge(start, move).theme for move in ("TD-JD", "9C-TC")] == ["order"] * 2


def test_the_second_game_goes_as_most_wins_do():
    assert solve(BOTH.root.position).winnable is False
    shuffle = next(node for node in BOTH.root.main_line() if node.move == "redeal")
    jump = f"from {shuffle.parent.note.chance:.0%} to {shuffle.note.chance:.0%}"
    assert jump in shuffle.note.comment
    assert len(BOTH.node.line()[69].position.cards) == 9
    assert judge(BOTH.node.line()[53].position, "8S-9S").theme == "lock"


def test_the_trap():
    question, puzzle, chance = chapters("06-trap").values()
    line = TRAP.node.line()
    start = question.position
    assert [*filter(None, line[6].position.fans)] == [*start.fans] == [*puzzle.position.fans]
    assert (solve(start).winnable, start.height("D"), under(start, "JC")) == (True, 1, "4D")
    assert (str(line[7].move), answer(question)) == ("TC-JC", "No")
    assert "4D" in dead(start.after("TC-JC"))
    steps = [node for node in line[1:] if node.note.chance != node.parent.note.chance]
    assert ([str(node.move) for node in steps], answer(chance)) == (
        ["TC-JC", "redeal", "redeal"],
        "No",
    )
