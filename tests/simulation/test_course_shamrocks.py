"""Each of Shamrocks' rules of thumb does what its sentence says."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import VARIANTS
from lucie_widget.heuristics.features import beneath, played, sweep
from lucie_widget.heuristics.games.shamrocks import DIG, RULES, TIDY, advice, player
from lucie_widget.simulation.runner import play_out
from tests.generate import at, played_positions

positions = played_positions(st.just(VARIANTS["shamrocks"]), most=24)


def chosen(position, without=""):
    rules = [rule for rule in RULES if rule.name != without]
    return " ".join(map(str, advice(rules, position).moves))


def leftovers(position):
    return len(position.cards) - len(sweep(position))


def misplaced(position):
    return sorted(
        card
        for card in position.cards
        if any(low.rank < card.rank - (low.suit != card.suit) for low in beneath(position, card))
    )


@pytest.mark.parametrize(
    ("name", "layout", "knowing", "forgetting"),
    [
        ("keep-fans", "KD KH JD / TD QD / KS", "QD-KS", "KS-F"),
        ("dig", "QH JC KH / QD KC QC / KD / JD", "QC-KD KC-QC KH-QD", "JD-F"),
        ("good-place", "JC KC / KS / QD KH / TC KD QC / QH", "QC-KS", "QC-KC"),
        ("tidy", "TD KD QD / TC JD KH / KC QC / QH / JC", "QD-JC", "QH-F"),
    ],
)
def test_a_rule_changes_the_choice(name, layout, knowing, forgetting):
    position = at(layout, "shamrocks")
    assert (chosen(position), chosen(position, without=name)) == (knowing, forgetting)


@pytest.mark.parametrize(
    ("layout", "move"),
    [
        ("KD KH JD / QS QD / KS TD", "TD-F"),  # not the last of its fan
        ("KS QS / JS", "JS-F"),  # every card can go home
        ("JH QH KH / KS", "KS-F"),  # no other rule gives a move
    ],
)
def test_when_a_card_goes_home(layout, move):
    assert chosen(at(layout, "shamrocks")) == move


@given(positions)
def test_a_dig_lets_more_cards_go_home_and_tidying_holds_none_up(position):
    advised = advice(RULES, position)
    after = played(position, advised.moves)
    assert leftovers(after) <= leftovers(position) - (advised.rule == DIG)
    if advised.rule == TIDY:
        assert len(misplaced(after)) < len(misplaced(position))


def test_any_of_the_rules_play_a_legal_game():
    for size in range(len(RULES) + 1):
        for rules in combinations(RULES, size):
            game = play_out(VARIANTS["shamrocks"], player(rules), 3)
            assert not any(move.target == "F" for move in game.position.legal_moves())
