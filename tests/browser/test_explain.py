"""Stepping through a plan and a knot, and learning from a mistake."""

import re

import pytest
from playwright.sync_api import expect

from lucie_widget import Game, explain, export_html, loads, review
from tests.browser.table import Table

CYCLE = '[Layout "TS KH JC / KD QS QC / 9C QD KS / TC JS / KC"] [RedealsLeft "0"] JC-QC'


def test_a_plan_is_stepped_by_beat_and_by_move_and_taken_over(cells):
    table = cells.show("board = lucie.Board(deal=13)\nboard")
    table.press("Explain")
    _, first, second, *_ = explain(Game(deal=13)).beats
    for button, told, score in (
        ("Next beat", first, 0),
        ("Next", first.steps[0], 0),
        ("Next", first.steps[0], 0),
        ("Next", second, 7),
    ):
        table.press(button)
        expect(table.message).to_have_text(told.text)
        table.expect_score(score)
        expect(table.arrows("better")).to_have_count(1)
    expect(table.root.locator(".lucie-later").first).to_have_text("2")
    table.press("Previous")
    table.expect_score(6)
    cells.page.keyboard.press("End")
    table.expect_score(52)
    cells.page.keyboard.press("Home")
    table.press("Next beat")
    table.press("Next beat")
    table.press("Play from here")
    expect(table.button("Undo")).to_be_enabled()
    assert cells.value("board.score") == "7"


def test_a_ranked_move_is_drawn_when_pointed_at_and_played_when_clicked(cells):
    layout = "8D 9D KD / JS TD JD / QS KH QD / KC KS"
    table = cells.show(f"board = lucie.Board(lucie.Game.from_layout({layout!r}))\nboard")
    table.press("Best moves")
    rows = table.root.get_by_role("group", name="Best moves").get_by_role("button")
    expect(rows).to_have_text([re.compile("J♦ on Q♦.*%"), re.compile("Q♦ on K♦a safe build.*%")])
    rows.first.hover()
    expect(table.arrows("better")).to_have_count(1)
    assert table.violations_in_both_themes(cells) == []
    rows.first.click()
    table.expect_text("J♦ on Q♦: best")
    table.press("Rules")
    table.root.get_by_text("Rules of thumb").click()
    table.press("What do they choose here?")
    expect(table.message).to_contain_text("The rules of thumb play 10♦ on J♦.")
    expect(rows.first).to_contain_text("chosen")


@pytest.mark.parametrize("size", [(390, 720), (1366, 625)])
def test_a_knot_is_drawn_on_one_screen(cells, size):
    table = cells.show("lucie.Board('the-fan', 5)")
    cells.resize(*size)
    table.root.press("e")
    first, *rest = explain(Game("the-fan", 5)).beats
    second, *_ = *first.steps, *rest
    table.expect_one_screen(first.text)
    cells.page.keyboard.press("ArrowRight")
    table.expect_one_screen(second.text)
    expect(table.arrows("wait").first).to_be_attached()
    assert table.serious_violations() == []


def test_a_mistake_is_learnt_from_and_summed_up(cells):
    table = cells.show(f"lucie.Board(lucie.loads({CYCLE!r}))")
    table.press("Review")
    table.press("Learn from your mistakes")
    table.play("JC-QC")
    expect(table.message).to_contain_text("This closes a circle")
    expect(table.arrows("better")).to_have_count(0)
    table.press("Retry")
    table.play("QC-KC")
    expect(table.message).to_contain_text("Solved!")
    table.press("See how you did")
    expect(table.message).to_have_text("You put right 1 of 1 mistake. Move 1: found in 2 tries.")


def test_the_board_plays_out_a_solved_puzzle(cells):
    table = cells.show("lucie.Puzzle(lucie.Game.from_layout('TS QS / KS / JS'), 'win')")
    table.play("QS-KS")
    expect(table.message).to_contain_text("Solved!")
    table.expect_score(52)
    table.press("Retry")
    table.expect_score(48)


def test_an_exported_review_keeps_its_drawing(offline, tmp_path):
    export_html(review(loads(CYCLE)), tmp_path / "game.html")
    offline.goto(f"{(tmp_path / 'game.html').as_uri()}#step=1")
    table = Table(offline)
    expect(table.card("JC")).to_have_attribute("data-role", "culprit")
    assert table.arrows("wait").count() >= 3
