"""Record format 3, which holds the house rules that older versions do not know."""

from pathlib import Path

import pytest

import lucie_widget as lucie
from lucie_widget import Rules

SAVED = (Path(__file__).parent / "data/format-3.lucie").read_text(encoding="utf-8")


def test_format_3_opens_whole_and_is_written_the_same():
    game = lucie.loads(SAVED)
    assert game.rules == Rules(top_rank=6, fan_size=4, build_suit="alternate", wrap=True)
    assert game.root.position == lucie.Game(game.rules, 7).position
    assert (game.score, game.position.redeals_left) == (2, 1)
    assert game.dumps() == SAVED


@pytest.mark.parametrize(
    "change", [{"fan_size": 4}, {"top_rank": 12}, {"wrap": True}, {"build_suit": "alternate"}]
)
def test_each_such_rule_makes_an_older_reader_ask_for_an_upgrade(change):
    assert lucie.Game(Rules(**change), 1).dumps().startswith('[Format "3"]')
    assert lucie.Game(Rules(build_suit="any"), 1).dumps().startswith('[Format "1"]')
