"""Each number, and each claim about a position, that lesson 3 makes."""

import pytest

from lucie_widget import judge, load, solve
from lucie_widget.training import course
from tests.course.facts import answer, dead, text, under, winning
from tests.course.lessons import chapters

TRAPS = {"lock": ("JS-QS", "TS-JS"), "order": ("TC-JC", "JC-QC"), "cycle": ("JC-QC", "QC-KC")}


@pytest.mark.parametrize("theme", TRAPS)
def test_each_trap_is_of_its_kind_and_its_lines_are_the_best(theme):
    (wrong, right), game = TRAPS[theme], load(course.source() / "games" / f"{theme}.lucie")
    question, puzzle, larger, *_ = chapters(f"03-{theme}").values()
    start = game.position
    assert question.position == puzzle.position == start
    assert text(node.move for node in game.root.children) == f"{wrong} {right}"
    for node in game.root.children:
        assert [*node.main_line()][-1].position.score == solve(node.position).score
    assert (judge(start, wrong).theme, winning(start, [wrong, right])) == (theme, right)
    assert theme in [judge(larger, move).theme for move in larger.position.legal_moves()]


def test_the_lock():
    question = chapters("03-lock")["Who suffers?"]
    lost = dead(question.position.after("JS-QS")).split()
    assert min(lost, key=lambda card: "9TJQK".index(card[0])) == answer(question) == "9S"


def test_the_order_trap():
    question = chapters("03-order")["Who suffers?"]
    start, after = question.position, question.position.after("TC-JC")
    assert after.after("7D-F").score == start.score + 1
    lost = {*start.legal_moves()} - {*after.legal_moves()}
    assert sorted(map(str, lost)) == [f"{answer(question)}-QC", "TC-JC"]
    assert under(start, "JC").startswith("9D")
    assert winning(start.after("JC-QC"), ["TC-JC"])


def test_the_cycle():
    question = chapters("03-cycle")["Follow the waits"]
    after = question.position.after("JC-QC")
    assert (under(after, "KS"), under(after, "JC")) == ("QD 9C", "QC QS KD")
    assert answer(question) == "QS"
    assert dead(after).startswith("9C")
