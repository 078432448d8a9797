"""Each number, and each claim about a position, that the lesson on Shamrocks makes."""

import math
import re

import pytest

from lucie_widget import simulate, solve
from lucie_widget.heuristics.features import beneath, lower_beneath, sweep
from lucie_widget.heuristics.games.shamrocks import RULES
from lucie_widget.heuristics.games.shamrocks_chains import PicturedFans
from lucie_widget.model.cards import parse_card
from tests.course.facts import answer, rate, starts_a_win_by_the_rules, text, winning, worth
from tests.course.lessons import chapters, lesson

STUDIES = ["05c-places", "05c-rules", "05c-drills", "05c-game"]


def counts(position):
    """Leftovers, cards above their own suit, and fans with room."""
    table = PicturedFans(position)
    return table.leftovers(), table.above_their_own_suit(), table.fans_with_room()


def outcomes(position, card=""):
    moves = [move for move in position.legal_moves() if str(move).startswith(card)]
    return {str(move): counts(position.after(move)) for move in moves}


def starts(study):
    return [game.position for game in chapters(study).values()]


def before(move):
    """The position in which the annotated game plays a move."""
    line = chapters("05c-game")["Deal 1435"].root.main_line()
    return next(node.parent.position for node in line if str(node.move) == move)


def test_the_rules_are_given_in_their_own_words():
    for number, rule in enumerate(RULES, 1):
        assert f"{number}. **{rule.sentence}**" in lesson("05c").prose


@pytest.mark.parametrize("study", STUDIES)
def test_what_a_study_says_of_the_counts_is_true(study):
    for game in chapters(study).values():
        assert not game.root.children or starts_a_win_by_the_rules(game)
        for node in game.root.walk():
            said = node.note.comment + ("" if node.move else game.tags.get("Prompt", ""))
            leftovers, _, room = counts(node.position)
            assert {*re.findall(r"(\d+) leftovers", said)} <= {str(leftovers)}
            assert {*re.findall(r"(\d+) fans", said)} <= {str(room)}
            if node.note.glyph == "?":
                assert solve(node.position).winnable is False


def test_a_card_home_can_lose_and_so_can_a_deal_with_no_king_at_a_bottom():
    tempting, _, kingless = starts("05c-places")
    assert (winning(tempting), text(outcomes(tempting, "QD"))) == ("QD-KS", "QD-KS")
    assert counts(kingless)[2] == len(kingless.fans)
    assert all(fan[0].rank < 13 for fan in kingless.fans)
    assert solve(kingless).winnable is False
    assert round(math.comb(52, 4) / math.comb(52 - 18, 4)) == 6


def test_each_rule_on_its_own_position():
    keep, count, *_ = chapters("05c-rules").values()
    homeward = [move.card for move in keep.position.legal_moves() if move.target == "F"]
    assert len(homeward) == 3
    assert text(card for card in homeward if beneath(keep.position, card)) == answer(keep)
    assert counts(keep.position)[0]
    assert text(move.card for move in sweep(count.position)) == answer(count)
    _, _, linked, own_suit, room = starts("05c-rules")
    assert not outcomes(linked.after("9S-TC"), "TS")
    assert outcomes(own_suit) == {"JH-QC": (10, 2, 2), "JC-QC": (10, 1, 2)}
    assert not lower_beneath(own_suit, parse_card("JH"))
    assert counts(room) == (11, 1, 3)
    assert outcomes(room) == {"JD-QD": (11, 1, 4), "KH-QD": (11, 1, 3), "QD-KH": (11, 1, 1)}


def test_the_drills():
    one_place, _, three_links = starts("05c-drills")
    assert text(one_place.legal_moves()) == "9D-TD JD-TD"
    assert len(three_links.legal_moves()) == 7


def test_the_annotated_game():
    line = [*chapters("05c-game")["Deal 1435"].root.main_line()]
    assert sum(fan[0].rank == 13 for fan in line[0].position.fans) == 3
    assert sum(node.note.glyph == "!" for node in line) == 5
    assert sum(node.move.target != "F" for node in line[1:]) == 10
    assert text(outcomes(before("QD-JS"), "QD")) == "QD-JD QD-JS"
    assert not outcomes(before("QD-JS").after("QD-JD"), "KH")
    assert lower_beneath(before("9D-TD").after("9D-8D"), parse_card("9D"))
    assert text(outcomes(before("5D-6C"), "5D")) == "5D-6C"
    assert not outcomes(before("5D-6C").after("6C-F"), "5D")
    assert outcomes(before("4D-3H"), "4D") == {"4D-5H": (9, 0, 10), "4D-3H": (9, 0, 11)}
    last = before("QS-KD")
    assert [move for move, (left, *_) in outcomes(last).items() if not left] == ["QS-KD"]
    assert max(move.card.rank for move in sweep(last) if move.card.suit == "D") == 10


def test_the_figures():
    assert round(10 * rate("shamrocks", "course")) == 4
    assert rate("shamrocks") == pytest.approx(3 / 4, abs=0.01)
    assert worth("shamrocks", "keep-fans") / rate("shamrocks", "course") == pytest.approx(50, abs=5)
    assert all(worth("shamrocks", rule.name) > 0 for rule in RULES)


def test_the_rules_win_the_last_deal():
    start = lesson("05c").widgets[-1].game
    assert simulate("shamrocks", "course", [start.deal], progress=False).rows[0]["won"]
