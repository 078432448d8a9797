"""Each of Super Flower Garden's rules of thumb does what its sentence says."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import VARIANTS, Card
from lucie_widget.heuristics.features import above, beneath, played
from lucie_widget.heuristics.games.garden_runs import builds, swings_to_uncover
from lucie_widget.heuristics.games.super_flower_garden import RULES, advice, locks, player
from lucie_widget.model.cards import parse_card
from lucie_widget.simulation.runner import play_out
from tests.analysis.exhaustive import reachable
from tests.generate import at, played_positions

GARDEN = "super-flower-garden"
CODE = {rule.name: rule.code for rule in RULES}
positions = played_positions(st.just(VARIANTS[GARDEN]), most=10)


def text(moves):
    return None if moves is None else " ".join(map(str, moves))


def lies_on_a_neighbour(position, card):
    below = beneath(position, card)[:1]
    return bool(below) and position.rules.builds_on(card, below[0])


@pytest.mark.parametrize(
    ("name", "layout", "knowing", "forgetting"),
    [
        ("home", "KS KD / 9D JD JS / TD QD QS", "JS-F", "JS-QS"),
        ("swing", "JD JS QS / KD QD / KS", "QS-KS JS-F", ""),
        ("swing", "9D QD JD / TD / KH KD", "JD-TD QD-KD", ""),
        ("bottom-stays", "9H QH KH / JH / TH", "", "JH-TH"),
        ("no-lock", "JH KD / JD QH / KH QD", "QD-KD", "KD-QD"),
        ("no-tie", "TH 9H JH / KS 9S QS / JS TS QH / KH", "QH-KH", "JH-QH"),
        ("uncover", "JS QD TD / KD TS 9D / 8D QS / JD KS", "QS-KS", "TD-9D"),
    ],
)
def test_a_rule_changes_the_choice(name, layout, knowing, forgetting):
    position = at(layout, GARDEN)
    assert text(advice(RULES, position).moves) == knowing
    assert text(advice([it for it in RULES if it.name != name], position).moves) == forgetting


@pytest.mark.parametrize(
    ("name", "layout", "kept"),
    [
        ("bottom-stays", "JH KH / QS KS / QH", "KH-QH"),
        ("no-lock", "JH KD / JD QH / KH QD", "QD-KD"),
        ("no-lock", "JH KH / QS KS / QH", "QH-KH KH-QH"),
        ("no-tie", "TS QH JS / TH 9S QS / KH JH / KS", "QS-JS QS-KS"),
        ("uncover", "JS QD TD / KD TS 9D / 8D QS / JD KS", "QS-KS"),
    ],
)
def test_a_rule_keeps_the_builds_that_it_names(name, layout, kept):
    choices = CODE[name](builds(at(layout, GARDEN)))
    assert sorted(str(build.moves[-1]) for build in choices) == sorted(kept.split())


@pytest.mark.parametrize(
    ("layout", "card", "swings"),
    [
        ("QH JH TH / KH 9H", "QH", "TH-9H JH-TH"),
        ("9H TH JH / KH QH", "9H", "JH-QH TH-JH"),
        ("8H 9H / TH JH / KH QH", "8H", "JH-QH 9H-TH"),  # the far end has a run of its own
        ("QH JH TH / KH 9H", "TH", ""),
        ("QH JH TH / 9H KH", "QH", None),  # the far end is covered
        ("JH QH KH", "JH", None),  # a King has one neighbour
        ("JH KH / QH", "JH", None),  # no run
    ],
)
def test_a_run_swings_to_its_other_end(layout, card, swings):
    assert text(swings_to_uncover(at(layout, GARDEN), parse_card(card))) == swings


@given(positions)
def test_a_build_moves_one_card_from_its_place_after_nothing_but_swings(position):
    for build in builds(position):
        assert played(position, build.moves) == build.after
        assert all(lies_on_a_neighbour(position, move.card) for move in build.swings)
        assert not lies_on_a_neighbour(position, build.card)
    plain = [build.moves[0] for build in builds(position) if not build.swings]
    assert plain == sorted(plain, key=lambda move: position.fans.index(position.fan_of(move.card)))
    assert set(plain) == {
        move
        for move in position.legal_moves()
        if isinstance(move.target, Card) and not lies_on_a_neighbour(position, move.card)
    }


@given(positions)
def test_no_line_uncovers_a_locked_card(position):
    for build in filter(locks, builds(position)):
        assert all(above(later, build.base) for later in reachable(build.after))


@given(positions)
def test_a_king_on_its_queen_is_a_lock(position):
    assert all(locks(build) for build in builds(position) if build.card.rank == 13)


def test_any_of_the_rules_play_a_legal_game():
    for size in (0, 1, len(RULES) - 1):
        for rules in combinations(RULES, size):
            game = play_out(VARIANTS[GARDEN], player(rules), 3)
            assert not any(move.target == "F" for move in game.position.legal_moves())
