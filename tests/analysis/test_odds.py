import math
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from lucie_widget import VARIANTS, Game, LucieError, judge, redeal_odds, solve, win_chance
from lucie_widget.analysis.bits import Layout
from lucie_widget.analysis.estimate import Estimate
from lucie_widget.analysis.odds import generate, sampling, tables
from lucie_widget.analysis.odds.chances import planning
from lucie_widget.analysis.odds.fitting import Sample, fitted
from lucie_widget.analysis.odds.sampling import RECIPES
from lucie_widget.analysis.solvers.build_down.solver import BUILD_DOWN
from lucie_widget.analysis.solvers.interface import Stakes
from lucie_widget.analysis.work import Budget, Pace, finish
from lucie_widget.model.cards import SUITS
from tests.analysis import counting, reference
from tests.analysis.exhaustive import reachable, replay
from tests.generate import at, house, played_positions, small_positions

FREE = house(early_redeal="free")
GARDEN = "super-flower-garden"
MERCI = "three-shuffles-and-a-draw"


@pytest.mark.parametrize(
    ("name", "column", "shuffles"),
    [
        (tables.LAST, "last_deal", 20_000),
        (tables.ONE_MORE, "one_redeal_after_any_order", 4_000),
        (tables.ONE_MORE_FREE, "one_redeal_after_holding_back", 1_000),
    ],
)
def test_the_tables_agree_with_a_separate_solver(name, column, shuffles):
    rows, agreeing = reference.rows("odds.tsv"), 0
    for row in rows:
        chance, error = tables.table(name).entry(tuple(map(int, row["heights"].split())))
        theirs = float(row[column])
        rounding = 0.0005
        combined = math.hypot(error, math.sqrt(theirs * (1 - theirs) / shuffles))
        agreeing += abs(chance - theirs) <= 3 * combined + rounding
        assert error <= 0.01
    assert agreeing >= 0.99 * len(rows) > 2000


@pytest.mark.parametrize("name", RECIPES)
def test_the_generator_reproduces_the_shipped_rows(name):
    if not RECIPES[name].is_fitted:
        heights = (8, 10, 11, 13)
        shipped = tables.table(name).entry(heights)
        assert sampling.row(name, tables.FOLDER, 1, heights) == pytest.approx(shipped, abs=1e-4)
        return
    heights, samples = (5, 7, 8, 10), generate.read_samples(name, tables.FOLDER)
    sample = sampling.sample(name, tables.FOLDER, 1, heights)
    assert sample == pytest.approx(samples[heights], abs=1e-4)


@pytest.mark.thorough
def test_a_shipped_table_is_the_fit_of_its_samples():
    name = tables.ONE_MORE_GARDEN
    for heights, entry in generate.from_samples(name, tables.FOLDER).items():
        assert math.dist(entry, tables.table(name).entry(heights)) < 2e-4


@pytest.mark.thorough
def test_a_fit_of_thin_samples_is_within_its_intervals_of_a_separate_solvers_odds():
    truth = {
        tuple(map(int, row["heights"].split())): float(row["last_deal"])
        for row in reference.rows("odds.tsv")
    }
    chance, samples = np.random.default_rng(1), {}
    for heights, shipped in generate.read_samples(tables.LAST_MERCI, tables.FOLDER).items():
        mean = chance.binomial(shipped.shuffles, truth[heights]) / shipped.shuffles
        samples[heights] = Sample(mean, mean * (1 - mean), shipped.shuffles)
    inside, misses = [], []
    for heights, (value, error) in fitted(samples).items():
        theirs = truth[heights]
        combined = math.hypot(error, math.sqrt(theirs * (1 - theirs) / 20_000))
        inside.append(abs(value - theirs) <= 1.96 * combined)
        misses.append((abs(value - theirs), abs(samples[heights].mean - theirs)))
    assert 0.93 < np.mean(inside) < 0.99
    fit, raw = np.mean(misses, axis=0)
    assert fit < raw / 3


def test_an_interrupted_run_resumes(tmp_path):
    path = tmp_path / f"{tables.LAST}.tsv"
    path.write_text(f"{tables.HEADER}9 13 13 13\t0.9999\t0.0000\n10 13 13 13\t0.1")
    generate.write_table(tables.LAST, tmp_path, 1, 1, [(9, 13, 13, 13), (10, 13, 13, 13)])
    assert tables.read_rows(path) == {(9, 13, 13, 13): (0.9999, 0), (10, 13, 13, 13): (0.1667, 0)}


@pytest.mark.parametrize(
    ("layout", "chance"), [("JC QC KC", Fraction(1, 6)), ("TC JC QC / KC", Fraction(1, 3))]
)
def test_small_redeals_are_exact(layout, chance):
    odds = redeal_odds(at(layout, redeals_left=1))
    assert (odds.kind, odds.value) == ("exact", pytest.approx(chance, abs=1e-4))


COUNTS = {
    tables.LAST: counting.last_deal,
    tables.ONE_MORE: counting.one_redeal_after,
    tables.ONE_MORE_FREE: partial(counting.one_redeal_after, free=True),
    tables.LAST_MERCI: lambda heights: counting.last_deal(heights, True, False),
    tables.ONE_MORE_MERCI: partial(counting.one_redeal_after, merci=True),
    tables.ONE_MORE_LATE_MERCI: partial(counting.one_redeal_after, late_merci=True),
    tables.LAST_GARDEN: lambda heights: counting.last_deal(heights, False, True),
    tables.ONE_MORE_GARDEN: partial(counting.one_redeal_after, garden=True),
}


@pytest.mark.thorough
@pytest.mark.parametrize("name", RECIPES)
def test_every_exact_entry_agrees_with_an_independent_count(name):
    rows = tables.read_rows(tables.FOLDER / f"{name}.tsv")
    exact = {heights: chance for heights, (chance, error) in rows.items() if not error}
    assert set(exact) == {heights for heights in rows if sum(heights) >= 45}
    for heights, chance in exact.items():
        assert chance == pytest.approx(COUNTS[name](heights), abs=1e-4), heights


@pytest.mark.parametrize("name", [name for name, recipe in RECIPES.items() if recipe.wins])
def test_another_redeal_always_adds_to_the_chance(name):
    more, last = tables.table(name), tables.table(RECIPES[name].wins)
    for heights in sampling.ROWS:
        chance = last.entry(heights).chance
        assert more.entry(heights).chance > chance or chance == 1


@given(played_positions(st.just(house(GARDEN)), 16).filter(lambda position: position.redeals_left))
def test_in_the_garden_best_play_brings_most_cards_home_then_takes_the_best_odds(position):
    best = max((reached.score, redeal_odds(reached).value) for reached in reachable(position))
    plan = finish(planning(position, Budget(math.inf)))
    end = replay(position, plan.moves)
    assert (plan.score, plan.chance.value) == best == (end.score, redeal_odds(end).value)
    short = max(redeal_odds(reached).value for reached in reachable(position))
    assert short <= max(plan.ceiling, plan.chance.value)
    assert short == plan.chance.value or plan.chance.kind == "lower-bound"


@settings(suppress_health_check=[HealthCheck.filter_too_much])
@given(small_positions(st.just(VARIANTS[MERCI]), 14))
def test_every_way_to_spend_the_merci_before_a_redeal_is_weighed(position):
    """With odds that a merci in hand does not raise, so that spending it often pays."""
    assume(not solve(position).winnable)
    last = tables.table(tables.LAST)
    end = finish(BUILD_DOWN.ending(Layout.of(position), Stakes(last, spent=last), Pace()))
    fans = (tuple(100 * SUITS.index(c.suit) + c.rank for c in fan) for fan in position.fans)
    best = counting.stopper(lambda heights, _: last.entry(heights).chance)(frozenset(fans), True)
    reached = replay(position, finish(end.line()))
    assert last[end.home] == best == last.entry(reached.foundations).chance
    assert reached.merci_left != end.spends_merci


@pytest.mark.thorough
def test_a_plan_spends_the_merci_early_only_for_better_odds():
    spent = 0
    for number in range(1, 200):
        position = Game(MERCI, number).position
        plan = finish(planning(position, Budget(math.inf)))
        if plan.score < 52 and any(move.merci for move in plan.moves):
            end = replay(position, plan.moves)
            stakes = Stakes(tables.table(tables.ONE_MORE_MERCI))
            kept = finish(BUILD_DOWN.ending(Layout.of(position), stakes, Pace()))
            assert plan.chance.value == redeal_odds(end).value > stakes.worth[kept.home]
            assert judge(position, plan.moves[0]).grade == "best"
            spent += 1
    assert spent


def test_two_tries_at_an_even_chance():
    assert repr(win_chance(at("QS KS"))) == "75.0% (exact)"


def test_best_play_may_cover_a_card_on_purpose():
    position = at("KD QS / TS KS / JS", redeals_left=1)
    assert (
        repr(win_chance(position)) == repr(win_chance(position.after("JS-QS"))) == "38.3% (exact)"
    )
    assert repr(win_chance(position.after("QS-KS"))) == "33.3% (exact)"


@given(played_positions(st.just(FREE), 20).filter(lambda position: position.redeals_left))
def test_holding_back_finds_the_best_place_to_redeal(position):
    best = max(redeal_odds(reached).value for reached in reachable(position))
    plan = finish(planning(position, Budget(math.inf)))
    assert plan.chance.value == best == redeal_odds(replay(position, plan.moves)).value


@given(played_positions(st.just(house()), 24).filter(lambda position: position.redeals_left))
def test_the_printed_rule_plays_until_stuck(position):
    plan = finish(planning(position, Budget(math.inf)))
    end = replay(position, plan.moves)
    assert end.status in ("stuck", "won")
    assert redeal_odds(end).value == plan.chance.value
    assert plan.chance.low <= plan.chance.value <= plan.chance.high


@pytest.mark.parametrize(
    ("position", "kind", "value"),
    [
        (at("JC QC / KC"), "exact", 1),
        (at("QC KC", redeals_left=0), "exact", 0),
        (at("QC KC", MERCI), "exact", 1),
        (at("QC KC", GARDEN), "lower-bound", 0.75),
        (at("QC KC", GARDEN, redeals_left=1), "exact", 0.5),
        (at("JC QC / KC", "super-flower-garden"), "exact", 1),
    ],
)
def test_facts_of_the_deal(position, kind, value):
    chance = win_chance(position)
    assert (chance.kind, chance.value) == (kind, value)


@pytest.mark.parametrize(
    "rules",
    [house(redeals=3), house(MERCI, early_redeal="free"), GARDEN],
)
def test_odds_that_leave_something_out_are_lower_bounds(rules):
    position = at("JC KC QC / JD KD QD / JH KH QH", rules)
    assert win_chance(position).kind == redeal_odds(position).kind == "lower-bound"
    assert win_chance(position).high == 1


@pytest.mark.parametrize("rules", [MERCI, house(merci="last-deal")])
def test_odds_with_a_merci_are_estimates(rules):
    position = at("JC KC QC / JD KD QD / JH KH QH", rules)
    assert redeal_odds(position).kind == "estimate"
    assert win_chance(position).kind == "estimate"


def test_a_merci_in_hand_is_worth_something():
    plain, merci = (redeal_odds(Game(variant, 1)) for variant in ("la-belle-lucie", MERCI))
    assert merci.low > plain.high


def test_odds_never_read_the_coming_shuffle():
    layout = str(Game(deal=1).position)
    assert len({win_chance(Game.from_layout(layout, deal=number)) for number in (1, 2, 3)}) == 1


def test_a_redeal_that_is_not_there_has_no_odds():
    with pytest.raises(LucieError, match="no redeal is left"):
        redeal_odds(at("QC KC", redeals_left=0))


def test_wilsons_interval():
    rate = Estimate.from_counts(0, 10)
    assert (rate.value, rate.low, rate.high) == (0, 0, pytest.approx(0.2775, abs=1e-4))
