import hashlib
from dataclasses import replace
from datetime import date, datetime, timedelta
from importlib.resources import files

import pytest

from lucie_widget import VARIANTS, LucieError, Rules, daily, solve

DAY = date(2027, 1, 5)


def test_the_days_deal_never_changes():
    table = files("lucie_widget.training.daily").joinpath("deals.tsv").read_text().split()
    assert hashlib.sha256(" ".join(table).encode()).hexdigest()[:16] == "42d9921cae91c905"
    assert [daily(name, on=DAY).deal for name in VARIANTS] == [
        1000188,
        1000127,
        1000014,
        1000028,
        1000016,
        1000033,
    ]
    assert daily(on=datetime(2027, 1, 5, 23, 59)).deal == daily(on=DAY).deal
    assert daily().deal == daily(on=date.today()).deal


@pytest.mark.parametrize("variant", VARIANTS)
def test_it_can_be_won_and_is_new_each_day(variant):
    days = [DAY + timedelta(days) for days in range(-400, 1000, 7)]
    assert len({daily(variant, day).deal for day in days}) == len(days)
    for day in (date.min, DAY, date.max):
        game = daily(variant, day)
        for move in solve(game, seconds=30).moves:
            game.play(move)
        assert game.status == "won"


def test_house_rules_have_none():
    with pytest.raises(LucieError, match="no daily deal"):
        daily(replace(Rules(), redeals=5))
