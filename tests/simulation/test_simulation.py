import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from lucie_widget import VARIANTS, Game, IllegalMoveError, LucieError, Rules, simulate, win_chance
from lucie_widget.simulation import runner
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


@pytest.mark.thorough
def test_thinking_pays():
    rates = [simulate(Rules(), name, range(1, 401)).win_rate for name in ("random", "best")]
    assert rates[0].high < rates[1].low < 0.2 < rates[1].high


@pytest.mark.thorough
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


@pytest.mark.parametrize("executor", [4, "pool", True, ProcessPoolExecutor])
def test_an_executor_is_a_pool(executor):
    with pytest.raises(LucieError, match="executor is a pool of workers"):
        simulate(Rules(), "greedy", [1], executor)


def test_the_progress_bar_starts_no_thread(monkeypatch):
    started = []
    monkeypatch.setattr(threading.Thread, "start", lambda thread: started.append(thread))
    simulate(Rules(), "greedy", [1])
    assert not started


class Counting(ThreadPoolExecutor):
    """Notes how many games each task played."""

    def __init__(self):
        super().__init__(1)
        self.sizes = []

    def submit(self, function, *arguments):
        def counted():
            self.sizes.append(len(rows := function(*arguments)))
            return rows

        return super().submit(counted)


def test_a_slow_task_hands_back_its_deals_and_the_result_is_the_same(monkeypatch):
    monkeypatch.setattr(runner, "_TASK_SECONDS", 0)
    start, deals = at("9S KC KS / QC KH JS / KD QH QS / TS"), [*range(100, 0, -1), 7]
    with Counting() as pool:
        assert simulate(start, "random", deals, pool) == simulate(start, "random", deals)
    assert pool.sizes == [1] * 101


def test_a_pool_reports_the_first_deal_that_fails(monkeypatch):
    monkeypatch.setattr(runner, "_TASK_SECONDS", 0)
    bad = {Game(deal=number).position for number in (3, 4)}

    def strategy(position):
        return "KS-E" if position in bad else "redeal"

    with Counting() as pool, pytest.raises(IllegalMoveError, match="deal 3,"):
        simulate(Rules(), strategy, range(1, 97), pool)


def test_an_interrupt_cancels_the_waiting_tasks():
    class Interrupted(Future):
        def result(self):
            raise KeyboardInterrupt

    class Idle(Executor):
        def submit(self, *_):
            tasks.append(Interrupted())
            return tasks[-1]

    tasks = []
    with pytest.raises(KeyboardInterrupt):
        simulate(Rules(), "greedy", range(1, 5), Idle())
    assert [task.cancelled() for task in tasks] == [True] * 4
