import unicodedata

import pytest

from lucie_widget import VARIANTS, Card, Game, LucieError, Move, Position, Rules, load
from lucie_widget.model.cards import DECK, parse_card
from lucie_widget.model.rules import rules_for

START = Game.from_layout("QD KC / KD").position


def test_every_card_is_read_in_every_spelling():
    for card in DECK:
        short, label = str(card), card.label
        wide = "".join(chr(ord(sign) + 0xFEE0) for sign in short)
        for text in (short[::-1], label[-1] + label[:-1], wide, card.name, card.name.title()):
            assert parse_card(text) == card


def test_unicodes_playing_cards_are_read_by_their_own_names():
    names = {chr(code): unicodedata.name(chr(code), "") for code in range(0x1F0A0, 0x1F0E0)}
    cards = {sign: name for sign, name in names.items() if " OF " in name and "KNIGHT" not in name}
    assert len(cards) == 52
    for sign, name in cards.items():
        assert parse_card(sign) == parse_card(name.removeprefix("PLAYING CARD "))


@pytest.mark.parametrize(
    "move", ["King of clubs - home", "♣K→F", "🃞-F", "ＫＣ－Ｆ", Move("KC", "f")]
)
def test_a_move_takes_any_spelling(move):
    assert START.after(move) == START.after("KC-F")


@pytest.mark.parametrize(
    ("name", "game"),
    [
        *[(rules.title, game) for game, rules in VARIANTS.items()],
        ("fan", "the-fan"),
        ("Clover Leaf", "la-belle-lucie"),
        ("midnight_oil", "la-belle-lucie"),
        ("LaBelleLucie", "la-belle-lucie"),
        ("la bele lucie", "la-belle-lucie"),
        ("Tréfoil", "trefoil"),
        ("trefoyl", "trefoil"),
        ("terfoil", "trefoil"),
        ("Shamrock solitaire", "shamrocks"),
        ("3 Shuffles & a Draw", "three-shuffles-and-a-draw"),
        ("ThreeShufflesAndADraw", "three-shuffles-and-a-draw"),
    ],
)
def test_a_game_answers_to_its_other_names(name, game):
    assert rules_for(name) is VARIANTS[game]


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("Flower Garden", "did you mean super-flower-garden?"),
        ("Shamrocks II", "did you mean shamrocks?"),
        ("fun", "did you mean the-fan?"),
        ("klondike", "game; choose from"),
        (None, "game; choose from"),
    ],
)
def test_another_name_gets_the_nearest_suggested(name, advice):
    with pytest.raises(LucieError) as caught:
        rules_for(name)
    assert advice in str(caught.value)


def test_a_suit_and_a_fan_take_any_spelling():
    assert [START.height(suit) for suit in ("D", "d", "♦", "Diamonds")] == [11] * 4
    assert Position.of([["QD", "K♣"], ["KD"]], "lucie") == START


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (lambda: START.height("zz"), "a suit is one of"),
        (lambda: START.height([]), "a suit is one of"),
        (lambda: START.after(Move(5, None)), "is not a card"),
        (lambda: START.after(Move(Card(99, "C"), "F")), "no card of rank 99"),
        (lambda: START.fan_of(Card(1, "X")), "no card of rank 1"),
        (lambda: Position.of(5, Rules()), "lists of cards"),
        (lambda: Position.of("KS", Rules()), "from_layout"),
        (lambda: Position.of([Card(13, "S")], Rules()), "lists of cards"),
        (lambda: Position.of([[Card(14, "S")]], Rules()), "no card of rank 14"),
        (lambda: Position.of([[[]]], Rules()), "is not a card"),
        (lambda: Position.of([], None), "is not a game"),
        (lambda: Rules().builds_on("QC", 5), "is not a card"),
        (lambda: load(5), "a file's name is"),
        (lambda: Game().save(None), "a file's name is"),
    ],
)
def test_a_wrong_argument_gets_a_clear_error(call, complaint):
    with pytest.raises(LucieError, match=complaint):
        call()
