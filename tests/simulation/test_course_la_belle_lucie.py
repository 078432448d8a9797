"""The rules of La Belle Lucie, Trefoil and Three Shuffles and a Draw do what they say."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import VARIANTS, Rules
from lucie_widget.analysis.solution import Home
from lucie_widget.coach.harmless import safe
from lucie_widget.heuristics.games import la_belle_lucie, three_shuffles
from lucie_widget.heuristics.waits import waits_for_itself
from lucie_widget.simulation.runner import play_out
from tests.analysis.exhaustive import best_score, can_reach
from tests.course.facts import text
from tests.generate import at, house, played_positions

DRAW = "three-shuffles-and-a-draw"
CODE = {rule.name: rule.code for rule in three_shuffles.RULES}
positions = played_positions(st.just(Rules()), most=14)


def kept(name, position):
    return CODE[name](position, position.legal_moves())


@pytest.mark.parametrize(
    ("layout", "cards"),
    [
        ("JH KH / QH", "KH"),
        ("9H JH TH / QH / KH", "TH"),  # J♥ could build, but for the Ten
        ("JH QH / KH", ""),
        ("QC KS / QS KC", "KS KC"),  # a cycle through two Kings
        ("QS KH / KS", ""),  # Q♠ waits, but not for ever
        ("9C JC QH JH / TH TC / KH / KC QC", "JH TC"),  # J♥ holds both ways out for 10♣
        ("JC QH JH / TH TC / KH / KC QC / 9C", ""),  # 10♣ can go home
        ("9C QH JH / TH TC / KH / KC QC / JC", ""),  # 10♣ can build
    ],
)
def test_which_cards_wait_for_themselves(layout, cards):
    position = at(layout)
    assert text(card for card in position.cards if waits_for_itself(position, card)) == cards


@given(positions)
def test_a_card_that_waits_for_itself_cannot_get_home(position):
    for card in position.cards:
        if waits_for_itself(position, card):
            assert not can_reach(position, Home(card))


@given(positions)
def test_the_safe_moves_are_the_coachs_and_cost_no_card(position):
    moves = [move for move in position.legal_moves() if safe(position, move)]
    assert kept("safe-moves", position) == ([move for move in moves if move.target == "F"] or moves)
    assert {best_score(position.after(move)) for move in moves} <= {best_score(position)}


@pytest.mark.parametrize(
    ("name", "layout", "winning"),
    [
        ("safe-moves", "KS JS JH / QS KH / TH QH", "QH-KH"),
        ("no-cycle", "KC QS TC / KS JC / 9C QC", "TC-JC"),
        ("higher-first", "8S QS 9S / KC JS / KS QC / JC TS", "TS-JS"),
        ("dig", "7C 9S TS / JS QC / 8S QS JC / KC 8C / 9C TC / KS", "TC-JC"),
    ],
)
def test_a_rule_finds_the_only_move_that_wins(name, layout, winning):
    position = at(layout, redeals_left=0)
    moves = position.legal_moves()
    assert len(moves) > 1
    assert text(move for move in moves if best_score(position.after(move)) == 52) == winning
    assert text(kept(name, position)) == winning
    assert play_out(position, "course", 1).status == "won"


@pytest.mark.parametrize(
    ("layout", "redeals", "choice"),
    [
        ("TH JH / KH QH / JS KS QS", 1, "JH-QH"),  # it is not stuck
        ("TH JH / QH KH", 2, "*QH-KH"),  # drawing 10♥ would leave a lock
        ("JH KH QH / JS KS QS", 1, "redeal"),  # two locks
        ("JH KH QH / JS KS QS", 0, "*JH-F"),  # with no redeal, it takes what it can
    ],
)
def test_when_the_merci_is_spent(layout, redeals, choice):
    position = at(layout, DRAW, redeals_left=redeals)
    assert str(three_shuffles.player(three_shuffles.RULES)(position)) == choice


def test_a_merci_for_the_last_deal_waits_for_it():
    position = at("TH JH / QH KH", house(DRAW, merci="last-deal"))
    assert play_out(position, "course", 1).moves[0] == "redeal"


def test_with_no_merci_it_plays_la_belle_lucie():
    for number in range(1, 6):
        own = play_out(VARIANTS["trefoil"], three_shuffles.player(three_shuffles.RULES), number)
        plain = play_out(VARIANTS["trefoil"], la_belle_lucie.player(la_belle_lucie.RULES), number)
        assert own.moves == plain.moves
