import math
from dataclasses import replace
from itertools import islice
from unittest import mock

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from lucie_widget import VARIANTS, Game, LucieError, Position, solve
from lucie_widget.analysis.solution import Free, Home, Score, Solution
from lucie_widget.analysis.solve import Search, reaching, solving
from lucie_widget.analysis.winnable import finding_winnable
from lucie_widget.analysis.work import Budget, finish
from tests.analysis import reference
from tests.analysis.exhaustive import best_score, reachable, replay
from tests.generate import at, house, house_rules, played_positions, resized_rules, small_positions

# Each search gets positions as large as the exhaustive one can follow.
building_down = house_rules.map(
    lambda it: replace(it, build_rank="down", fan_limit=None, merci="none")
)
_MOST_REACHED = 5_000  # a rare position would take as long as all the rest
POSITIONS = {
    "la-belle-lucie": played_positions(st.just(house()), 26),
    "the-fan": played_positions(st.just(house("the-fan")), 13),
    "three-shuffles": played_positions(st.just(house(merci="any-deal")), 15),
    "shamrocks": played_positions(st.just(house("shamrocks")), 11),
    "super-flower-garden": played_positions(st.just(house("super-flower-garden")), 19),
    "resized": played_positions(resized_rules, 10),
    "building-down": played_positions(building_down, 12),
    "house-rules": played_positions(house_rules, 6),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_reference_positions(variant):
    rows = [row for row in reference.rows("positions.tsv") if row["variant"] == variant]
    assert len(rows) > 80
    for row in rows:
        position = at(row["layout"], variant)
        solution = solve(position, seconds=math.inf)
        assert (solution.score, solution.optimal) == (int(row["best"]), True), row
        assert solution.winnable == (solution.score == 52)
        assert replay(position, solution.moves).score == solution.score


@pytest.mark.thorough
@pytest.mark.parametrize("kind", POSITIONS)
@settings(max_examples=120)
@given(data=st.data())
def test_every_answer_agrees_with_exhaustive_search(kind, data):
    position = data.draw(POSITIONS[kind])
    everything = list(islice(reachable(position), _MOST_REACHED))
    assume(len(everything) < _MOST_REACHED)
    best = max(reached.score for reached in everything)
    wins = best == len(position.rules.deck)
    solution = solve(position, seconds=math.inf)
    assert (solution.score, solution.optimal, solution.winnable) == (best, True, wins)
    assert replay(position, solution.moves).score == best
    cards = position.cards[::3]
    for goal in (Score(best), Score(best + 1), *map(Home, cards), *map(Free, cards)):
        reach = finish(reaching(position, goal, Budget(math.inf)))
        assert reach.possible == any(map(goal.is_met, everything)), goal
        assert not reach.possible or goal.is_met(replay(position, reach.moves))


@pytest.mark.parametrize("kind", POSITIONS)
@given(data=st.data())
def test_a_line_has_no_move_that_it_can_do_without(kind, data):
    position = data.draw(POSITIONS[kind])
    solution = solve(position, seconds=math.inf)
    for index in range(len(solution.moves)):
        try:
            end = replay(position, solution.moves[:index] + solution.moves[index + 1 :])
        except LucieError:
            continue
        assert end.score < solution.score


@settings(max_examples=150)
@given(small_positions(st.just(house("the-fan")), 18), st.integers(0, 1))
def test_the_fan_agrees_with_exhaustive_search_where_empty_places_are_scarce(dealt, spare):
    fans = [fan for fan in dealt.fans if fan]
    with mock.patch("lucie_widget.model.rules.PLACES", len(fans) + spare):
        position = Position.of(fans, dealt.rules)
        solution = solve(position, seconds=math.inf)
        assert solution.score == replay(position, solution.moves).score == best_score(position)


def test_a_card_that_only_the_merci_brings_home_is_not_dead():
    position = at("QC JC KC", house(merci="any-deal", fan_limit=3))
    reach = finish(reaching(position, Home(position.fans[0][1]), Budget(math.inf)))
    assert list(map(str, reach.moves)) == ["*JC-F"]


def test_in_shamrocks_the_lowest_card_must_sometimes_wait():
    position = at("QC KH KD / TC KC QH / JH JC QD / JS 9C KS / QS TS JD", "shamrocks")
    assert solve(position, seconds=math.inf).score == 48


@pytest.mark.parametrize(("variant", "number"), [("shamrocks", 1009), ("super-flower-garden", 22)])
def test_a_search_out_of_time_claims_nothing_and_keeps_its_best_line(variant, number):
    position = Game(variant, number).position
    solution = solve(position, seconds=0)
    assert not solution.optimal
    assert not solution.winnable
    assert replay(position, solution.moves).score == solution.score


@pytest.mark.parametrize(
    ("variant", "number"),
    [
        ("the-fan", 12),
        ("three-shuffles-and-a-draw", 2),
        ("shamrocks", 49),
        ("super-flower-garden", 21),
    ],
)
def test_a_search_goes_on_where_it_stopped_and_its_bound_holds(variant, number):
    position = Game(variant, number).position
    whole, search, answers = solve(position, seconds=math.inf), Search(position), []
    while not search.is_over:
        dropped = search.solving(Budget(math.inf))
        next(dropped, None)
        dropped.close()
        answers.append(finish(search.solving(Budget.of_slices(len(answers) ** 2))))
    assert not answers[0].optimal
    assert (answers[-1].bound, answers[-1].searched) == (whole.score, whole.searched)
    for answer in answers:
        assert replay(position, answer.moves).score == answer.score <= whole.score <= answer.bound


def test_a_solution_can_be_made_without_a_bound():
    assert [Solution((), 7, optimal, None, 0).bound for optimal in (True, False)] == [7, 52]


def test_a_search_runs_in_slices_and_can_be_dropped():
    work = solving(Game("shamrocks", 1009).position, Budget(math.inf))
    assert [next(work) for _ in range(5)] == [None] * 5
    work.close()


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_winnable_deal_is_found(variant):
    number = finish(finding_winnable(VARIANTS[variant], Budget(math.inf), start=1))
    position = Game(variant, number).position
    assert replay(position, solve(position, seconds=math.inf).moves).status == "won"


def test_bad_arguments_are_named():
    with pytest.raises(LucieError, match="from_layout"):
        solve("QC KC")
    with pytest.raises(LucieError, match="seconds"):
        solve(at("QC KC"), seconds=-1)
