"""Each of The Fan's rules of thumb does what its sentence says."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import VARIANTS, Card, Game, simulate
from lucie_widget.heuristics.features import above
from lucie_widget.heuristics.games.the_fan import RULES, player
from lucie_widget.heuristics.waits import chain_to_move, chain_to_uncover, locks
from lucie_widget.model.cards import parse_card
from tests.analysis.exhaustive import best_score, replay
from tests.generate import at, played_positions

CODE = {rule.name: rule.code for rule in RULES}
positions = played_positions(st.just(VARIANTS["the-fan"]), most=12)


def text(moves):
    return None if moves is None else " ".join(map(str, moves))


def kept(name, position):
    return CODE[name](position, position.legal_moves())


@pytest.mark.parametrize(
    ("name", "layout", "moves"),
    [
        ("home", "JH KH / QH / KS QS", "QS-F"),
        ("safe-build", "JD / KC TC JC / QC TD QD / KD", "QD-KD"),
        ("safe-build", "KD QD / JD / JS KS / TS TD QS", "JD-QD"),
        ("safe-build", "KD KS QD / TD JD", "JD-QD"),  # Q♦ can never get at K♦
        ("no-lock", "TH KD KH / TD JD QH / JH QD", "KH-E"),
        ("no-lock", "KH JH / QH 9H TH", "TH-JH"),  # a higher card beneath is no lock
        ("bury-nothing", "JH KH KC / JC QC / TC TH QH", "KC-E"),
        ("bury-nothing", "TS KC JC / 9C QS JS / TC / KS QC", ""),
        ("bury-nothing", "TS KC JC / 9C QS JS / KS TC / QC", "JC-QC"),
        ("higher-first", "TS KC JC / 9C QS JS / TC / KS QC", "JC-QC"),
        ("higher-first", "KC JC / TC / 9C QC", "JC-QC TC-JC"),  # the Jack could only lock
        ("higher-first", "KS JC / 9C TC / QC QS / KC", "QS-F"),  # it waits for Q♣
        ("dig", "9H JS / TS QS QH / 9S JH / KS / KH 8S TH", "TH-JH"),
        ("dig", "JH QH / KH / TS JS / QS / KS", "JS-QS"),  # 10♠ is lower than J♥
        ("dig", "JH QH / KH / TS QS JS / KS", "QH-KH"),  # no chain uncovers 10♠
    ],
)
def test_a_rule_keeps_the_moves_that_it_names(name, layout, moves):
    assert text(kept(name, at(layout, "the-fan"))) == moves


@pytest.mark.parametrize(
    ("layout", "card", "chain"),
    [
        ("JH QH / KH KS / QS", "JH", "KS-E QH-KH"),
        ("JH QH / KH KS", "JH", "KS-F QH-KH"),
        ("TH JH / QH / KH", "TH", "JH-QH"),
        ("9H JH / TH QH / KH", "9H", "QH-KH JH-QH"),  # on Q♥ as it lies, J♥ would lock 10♥
        ("JH KH QH", "JH", None),  # Q♥ cannot move
        ("JH KS QH / JS KH QS", "JH", None),  # each Queen waits for the other
    ],
)
def test_a_chain_follows_each_wait(layout, card, chain):
    assert text(chain_to_uncover(at(layout, "the-fan"), parse_card(card))) == chain


def test_a_king_with_no_empty_fan_breaks_a_chain():
    deals = (Game("the-fan", number).position for number in range(1, 20))
    kings = [(deal, fan[-1]) for deal in deals for fan in deal.fans if fan[-1].rank == 13]
    assert {text(chain_to_move(*king)) for king in kings} == {None}


@given(positions)
def test_a_chain_is_legal_reaches_its_end_and_locks_nothing(position):
    for card in position.cards:
        if chain := chain_to_uncover(position, card):
            assert not above(replay(position, chain), card)
            assert not any(locks(replay(position, chain[:at]), m) for at, m in enumerate(chain))
        if not above(position, card) and (chain := chain_to_move(position, card)):
            assert card in [move.card for move in chain]


@given(positions)
def test_the_first_two_rules_cost_no_card_and_a_lock_never_wins(position):
    best = best_score(position)
    for move in kept("home", position) + kept("safe-build", position):
        assert best_score(position.after(move)) == best
    for move in set(position.legal_moves()) - set(kept("no-lock", position)):
        assert isinstance(move.target, Card)
        assert best_score(position.after(move)) < 52


def test_an_earlier_rule_outranks_a_later_and_one_that_leaves_no_move_is_passed_over():
    position = at("JD QD / QS KD / KS / TD JS", "the-fan")
    assert text(position.legal_moves()) == "QD-KD KD-E JS-F"
    assert [str(player(rules)(position)) for rules in (RULES, RULES[1:], ())] == [
        "JS-F",
        "KD-E",
        "QD-KD",
    ]
    assert str(player(RULES)(at("KH JH / TH QH / KS JS / TS QS", "the-fan"))) == "JH-QH"


def test_it_wins_far_more_than_careful():
    course, careful = (
        simulate("the-fan", name, range(1, 301), progress=False).win_rate
        for name in ("course", "careful")
    )
    assert course.low > careful.value
