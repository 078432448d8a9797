import pickle

import pytest
from hypothesis import given

from lucie_widget import IllegalMoveError, LucieError, Move, ParseError, Rules
from lucie_widget.model.cards import DECK
from lucie_widget.model.rules import rules_for
from tests.generate import at, house, played_positions

MERCI = "three-shuffles-and-a-draw"


@given(played_positions())
def test_legal_moves_are_just_those_that_can_be_played(position):
    playable = set()
    for card in DECK[::13] + tuple(position.cards):
        for target in (*position.cards, "F", "E"):
            for merci in (False, True):
                try:
                    position.after(move := Move(card, target, merci))
                except IllegalMoveError:
                    continue
                playable.add(move)
    assert sorted(map(str, playable)) == sorted(map(str, position.legal_moves()))


@pytest.mark.parametrize(
    ("layout", "variant", "moves"),
    [
        ("TC JC / QC / KD QD / KC", "la-belle-lucie", "JC-QC QC-KC QD-F"),
        ("QC KC / KD", "the-fan", "KC-E KD-F"),
        ("JC KC QC", MERCI, "*JC-F *JC-QC"),
        ("JC KC QC / KD / QH KH", "shamrocks", "QC-KD QC-KH KD-F"),
        ("TC QC / JC / KC", "super-flower-garden", "QC-JC QC-KC JC-QC KC-QC"),
        ("QC KC / KD QD", house(build_suit="any"), "QD-F QD-KC"),
    ],
)
def test_each_game_has_its_own_moves(layout, variant, moves):
    assert set(map(str, at(layout, variant).legal_moves())) == set(moves.split())


@pytest.mark.parametrize(
    ("variant", "move", "reason"),
    [
        ("la-belle-lucie", "TC-F", "10♣ is under the K♣ and Q♣"),
        ("la-belle-lucie", "QC-F", "Q♣ cannot go home yet: 10♣ must go first"),
        ("la-belle-lucie", "JC-KD", "it goes only on Q♣"),
        ("la-belle-lucie", "QC-KC", "K♣ is under the Q♣"),
        ("la-belle-lucie", "9C-F", "9♣ is already home"),
        ("la-belle-lucie", "KD-E", "an empty fan is never filled"),
        ("la-belle-lucie", "*TC-F", "there is no merci in La Belle Lucie"),
        ("the-fan", "KD-E", "K♦ is already alone"),
        ("the-fan", "QC-E", "only a King"),
        ("shamrocks", "JC-QC", "no fan holds more than 3"),
        (MERCI, "*KD-F", "not buried"),
        (house(merci="last-deal"), "*TC-F", "only in the last deal"),
    ],
)
def test_an_illegal_move_says_why(variant, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        at("TC KC QC / JC / KD", variant).after(move)


@pytest.mark.parametrize(
    ("layout", "variant", "redeals", "status"),
    [
        ("KC", "la-belle-lucie", 0, "playing"),
        ("QC KC", "la-belle-lucie", 1, "stuck"),
        ("QC KC", "la-belle-lucie", 0, "lost"),
        ("QC KC", MERCI, 0, "stuck"),
    ],
)
def test_status(layout, variant, redeals, status):
    assert at(layout, variant, redeals_left=redeals).status == status


def test_the_merci_is_used_once_and_keeps_the_order_of_the_rest():
    after = at("QC TC KC JC", MERCI).after("*TC-F")
    assert (str(after), after.merci_left) == ("QC KC JC", False)


def test_an_emptied_fan_keeps_its_place():
    assert str(at("KD / KC").after("KD-F")) == "- / KC"
    assert at("KC").after("KC-F").status == "won"


@given(played_positions())
def test_a_position_is_a_value(position):
    copy = pickle.loads(pickle.dumps(position))
    assert {position: "found"}[copy] == "found"


@pytest.mark.parametrize("text", ["", "QC", "QC-", "QC-KC-F", "1C-F", "QX-F", None, "redeal"])
def test_unreadable_moves_are_parse_errors(text):
    with pytest.raises(ParseError):
        at("QC / KC").after(text)


@pytest.mark.parametrize(
    "change", [{"redeals": -1}, {"merci": "yes"}, {"fan_limit": 2}, {"kings_fill": 1}, {"name": ""}]
)
def test_impossible_rules_are_refused(change):
    with pytest.raises(LucieError, match=next(iter(change))):
        Rules(**change)


def test_games_are_named_as_people_write_them():
    assert rules_for("The Fan") is rules_for("the_fan")
    with pytest.raises(LucieError, match="choose from la-belle-lucie"):
        rules_for("klondike")
