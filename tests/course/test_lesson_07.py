"""Each number, and each claim about a position, that lesson 7 makes."""

import sys

import pytest

import lucie_widget as lucie
from lucie_widget.analysis.estimate import Estimate
from tests.course.cells import run_cell
from tests.course.facts import answer
from tests.course.lessons import chapters, code_of, lesson, named


def test_the_predictions():
    made, (traps, interval) = lesson("07"), chapters("07-race").values()
    wins = {name: result.win_rate.value for name, result in made.results.items()}
    assert (wins["mine"] > 5 * wins["hasty"], answer(traps)) == (True, "Over five times as many")
    assert wins["hasty"] < wins["mine"] < wins["course"] < wins["best"]
    risks = {str(move): made.risk(traps.position, move) for move in traps.position.legal_moves()}
    assert risks == {"JS-QS": 4, "TS-JS": 1}
    rate = Estimate.from_counts(30, len(made.deals))
    assert (round(50 * (rate.high - rate.low)), answer(interval)) == (5, "5 points")


def test_the_decision_that_is_shown_is_a_blunder():
    (replay,) = (each for each in lesson("07").widgets if isinstance(each, lucie.Replay))
    game = replay._screen.game
    assert lucie.judge(game.position, game.root.children[0].move).grade == "blunder"


def test_dask_gives_the_same_games_and_half_the_interval():
    made = lesson("07")
    small, large = made.results["mine"], made.large
    assert large.rows[: len(made.deals)] == small.rows
    widths = [each.win_rate.high - each.win_rate.low for each in (small, large)]
    assert widths[1] / widths[0] == pytest.approx(0.5, abs=0.07)


def test_without_dask_its_cell_says_so_and_the_course_ends_in_the_trainer(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "dask.distributed", None)
    run_cell(code_of(named("07"))[-2], {})
    assert "not installed" in capsys.readouterr().out
    assert isinstance(lesson("07").widgets[-1], lucie.Trainer)
