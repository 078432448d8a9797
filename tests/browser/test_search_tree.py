"""A traced search, on the page."""

from playwright.sync_api import expect

SOLVER = """
def can_win(position):
    children = [position.after(move) for move in position.legal_moves()]
    return not position.cards or any(map(can_win, children))
"""


def cards_shown(panel):
    return panel.locator("[data-card]:not(.is-home)").evaluate_all(
        "cards => cards.map(it => it.dataset.card + ' ' + it.ariaDescription.split(',')[0]).sort()"
    )


def test_each_visit_shows_the_table_that_python_had(cells):
    start = "lucie.Game.from_layout('JS KS / QC KC JC / QS', 'the-fan').position"
    table = cells.show(
        SOLVER, f"search = lucie.trace(can_win, {start})", "lucie.SearchTree(search)"
    )
    for visit in range(int(cells.value("len(search)"))):
        expect(table.root.get_by_role("status")).to_contain_text(f"Visit {visit + 1} of")
        fans = f"enumerate(search.positions[{visit}].fans, 1)"
        right = cells.value(f"sorted(f'{{it}} fan {{at}}' for at, fan in {fans} for it in fan)")
        assert str(cards_shown(table.root)) == right
        table.root.get_by_role("button", name="Next").click()
    assert table.violations_in_both_themes(cells) == []
    assert cells.errors == []


def test_a_full_trace_folds_opens_plays_and_says_where_it_was_cut_off(cells):
    searches = "(lucie.trace(can_win, lucie.Game(deal=1), most) for most in (100_000, 300))"
    table = cells.show(SOLVER, f"lucie.SearchTree(*{searches})")
    large, small = table.root.locator(".lucie-search").all()
    expect(large).to_contain_text("cut off: a trace holds 100,000")
    whole, tree = large.get_by_role("button", name="Whole tree"), large.locator("canvas")
    expect(whole).to_be_disabled()
    tree.click(position={"x": 150, "y": 200})
    expect(whole).to_be_enabled()
    large.get_by_role("slider").press("End")
    expect(large.get_by_role("status")).to_contain_text("The trace was cut off here.")
    large.get_by_role("button", name="First visit").click()
    expect(large.get_by_role("status")).not_to_contain_text("repeat")
    small.get_by_role("button", name="Play").click()
    expect(small.get_by_role("status")).not_to_contain_text("Visit 1 of")
    assert cells.errors == []
