"""Invented games, through every part that takes rules."""

import math
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lucie_widget as lucie
from lucie_widget.app import starting
from lucie_widget.app.board.own_rules import PRESETS, rules_set, settings_of
from lucie_widget.app.study.opening import start_study
from lucie_widget.formats.words import rules_paragraphs, rules_summary
from tests.app.page import Page
from tests.generate import any_rules, at, house


def as_sent(rules):
    return ", ".join(f"{name}={value}" for name, value in settings_of(rules).items())


@given(any_rules)
def test_the_form_holds_every_rule(rules):
    assert replace(rules_set(as_sent(rules)), name=rules.name) == rules


@pytest.mark.parametrize("rules", [*PRESETS, *lucie.VARIANTS.values()], ids=lambda it: it.name)
def test_known_settings_keep_their_name(rules):
    assert rules_set(as_sent(rules)) == rules


def test_the_form_tells_the_rules_measures_them_and_deals_them():
    page = Page(starting.start_board, lucie.Game(deal=1))
    page.send("invent", variant="fan_size=5, fan_limit=4")
    assert page["invented"]["page"] is None
    assert "cannot be fewer" in page["invented"]["remark"]
    variant = "top_rank=4, fan_size=2, redeals=0"
    page.send("invent", variant=variant, measure=True)
    told = page["invented"]
    assert "16 cards" in told["page"]["paragraphs"][0]
    assert "of 1,000 games" in told["remark"]
    low, high = map(int, re.search(r"interval (\d+)% to (\d+)%", told["remark"]).groups())
    played = lucie.simulate(rules_set(variant), "best", range(1, 3001), progress=False)
    assert low <= 100 * played.win_rate.value <= high
    page.send("new", variant=variant, deal="7")
    assert (page["frame"]["deck"], len(page["frame"]["fans"])) == (16, 8)


@pytest.mark.parametrize("variant", lucie.VARIANTS)
@settings(max_examples=6)
@given(top=st.integers(3, 6), deal=st.integers(1, 999))
def test_nothing_that_is_said_of_a_small_deck_speaks_of_the_full_one(variant, top, deal):
    game = lucie.Game(house(variant, top_rank=top), deal)
    said = [*rules_paragraphs(game.rules), rules_summary(game.rules), game._repr_html_()[-400:]]
    said += [lucie.explain(game, 1), lucie.advise(game), *lucie.rank_moves(game, 1)]
    said = "\n".join(text for text in map(str, said) if "base64" not in text and "<" not in text)
    assert not re.findall(r"King|Queen|\b52\b|[JQK][♣♦♥♠]", said), said


def test_a_small_deck_is_set_marked_and_simulated(tmp_path):
    game = lucie.Game.from_layout("3C 2C / AC", lucie.Rules(top_rank=3, redeals=0))
    game.tags["Goal"] = "win"
    lucie.save_all([game], tmp_path / "set.lucie")
    page = Page(start_study, lucie.load_all(tmp_path / "set.lucie"))
    page.play("AC-F", "2C-F", "3C-F")
    page.game.save(tmp_path / "Ada.lucie")
    (row,) = lucie.mark(tmp_path / "set.lucie", tmp_path / "Ada.lucie", progress=False).rows
    assert row["points"] == 1
    assert lucie.simulate(game, "course", [1], progress=False).rows[0]["score"] == 12


def test_a_card_outside_the_deck_is_refused_with_its_place():
    with pytest.raises(lucie.ParseError, match=r"column 7.*6♣ is not in this game's deck"):
        at("4C 5C 6C", lucie.Rules(top_rank=5))


def test_where_ranks_wrap_an_ace_may_be_needed_as_a_place():
    position = at("AC / 2C 2D 3C / 3D", lucie.Rules(top_rank=3, wrap=True, redeals=0))
    assert "3C-AC" in map(str, position.legal_moves())
    assert str(lucie.solve(position, math.inf).moves[0]) == "3C-AC"
    assert lucie.judge(position, "AC-F").grade != "best"
