import math
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lucie_widget import Game, LucieError, redeal_odds, win_chance
from lucie_widget.analysis.estimate import proportion
from lucie_widget.analysis.odds import generate, tables
from lucie_widget.analysis.odds.chances import planning
from lucie_widget.analysis.work import Budget, finish
from tests.analysis import counting, reference
from tests.analysis.exhaustive import reachable, replay
from tests.generate import at, house, played_positions

FREE = house(early_redeal="free")
MERCI = "three-shuffles-and-a-draw"


@pytest.mark.parametrize(
    ("name", "column", "shuffles"),
    [
        (tables.LAST, "last_deal", 20_000),
        (tables.ONE_MORE, "one_redeal_after", 2_000),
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


@pytest.mark.parametrize("name", generate.RECIPES)
def test_the_generator_reproduces_the_shipped_rows(name):
    heights = (8, 10, 11, 13)
    shipped = tables.table(name).entry(heights)
    assert generate.row(name, tables.FOLDER, 1, heights) == pytest.approx(shipped, abs=1e-4)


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


@pytest.mark.parametrize("name", generate.RECIPES)
def test_every_exact_entry_agrees_with_an_independent_count(name):
    recipe, rows = generate.RECIPES[name], tables.read_rows(tables.FOLDER / f"{name}.tsv")
    exact = {heights: chance for heights, (chance, error) in rows.items() if not error}
    assert set(exact) == {heights for heights in rows if sum(heights) >= 45}
    for heights, chance in exact.items():
        count = counting.redeal(heights, bool(recipe.builds_on), recipe.merci, recipe.free)
        assert chance == pytest.approx(count, abs=1e-4), heights


@pytest.mark.parametrize("name", [name for name, r in generate.RECIPES.items() if r.builds_on])
def test_another_redeal_always_adds_to_the_chance(name):
    more, last = tables.table(name), tables.table(generate.RECIPES[name].builds_on)
    for heights in generate.ROWS:
        assert (
            more.entry(heights).chance > last.entry(heights).chance or last.entry(heights)[0] == 1
        )


def test_two_tries_at_an_even_chance():
    assert repr(win_chance(at("QS KS"))) == "75.0% (exact)"


def test_the_odds_assume_that_safe_moves_are_made_at_once():
    position = at("KD QS / TS KS / JS", redeals_left=1)
    assert repr(win_chance(position)) == "33.3% (exact)"
    assert repr(win_chance(position.after("JS-QS"))) == "38.3% (exact)"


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
        (at("JC KC QC / JD KD QD", "super-flower-garden"), "unknown", None),
        (at("JC QC / KC", "super-flower-garden"), "exact", 1),
    ],
)
def test_facts_of_the_deal(position, kind, value):
    chance = win_chance(position)
    assert (chance.kind, chance.value) == (kind, value)


@pytest.mark.parametrize("rules", [MERCI, house(redeals=3), house(merci="last-deal")])
def test_odds_that_leave_something_out_are_lower_bounds(rules):
    position = at("JC KC QC / JD KD QD / JH KH QH", rules)
    assert win_chance(position).kind == redeal_odds(position).kind == "lower-bound"
    assert win_chance(position).high == 1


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
    rate = proportion(0, 10)
    assert (rate.value, rate.low, rate.high) == (0, 0, pytest.approx(0.2775, abs=1e-4))
