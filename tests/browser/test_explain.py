"""Stepping through a plan and a knot, and learning from a mistake."""

import pytest
from playwright.sync_api import expect

from lucie_widget import Game, explain, export_html, loads, review
from tests.browser.table import Table

CYCLE = '[Layout "TS KH JC / KD QS QC / 9C QD KS / TC JS / KC"] [RedealsLeft "0"] JC-QC'


def test_a_plan_is_stepped_through_on_the_table(cells):
    table = cells.show("board = lucie.Board(deal=13)\nboard")
    table.press("Explain")
    for beat in explain(Game(deal=13)).beats:
        expect(table.message).to_have_text(beat.text)
        better = [shape for shape in beat.shapes if shape.role == "better" and shape.target]
        expect(table.arrows("better")).to_have_count(len(better))
        table.press("Next")
    expect(table.message).to_have_text("Every card is home.")
    table.expect_score(52)
    table.press("Back to the game")
    table.expect_score(0)


@pytest.mark.parametrize("size", [(390, 720), (1366, 625)])
def test_a_knot_is_drawn_on_one_screen(cells, size):
    table = cells.show("lucie.Board('the-fan', 5)")
    cells.resize(*size)
    table.root.press("e")
    first, second, *_ = explain(Game("the-fan", 5)).beats
    table.expect_one_screen(first.text)
    cells.page.keyboard.press("ArrowRight")
    table.expect_one_screen(second.text)
    expect(table.card("AH")).to_have_attribute("data-role", "victim")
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
