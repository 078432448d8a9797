"""Each number, and each claim about a position, that lesson 3 makes."""

import pytest

from lucie_widget import judge, load, solve
from lucie_widget.course import lessons
from lucie_widget.heuristics.games.la_belle_lucie import RULES
from tests.course.facts import answer, dead, rate, text, under, winning, worth
from tests.course.la_belle_lucie import as_taught, chosen_by
from tests.course.lessons import chapters, lesson

TRAPS = {"lock": ("JS-QS", "TS-JS"), "order": ("TC-JC", "JC-QC"), "cycle": ("JC-QC", "QC-KC")}


@pytest.mark.parametrize("theme", TRAPS)
def test_each_trap_is_of_its_kind_and_its_lines_are_the_best(theme):
    (wrong, right), game = TRAPS[theme], load(lessons.source() / "games" / f"{theme}.lucie")
    question, puzzle, *_, larger = chapters(f"03-{theme}").values()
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


def test_a_card_that_can_move_only_after_a_chain():
    start = chapters("03-order")["Not yet, but soon"].position
    assert "QD" not in text(move.card for move in start.legal_moves())
    assert judge(start, "JD-QD").theme == "order"
    assert winning(start) == str(chosen_by("higher-first", start)) == "TS-JS"


def test_no_cycle_comes_before_the_higher_card_first():
    start = chapters("03-rules")["Higher first?"].position
    assert text(start.legal_moves()) == "TC-JC JC-QC"
    assert winning(start) == text(RULES[1].code(start, start.legal_moves())) == "TC-JC"
    assert "locks 9♣" in judge(start, "JC-QC").reason


@pytest.mark.parametrize("rule", ["no-cycle", "higher-first"])
def test_a_rule_is_quoted_with_its_worth(rule):
    assert as_taught(rule) in lesson("03").prose


def test_the_four_rules_together():
    names = [rule.name for rule in RULES]
    assert names == ["safe-moves", "no-cycle", "higher-first", "dig"]
    question = chapters("03-rules")["All four together"]
    apart = sum(worth("la-belle-lucie", name) for name in names)
    assert f"add up to about {apart:.0f} wins" in question.tags["Prompt"]
    ours, greedy, best = (
        100 * rate("la-belle-lucie", each) for each in ("course", "greedy", "best")
    )
    told = (
        f"{ours:.0f} games in 100, where **greedy** wins {greedy:.0f} and **best** wins {best:.0f}."
    )
    assert answer(question) == f"About {ours - greedy:.0f}"
    assert told in lesson("03").prose
