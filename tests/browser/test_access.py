"""Themes, sizes and assistive technology."""

import pytest
from playwright.sync_api import expect


@pytest.fixture(params=["light", "dark"])
def themed(request, lab):
    theme = {"theme": f"JupyterLab {request.param.title()}"}
    lab.server.configure("@jupyterlab/apputils-extension/themes", theme)
    yield lab, request.param == "dark"
    lab.server.configure("@jupyterlab/apputils-extension/themes", {})


def test_axe_finds_no_serious_violation_on_any_screen(themed):
    lab, is_dark = themed
    table = lab.show("lucie.Board(deal=1, coach=True)")
    expect(lab.page.locator(".lucie.is-dark")).to_have_count(int(is_dark))
    table.play("TH-JH")
    table.press("Annotate")
    table.expect_text("blunder")
    assert table.serious_violations() == []
    for name in ("Rules", "New game", "Share", "Redeal (2)"):
        table.press(name)
        expect(table.dialog).to_be_visible()
        assert table.serious_violations() == []
        lab.page.keyboard.press("Escape")
    for name, text in (("Review", "Review: 1 blunder"), ("Learn from your mistakes", "Move 1 was")):
        table.press(name)
        table.expect_text(text)
        assert table.serious_violations() == []


def test_cards_have_names_and_moves_are_announced(lab):
    table = lab.show("lucie.Board(deal=1)")
    expect(table.card("5H")).to_have_accessible_name("5 of hearts")
    table.play("7D-8D")
    expect(table.root.get_by_role("status")).to_have_text("7 of diamonds on 8 of diamonds.")


def test_everything_fits_in_360_pixels(lab):
    table = lab.show("lucie.Board(deal=1, coach=True, layout={'width': '360px'})")
    expect(table.root.locator("[data-columns='3']")).to_be_visible()
    outside = table.root.evaluate("""root => {
        const {left, right} = root.getBoundingClientRect();
        return [...root.querySelectorAll("button")].filter(part => {
            const box = part.getBoundingClientRect();
            return box.width && (box.left < left || box.right > right);
        }).length;
    }""")
    assert (table.root.bounding_box()["width"], outside) == (360, 0)


def test_four_colours_and_reduced_motion(lab):
    table = lab.show("lucie.Board(deal=1)")

    def inks():
        cards = [table.card(f"5{suit}") for suit in "CDHS"]
        return {card.evaluate("card => getComputedStyle(card).color") for card in cards}

    assert len(inks()) == 2
    table.press("Rules")
    table.root.get_by_label("Four-colour deck").check()
    assert len(inks()) == 4
    lab.page.emulate_media(reduced_motion="reduce")
    expect(table.card("5H")).to_have_css("transition-duration", "0s")
