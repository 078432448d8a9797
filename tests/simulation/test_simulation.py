from concurrent.futures import ProcessPoolExecutor

import pytest

from lucie_widget import VARIANTS, Game, IllegalMoveError, LucieError, Rules, simulate, win_chance
from lucie_widget.simulation.runner import play_out
from lucie_widget.simulation.strategies import STRATEGIES
from tests.generate import at, house


def first_move(position):
    return next(iter(position.legal_moves()), "redeal")


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("strategy", STRATEGIES)
def test_every_strategy_plays_every_game(variant, strategy):
    start = at("9S KC KS / QC KH JS / KD QH QS / TS", variant)
    rows = simulate(start, strategy, deals=[7, 3]).rows
    assert [row["deal"] for row in rows] == [7, 3]
    assert all(row["won"] == (row["score"] == 52) and row["moves"] for row in rows)


def test_thinking_pays():
    rates = [simulate(Rules(), name, range(1, 401)).win_rate for name in ("random", "best")]
    assert rates[0].high < rates[1].low < 0.2 < rates[1].high


def test_best_wins_as_often_as_the_win_chance_says():
    position = Game(deal=2).position
    rate = simulate(position, "best", range(1, 601)).win_rate
    assert rate.low < win_chance(position).value < rate.high


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_no_built_in_redeals_early_under_the_printed_rule(strategy):
    for number in range(1, 11):
        line = play_out(house(early_redeal="never"), strategy, number).node.line()
        assert {n.parent.position.status for n in line if n.move == "redeal"} <= {"stuck"}


def test_a_process_pool_gives_the_serial_result():
    with ProcessPoolExecutor(2) as pool:
        for strategy in ("random", "best"):
            serial = simulate("trefoil", strategy, range(1, 71))
            assert simulate("trefoil", strategy, range(1, 71), executor=pool) == serial


def test_a_deal_ends_when_a_position_repeats():
    (row,) = simulate(at("TC QC JC / KD QD / KC", "shamrocks"), shuttle, deals=[1]).rows
    assert (row["moves"], row["won"]) == (2, False)


def shuttle(position):
    return "JC-QD" if position.fan_of("JC") == position.fan_of("QC") else "JC-QC"


def test_an_illegal_move_names_its_deal():
    with pytest.raises(IllegalMoveError, match=r"deal 5, move 1: the strategy chose 'KS-F', but"):
        simulate(Rules(), lambda position: "KS-F", deals=[5])


def test_a_strategys_own_error_names_its_deal():
    with pytest.raises(LucieError, match=r"deal 1, move \d+: the strategy raised IndexError"):
        simulate(Rules(), lambda position: position.legal_moves()[0], deals=[1])


@pytest.mark.parametrize(("strategy", "deals"), [("clever", [1]), (first_move, 100)])
def test_bad_arguments_are_named(strategy, deals):
    with pytest.raises(LucieError, match=r"a strategy is|deals lists"):
        simulate(Rules(), strategy, deals)
