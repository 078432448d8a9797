"""Each number, and each claim about a position, that the lesson on Super Flower Garden makes."""

import re

import pytest

from lucie_widget import simulate, solve
from lucie_widget.heuristics.features import above, beneath, sweep
from lucie_widget.heuristics.games.garden_runs import bases, builds, swings_to_uncover
from lucie_widget.heuristics.games.super_flower_garden import RULES, locks, ties
from lucie_widget.model.cards import parse_card
from tests.course.facts import answer, rate, starts_a_win_by_the_rules, text, worth
from tests.course.lessons import chapters, lesson
from tests.course.remarks import CARD

GARDEN = "super-flower-garden"
STUDIES = ["05d-runs", "05d-rules", "05d-drills", "05d-game"]


def fates(position):
    """The number of the rule that strikes out each build, or 0 for the one that is played."""
    left = builds(position)
    found = {str(build.moves[-1]): 0 for build in left}
    for number, rule in enumerate(RULES[2:], 3):
        kept = rule.code(left)
        found |= {str(build.moves[-1]): number for build in left if build not in kept}
        left = kept
    return found


def build_of(position, move):
    return next(build for build in builds(position) if text(build.moves) == str(move))


def starts(study):
    return [game.position for game in chapters(study).values()]


def before(move):
    """The position in which the annotated game plays a move."""
    line = chapters("05d-game")["Deal 217"].root.main_line()
    return next(node.parent.position for node in line if str(node.move) == move)


def test_the_rules_are_given_in_their_own_words():
    for number, rule in enumerate(RULES, 1):
        assert f"{number}. **{rule.sentence}**" in lesson("05d").prose


@pytest.mark.parametrize("study", STUDIES)
def test_what_a_study_says_of_the_rules_is_true(study):
    for game in chapters(study).values():
        assert not game.root.children or starts_a_win_by_the_rules(game)
        for node in [*game.root.walk()][1:]:
            earlier, said = node.parent.position, node.note.comment
            if node.note.glyph == "?":
                assert solve(node.position).winnable is False
                assert said.startswith(f"Rule {fates(earlier)[str(node.move)]}:")
            for card in re.findall(rf"this ties {CARD}", said):
                build = build_of(earlier, node.move)
                assert (ties(build), build.base) == (True, parse_card(card))


def test_runs_swing_back_but_builds_do_not():
    swing, no_way_back, tied = chapters("05d-runs").values()
    swung = swing.position.after("TH-JH").after("9H-TH")
    assert swung.after("9H-8H").after("TH-9H") == swing.position
    assert not no_way_back.position.rules.builds_on(parse_card("QD"), parse_card("KH"))
    table = tied.position
    under_runs = [card for card in bases(table) if above(table, card)]
    assert len(under_runs) == 3
    assert text(card for card in under_runs if not swings_to_uncover(table, card)) == answer(tied)


def test_each_rule_on_its_own_position():
    _, bottom, waits, lock, free, uncover = starts("05d-rules")
    assert len({move.card for move in bottom.legal_moves()}) == 3
    queen = build_of(waits, "QD-KD")
    assert (ties(queen), locks(queen), str(queen.uncovers)) == (True, False, "KH")
    assert locks(build_of(waits, "KD-QD"))
    assert [locks(build) for build in builds(lock)] == [True, False]
    pair = [build_of(free, move) for move in ("JC-QC", "QC-KC")]
    assert [(ties(build), locks(build)) for build in pair] == [(True, False), (False, False)]
    assert [(ties(build), locks(build), str(build.uncovers)) for build in builds(uncover)] == [
        (True, False, "JH"),
        (True, False, "KH"),
    ]


def test_the_drills():
    spades, three_locks, nineteen = starts("05d-drills")
    assert {str(build.card) for build in builds(spades) if not ties(build)} == {"TS"}
    assert sum(map(locks, builds(three_locks))) == 3
    assert len(nineteen.cards) == 19
    assert {str(build.card) for build in builds(nineteen) if not ties(build)} == {"QC"}


def test_the_annotated_game():
    line = [*chapters("05d-game")["Deal 217"].root.main_line()]
    assert text(sweep(line[0].position)) == "AC-F 2C-F 3C-F"
    assert sum(node.note.glyph == "!" for node in line) == 4

    def past_rule_5(move):
        return [build for build, fate in fates(before(move)).items() if fate in (0, 6)]

    assert len(past_rule_5("QS-KS")) == 4
    assert {build[:2] for build in past_rule_5("4H-5H")} == {"4H"}
    assert not any(ties(build_of(before(move), move)) for move in ("QS-KS", "JS-QS", "4H-5H"))
    bottom = build_of(before("6D-5D"), "6D-5D")
    assert (ties(bottom), beneath(bottom.after, bottom.base)) == (True, ())
    assert all(map(ties, RULES[2].code(builds(before("JH-QH")))))
    assert line[-1].position.redeals_left == 2


def test_the_figures():
    greedy, course, best = (rate(GARDEN, name) for name in ("greedy", "course", "best"))
    assert 0.4 < course < 0.5
    assert (course - greedy) / (best - greedy) == pytest.approx(2 / 3, abs=0.05)
    assert all(worth(GARDEN, rule.name) > 0 for rule in RULES)


def test_the_rules_win_the_last_deal_with_no_redeal():
    start = lesson("05d").widgets[-1].game
    (row,) = simulate(GARDEN, "course", [start.deal], progress=False).rows
    assert (row["won"], row["redeals"]) == (True, 0)
