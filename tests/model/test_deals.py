from collections import Counter

import pytest
from hypothesis import given
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game as PysolGame
from pysol_cards.random_base import RandomBase

from lucie_widget import Game, IllegalMoveError, LucieError
from tests.generate import deal_numbers, house

DEAL_1 = (
    "JD KS 4S / 2D 9D TH / 9H QD 8H / JC JS 2C / 5D AS JH / 7H AH 7D / 7C 3C 6D / 5H 4C 8S / "
    "KD 5C 8D / KC TS QS / 9S QH 6C / 5S 4H 3D / AD AC 8C / QC 4D TC / KH 7S 6S / 3H 3S 9C / "
    "2S TD 2H / 6H"
)
DEAL_4200 = (
    "7H 9H 3S / 4C 8H 8C / TH TS 3H / 9D QD 5H / 5S AS JH / QC 3D 6D / 5D KD 9C / TC 4D KC / "
    "JD 8S 9S / 7S JC 2S / 4S KS KH / 2H 5C AH / 2C QS 3C / 4H 2D 6S / TD 6H 7D / 7C AC JS / "
    "6C 8D QH / AD"
)


@pytest.mark.parametrize(
    ("variant", "number", "start", "end"),
    [
        ("la-belle-lucie", 1, DEAL_1, DEAL_1),
        ("shamrocks", 4200, DEAL_4200, DEAL_4200),
        ("the-fan", 1_000_000, "TD 2S 7D / AD JD 5S / 8D 9C AH", "5H TS 2D / AC"),
        ("trefoil", 1, "JD KS 8H / 2D 9D 2C / 9H QD JH", "3H 4S 2H / 2S TH 6H"),
    ],
)
def test_published_deals(variant, number, start, end):
    layout = str(Game(variant, number).position)
    assert layout.startswith(start)
    assert layout.endswith(end)


def pysol_fans(number):
    text = PysolGame("fan", number, RandomBase.DEALS_PYSOLFC).calc_layout_string(CardRenderer(True))
    return " / ".join(line.strip() for line in text.splitlines() if line.strip())


@pytest.mark.parametrize("number", [1, 31_999, 32_000, 32_001, 2**32, 10**20 - 1])
def test_deals_match_pysol_at_the_edges(number):
    assert str(Game(deal=number).position) == pysol_fans(number)


@given(deal_numbers)
def test_deals_match_pysol(number):
    assert str(Game(deal=str(number)).position) == pysol_fans(number)


@pytest.mark.parametrize("number", [0, -1, 10**20, 1.5, "one", "", True, "9" * 5000])
def test_other_deal_numbers_are_refused(number):
    with pytest.raises(LucieError, match="deal number"):
        Game(deal=number)


def test_redeals_never_change():
    game = Game(deal=1)
    game.redeal(early=True)
    assert str(game.position).startswith("3H JC 5D / 7D 4S JD / 3D JS TH / 6C AH TS")
    game.redeal(early=True)
    assert str(game.position).startswith("KH 5S 3C / 8C 2S 2D / QS 8S 6C / 8D 7H KC")
    typed = Game.from_layout("9C TC JC / QC KC QD / KD")
    assert typed.deal == 5857187358265306146
    typed.redeal(early=True)
    assert str(typed.position) == "JC KC QD / 9C QC KD / TC"


def test_a_redeal_depends_on_the_cards_left_and_not_on_their_places():
    one, other = (Game.from_layout(text, deal=5) for text in ("TC JC QC / KC", "KC / JC / QC TC"))
    one.redeal(early=True)
    other.redeal(early=True)
    assert one.position == other.position


def test_a_redeal_is_uniform():
    seen = Counter()
    for number in range(1, 3001):
        game = Game.from_layout("JC QC KC", deal=number)
        game.redeal()
        seen[str(game.position)] += 1
    chi_square = sum((count - 500) ** 2 / 500 for count in seen.values())
    assert len(seen) == 6
    assert chi_square < 20.5  # the 99.9th percentile at five degrees of freedom


def test_an_early_redeal_must_be_meant():
    game = Game.from_layout("JC QC / KC")
    with pytest.raises(IllegalMoveError, match="Q♣ on K♣"):
        game.play("redeal")
    with pytest.raises(IllegalMoveError, match="only when no move remains"):
        Game.from_layout("JC QC / KC", house(early_redeal="never")).redeal(early=True)
    for rules in (house(early_redeal="free"), "super-flower-garden"):
        free = Game.from_layout("JC QC / KC", rules)
        free.redeal()
        assert free.position.redeals_left == 1


def test_a_typed_redeal_holds_exactly_the_cards_left():
    game = Game.from_layout("JC QC KC")
    with pytest.raises(IllegalMoveError, match="10♣ is already home; K♣ is missing"):
        game.redeal(layout="TC JC QC")
    game.redeal(layout="KC QC JC")
    assert str(game.position) == "KC QC JC"
