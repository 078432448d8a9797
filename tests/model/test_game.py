import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import Card, Game, IllegalMoveError, LucieError
from lucie_widget.model.cards import SUITS
from lucie_widget.model.deals import redeal_objection
from tests.generate import any_rules, deal_numbers

choosers = st.randoms(use_true_random=True)


def wander(game, chooser, steps=40):
    """Yield the position before each of some random moves and redeals."""
    for _ in range(steps):
        before, moves = game.position, game.position.legal_moves()
        if not redeal_objection(before, early=True) and (not moves or chooser.random() < 0.1):
            game.redeal(early=True)
        elif moves:
            game.play(chooser.choice(moves))
        else:
            return
        yield before


@given(any_rules, deal_numbers, choosers)
def test_each_card_of_the_deck_is_always_in_one_place(rules, number, chooser):
    game = Game(rules, number)
    for _ in wander(game, chooser):
        table = game.position
        home = [Card(rank + 1, suit) for suit in SUITS for rank in range(table.height(suit))]
        assert sorted(table.cards + home) == sorted(rules.deck)


@given(any_rules, deal_numbers, choosers)
def test_undo_restores_and_redo_never_reshuffles(rules, number, chooser):
    game = Game(rules, number)
    history = [*wander(game, chooser), game.position]
    steps = game.moves
    for expected in history[-2::-1]:
        assert game.undo()
        assert game.position == expected
    assert not game.undo()
    for expected in history[1:]:
        assert game.redo()
        assert game.position == expected
    again = Game(rules, number)
    for step in steps:
        again.redeal(early=True) if step == "redeal" else again.play(step)
    assert again.position == history[-1]


@pytest.fixture
def forked():
    game = Game.from_layout("TC JC / QC / KC / KD")
    game.play("JC-QC")
    game.undo()
    game.play("QC-KC")
    game.play("KD-F")
    return game


def test_another_move_is_a_variation_and_redo_follows_the_last_visited(forked):
    assert forked.path == (1, 0)
    forked.goto(())
    forked.redo()
    assert str(forked.moves) == "[QC-KC]"
    forked.goto(["JC-QC"])
    assert forked.path == (0,)


def test_promote_and_delete(forked):
    forked.promote()
    assert forked.path == (0, 0)
    forked.goto([1])
    forked.delete()
    assert [str(node.move) for node in forked.root.children] == ["QC-KC"]


def test_refused_calls_change_nothing(forked):
    record = forked.dumps()
    with pytest.raises(IllegalMoveError):
        forked.play("TC-F")
    with pytest.raises(LucieError, match="no move '5' at step 2"):
        forked.goto([0, 5])
    with pytest.raises(LucieError, match="glyph"):
        forked.annotate("Fine.", glyph="!!!")
    with pytest.raises(LucieError, match="cannot be set"):
        forked.tags["Deal"] = "4"
    assert forked.dumps() == record


def test_copies_are_whole_and_independent(forked):
    forked.tags["Player"] = "Ada"
    record = forked.dumps()
    for copy in (forked.copy(), pickle.loads(pickle.dumps(forked))):
        assert copy.dumps() == record
        copy.delete()
    assert forked.dumps() == record


@pytest.mark.parametrize(
    ("given", "hint"), [(Game(deal=1), "its .position"), ("KC", "from_layout")]
)
def test_from_position_takes_a_position(given, hint):
    with pytest.raises(LucieError, match=hint):
        Game.from_position(given)


@pytest.mark.parametrize("part", ["marks", "arrows"])
def test_a_drawing_that_is_no_list_is_refused(part):
    with pytest.raises(LucieError, match="'5' is not a"):
        Game(deal=1).annotate(**{part: 5})
