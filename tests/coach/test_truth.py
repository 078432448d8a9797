"""The coach against exhaustive search."""

import math
from dataclasses import replace
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lucie_widget import Game, Position, explain, judge, redeal_odds, solve, win_chance
from lucie_widget.analysis.solution import Home
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.coach.analyst import Analyst
from lucie_widget.coach.dead import finding_dead
from lucie_widget.coach.grades import is_fault
from lucie_widget.coach.outlook import assessing
from lucie_widget.coach.plans.hints import advising
from tests.analysis.exhaustive import best_score, reachable
from tests.coach.examples import EXAMPLES
from tests.coach.truth import POSITIONS, is_true, untrue
from tests.generate import at, house, played_positions, small_positions


def check_verdict(position, step):
    verdict = judge(position, step, math.inf)
    assert verdict.grade != "unknown" or "only that lower bound" in verdict.reason
    assert untrue(verdict.explanation.beats) == [], verdict
    after = position.score if step == "redeal" else best_score(position.after(step))
    assert verdict.cards_lost == best_score(position) - after
    if not position.redeals_left:
        assert is_fault(verdict) == (verdict.cards_lost > 0)
    if is_fault(verdict):
        assert verdict.better != step
        assert not is_fault(judge(position, verdict.better, math.inf))


@pytest.mark.thorough
@pytest.mark.parametrize("kind", POSITIONS)
@settings(max_examples=80)
@given(data=st.data())
def test_every_claim_is_true(kind, data):
    position = data.draw(POSITIONS[kind])
    for move in position.legal_moves():
        check_verdict(position, move)
    forbidden = position.redeal_is_early and position.rules.early_redeal == "never"
    if position.redeals_left and position.cards and not forbidden:
        check_verdict(position, "redeal")


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.theme)
def test_each_pattern_is_recognised_and_true(example):
    verdict = judge(example.position, example.move, math.inf)
    assert (verdict.theme, verdict.grade) == (example.theme, example.grade)
    assert example.words in verdict.reason
    assert verdict.explanation.claims
    assert all(map(is_true, verdict.explanation.claims))


@pytest.mark.parametrize("kind", POSITIONS)
@settings(max_examples=25)
@given(data=st.data())
def test_the_dead_cards_are_just_those_that_cannot_get_home(kind, data):
    position = data.draw(POSITIONS[kind])
    everything = list(reachable(position))
    dead = {card for card in position.cards if not any(map(Home(card).is_met, everything))}
    assert set(finish(finding_dead(position, Budget(math.inf)))) == dead


@pytest.mark.parametrize("kind", POSITIONS)
@given(data=st.data())
def test_hints_keep_the_win_chance_and_reach_the_best_score(kind, data):
    start = position = data.draw(POSITIONS[kind])
    analyst, chance, seen = Analyst(), win_chance(start, math.inf).value, set()
    while step := (hint := finish(advising(position, Budget(math.inf), analyst))).step:
        assert untrue(hint.beats) == []
        if step == "redeal":
            assert chance is None or redeal_odds(position).value >= chance
            assert not position.redeal_is_early or position.rules.early_redeal == "free"
            break
        position = position.after(step)
        assert position not in seen
        seen.add(position)
        before, chance = chance, win_chance(position, math.inf).value
        assert before is None or chance >= before
    assert start.redeals_left or position.score == best_score(start)


@pytest.mark.parametrize("number", range(1, 13))
def test_hints_play_a_full_last_deal_perfectly(number):
    position, analyst = replace(Game(deal=number).position, redeals_left=0), Analyst()
    best = solve(position).score
    while step := finish(advising(position, Budget(math.inf), analyst)).step:
        position = position.after(step)
    assert position.score == best


def test_advice_is_blind_to_the_coming_shuffle():
    def advice(game):
        steps = [*game.position.legal_moves(), "redeal"]
        return (
            [judge(game, step) for step in steps],
            finish(advising(game.position, Budget(5), Analyst())),
            explain(game),
            finish(assessing(game.position, Budget(5), Analyst())),
        )

    one, other = (Game.from_position(Game(deal=1).position, number) for number in (1, 2))
    assert advice(one) == advice(other)
    for game in (one, other):
        game.redeal(early=True)
    assert one.position != other.position


@given(played_positions(st.just(house()), 40))
def test_the_printed_rule_never_faults_a_card_sent_home(position):
    for move in position.legal_moves():
        assert move.target != "F" or judge(position, move).grade == "best"


def test_a_search_out_of_time_gives_no_grade():
    position = Game("shamrocks", 1009).position
    verdict = judge(position, position.legal_moves()[0], seconds=0)
    assert (verdict.grade, verdict.better, verdict.cards_lost) == ("unknown", None, None)


def test_an_illegal_move_gets_no_grade():
    with pytest.raises(ValueError, match="Q♣ is under the K♣"):
        judge(at("QC KC"), "QC-F")


def test_an_empty_fan_is_wasted_where_places_are_scarce():
    with mock.patch("lucie_widget.model.rules.PLACES", 4):
        position = at("TS KH KC / JS QH KS / JH QC QS", "the-fan")
        for move in position.legal_moves():
            check_verdict(position, move)
        verdict = judge(position, "KC-E")
    assert (verdict.grade, verdict.theme) == ("blunder", "empty-fan")
    assert "spends an empty fan on K♣" in verdict.reason


@given(st.data())
def test_claims_hold_in_the_fan_where_places_are_scarce(data):
    dealt = data.draw(small_positions(st.just(house("the-fan")), 13))
    fans = [fan for fan in dealt.fans if fan]
    with mock.patch("lucie_widget.model.rules.PLACES", len(fans) + 1):
        position = Position.of(fans, dealt.rules)
        for move in position.legal_moves():
            check_verdict(position, move)
