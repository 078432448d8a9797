"""Each number, and each claim about a position, that the lesson on Shamrocks makes."""

import math

import pytest

from lucie_widget import advise, simulate, solve
from lucie_widget.heuristics.features import beneath, played, sweep
from lucie_widget.heuristics.games.shamrocks import RULES
from tests.course.facts import answer, rate, starts_a_win_by_the_rules, text, winning, worth
from tests.course.lessons import chapters, lesson
from tests.simulation.test_course_shamrocks import misplaced

STUDIES = ["05c-places", "05c-rules", "05c-drills", "05c-game"]


def places(position, card):
    return text(move.target for move in position.legal_moves() if str(move.card) == card)


def starts(study):
    return [game.position for game in chapters(study).values()]


def before(move):
    """The position in which the annotated game plays a move."""
    line = chapters("05c-game")["Deal 777"].root.main_line()
    return next(node.parent.position for node in line if str(node.move) == move)


def test_the_rules_are_given_in_their_own_words():
    for number, rule in enumerate(RULES, 1):
        assert f"{number}. **{rule.sentence}**" in lesson("05c").prose


def test_a_card_home_can_lose_and_so_can_a_deal_with_no_king_at_a_bottom():
    tempting, _, kingless = starts("05c-places")
    assert (winning(tempting), places(tempting, "QD")) == ("QD-KS", "KS")
    assert all(len(fan) < 3 for fan in kingless.fans)
    assert all(fan[0].rank < 13 for fan in kingless.fans)
    assert solve(kingless).winnable is False
    assert round(math.comb(52, 4) / math.comb(52 - 18, 4)) == 6


def test_the_drills():
    one_place, _, three_links = starts("05c-drills")
    assert text(one_place.legal_moves()) == "9D-TD JD-TD"
    assert len(three_links.legal_moves()) == 7


def test_the_figures():
    assert 1 / 3 < rate("shamrocks", "course") < 1 / 2
    assert rate("shamrocks") == pytest.approx(3 / 4, abs=0.01)
    assert worth("shamrocks", "keep-fans") / rate("shamrocks", "course") == pytest.approx(67, abs=5)
    assert all(worth("shamrocks", rule.name) > 0 for rule in RULES)


def test_the_rules_win_the_last_deal():
    start = lesson("05c").widgets[-1].game
    assert simulate("shamrocks", "course", [start.deal], progress=False).rows[0]["won"]


@pytest.mark.parametrize("study", STUDIES)
def test_the_rules_play_each_line_and_a_queried_move_loses(study):
    for game in chapters(study).values():
        assert not game.root.children or starts_a_win_by_the_rules(game)
        for node in game.root.walk():
            assert node.note.glyph != "?" or solve(node.position).winnable is False


def test_each_rule_on_its_own_position():
    keep, count, _, place, tidy = chapters("05c-rules").values()
    homeward = [move.card for move in keep.position.legal_moves() if move.target == "F"]
    assert len(homeward) == 3
    assert text(card for card in homeward if beneath(keep.position, card)) == answer(keep)
    going = sweep(count.position)
    assert text(move.card for move in going) == answer(count)
    assert played(count.position, going).foundations == (13, 11, 13, 10)
    assert places(place.position, "QC") == "KC KS KH"
    assert str(advise(place).move.target) == answer(place)
    assert text(misplaced(tidy.position)) == answer(tidy)


def test_the_annotated_game():
    line = [*chapters("05c-game")["Deal 777"].root.main_line()]
    assert sum(fan[0].rank == 13 for fan in line[0].position.fans) == 3
    assert sum(node.note.glyph == "!" for node in line) == 5
    assert sum(node.move.target != "F" for node in line[1:]) == 10
    for move, count in (("8H-7S", 3), ("8S-7D", 4)):
        found = places(before(move), move[:2]).split()
        assert len(found) == count
        assert [card for card in found if len(before(move).fan_of(card)) == 1] == [move[3:]]
    assert len(sweep(before("KS-QC").after("KS-QC"))) == len(before("KS-QC").cards)
