"""The shipped figures are those of today's players, and they meet the course's aims."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from lucie_widget import VARIANTS, simulate
from lucie_widget.simulation.course.games import COURSES
from notebooks import win_rates
from tests.course.facts import worth
from tests.manual import PAGES

# The share of the distance from greedy to best
TARGETS = {
    "la-belle-lucie": 0.80,
    "trefoil": 0.80,
    "the-fan": 0.55,
    "three-shuffles-and-a-draw": 0.50,
    "shamrocks": 0.45,
    "super-flower-garden": 0.60,
}
TABLES = ("win-rates.csv", "rule-worth.csv")
every_game = pytest.mark.parametrize("variant", VARIANTS)


@every_game
def test_the_stored_runs_are_whole_and_are_todays_players(variant):
    runs = win_rates.read_runs(variant)
    assert {player: len(run.wins) for player, run in runs.items()} == win_rates.wanted_runs(variant)
    for player, run in runs.items():
        assert win_rates.fingerprint(variant, player) == run.fingerprint, player
    wins = runs["course"].wins
    rows = simulate(variant, "course", range(len(wins) - 19, len(wins) + 1), progress=False).rows
    assert [row["won"] for row in rows] == wins[-20:]


@every_game
def test_the_course_meets_its_target(variant):
    share, _, _ = win_rates.share_of(variant, "course")
    assert share >= TARGETS[variant]


@every_game
def test_every_rule_earns_something(variant):
    assert [rule.name for rule in COURSES[variant].RULES if worth(variant, rule.name) <= 0] == []


def test_the_manual_has_the_table_that_the_command_prints():
    assert win_rates.shares_table() in PAGES["docs/benchmarks.md"]


def test_the_command_prints_what_each_rule_is_worth():
    _, _, *lines = win_rates.worth_table().splitlines()
    cells = (line.strip("| ").split(" | ") for line in lines)
    printed = {(title, rule): float(share.split()[0]) for title, rule, _, share in cells}
    assert printed == {
        (rules.title, rule.name): pytest.approx(worth(name, rule.name), abs=0.06)
        for name, rules in VARIANTS.items()
        for rule in COURSES[name].RULES
    }


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A copy of the shipped data, for the command to work on."""
    copy = shutil.copytree(win_rates.DATA, tmp_path / "data")
    monkeypatch.setattr(win_rates, "DATA", copy)
    return copy


def test_the_tables_follow_from_the_runs(data):
    shipped = [(data / name).read_text() for name in TABLES]
    best = {key: row for key, row in win_rates.rates().items() if key[1] == "best"}
    for name in TABLES:
        (data / name).unlink()
    win_rates.write_rates(best)
    win_rates.write_tables()
    assert [(data / name).read_text() for name in TABLES] == shipped


def test_the_tables_outlast_a_folder_with_no_runs(data):
    shipped = [(data / name).read_text() for name in TABLES]
    shutil.rmtree(data / "runs")
    win_rates.write_tables()
    assert [(data / name).read_text() for name in TABLES] == shipped


@pytest.mark.parametrize(("is_stale", "afresh"), [(False, False), (True, False), (False, True)])
def test_a_run_goes_on_unless_it_is_stale_or_asked_for_afresh(data, monkeypatch, is_stale, afresh):
    digest, wins = win_rates.read_runs("trefoil")["careful"]
    begun = [True] * 7  # not what happened, so that it shows whether these are played again
    win_rates.write_runs("trefoil", {"careful": win_rates.Run(digest + "?" * is_stale, begun)})
    monkeypatch.setitem(win_rates.DEALS, "trefoil", win_rates.Deals(0, 20, 0))
    monkeypatch.setattr(win_rates, "BATCH", 6)
    with ThreadPoolExecutor(1) as pool:
        win_rates.measure("trefoil", "careful", afresh, pool)
    first = wins[:7] if is_stale or afresh else begun
    assert wins[:7] != begun
    assert win_rates.read_runs("trefoil") == {"careful": (digest, first + wins[7:20])}


def test_a_table_that_a_spreadsheet_saved_otherwise_is_refused_and_kept(data):
    table = data / "win-rates.csv"
    table.write_text(changed := table.read_text().replace(",", ";"))
    with pytest.raises(SystemExit, match=r"win-rates\.csv is not a table of variant,strategy"):
        win_rates.write_tables()
    assert table.read_text() == changed


def test_a_worth_is_measured_deal_by_deal():
    knowing = [True] * 50 + [False] * 50
    forgetting = [False] * 10 + knowing[10:]
    assert win_rates.worth(knowing, forgetting) == pytest.approx((0.1, 0.041, 0.159), abs=1e-3)


def test_a_shares_interval_adds_the_errors_of_its_three_rates(data):
    rates = {"greedy": (0.1, 0.08, 0.12), "course": (0.3, 0.28, 0.32), "best": (0.5, 0.46, 0.54)}
    win_rates.write_rates({("trefoil", who): [1, *shares, 0] for who, shares in rates.items()})
    assert win_rates.share_of("trefoil", "course") == pytest.approx((0.5, 0.425, 0.575))
