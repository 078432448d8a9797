"""Each of Shamrocks' rules of thumb does what its sentence says."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import VARIANTS, Card
from lucie_widget.heuristics.features import lower_beneath, played, sweep
from lucie_widget.heuristics.games.shamrocks import RULES, next_moves, player
from lucie_widget.heuristics.games.shamrocks_chains import PicturedFans
from lucie_widget.simulation.runner import play_out
from tests.generate import at, played_positions

positions = played_positions(st.just(VARIANTS["shamrocks"]), most=14)


def chosen(position, without=""):
    rules = [rule for rule in RULES if rule.name != without]
    return " ".join(map(str, next_moves(position, rules, {position})))


def counts(position):
    """The three counts, straight from their sentences. Lower is better."""
    return (
        len(position.cards) - len(sweep(position)),
        sum(bool(lower_beneath(position, card)) for card in position.cards),
        -sum(len(fan) in (1, 2) for fan in position.fans),
    )


def piles(position, move):
    """Those that a move takes from and adds to."""
    places = {card: place for place, fan in enumerate(position.fans) for card in fan}
    target = places[move.target] if isinstance(move.target, Card) else move.card.suit
    return {places[move.card], target}


def linked(position, before=(), changed=None):
    for move in position.legal_moves():
        if not before or (piles(position, move) & changed and move.card != before[-1].card):
            yield (*before, move)
            if len(before) < 2:
                yield from linked(position.after(move), (*before, move), piles(position, move))


@pytest.mark.parametrize(
    ("name", "layout", "knowing", "forgetting"),
    [
        ("keep-fans", "KD KH JD / TD QD / KS", "QD-KS", "KS-F"),
        ("leftovers", "JH KS KD / QD QH / KH", "QH-KH", ""),
        ("own-suit", "TS QS JS / KS KH QH / JH", "QH-JH JS-QH QS-KH", "JH-F"),
        (
            "room",
            "KH / QD QH / 8H JD TH / TD 9D JH / KD 8D 9H",
            "QH-KH JH-QD TH-JH",
            "JH-QH TH-9D",
        ),
    ],
)
def test_a_rule_changes_the_choice(name, layout, knowing, forgetting):
    position = at(layout, "shamrocks")
    assert (chosen(position), chosen(position, without=name)) == (knowing, forgetting)


@pytest.mark.parametrize(
    ("layout", "move"),
    [
        ("KD KH JD / QS QD / KS TD", "TD-F"),  # not the last of its fan
        ("KS QS / JS", "JS-F"),  # no leftovers
        ("JH QH KH / KS", "KS-F"),  # no chain does any good
    ],
)
def test_when_a_card_goes_home(layout, move):
    assert chosen(at(layout, "shamrocks")) == move


@given(positions)
def test_the_pictured_table_has_every_chain_and_counts_it_truly(position):
    table, chains = PicturedFans(position), []
    for chain in table.chains():
        chains.append(chain)
        assert tuple(rule.code(table) for rule in RULES[1:]) == counts(played(position, chain))
    assert sorted(chains, key=str) == sorted(linked(position), key=str)


@given(positions)
def test_it_plays_the_shortest_of_the_best_chains_unless_a_card_goes_home(position):
    moves, now = next_moves(position, RULES, set()), counts(position)
    homeward = [move for move in position.legal_moves() if move.target == "F"]
    at_once = [move for move in homeward if len(position.fan_of(move.card)) > 1 or not now[0]]
    ranked = [(counts(played(position, chain)), len(chain)) for chain in [(), *linked(position)]]
    if at_once or min(ranked) == (now, 0):
        assert list(moves) == sorted(at_once or homeward)[:1]
    else:
        assert (counts(played(position, moves)), len(moves)) == min(ranked)


def test_it_never_comes_back_to_a_position():
    position = at("JH KS KD / QD QH / KH", "shamrocks")
    (move,) = next_moves(position, RULES, set())
    assert move not in next_moves(position, RULES, {position.after(move)})[:1]


def test_any_of_the_rules_play_a_legal_game():
    for size in range(len(RULES) + 1):
        for rules in combinations(RULES, size):
            game = play_out(VARIANTS["shamrocks"], player(rules), 3)
            assert not any(move.target == "F" for move in game.position.legal_moves())
