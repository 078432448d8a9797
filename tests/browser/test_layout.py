"""A full deal, the words and the main controls are in view together, at every size."""

import time
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from lucie_widget import export_html, load
from lucie_widget.course import lessons
from tests.browser.table import Table

GAME = lessons.source() / "games" / "first-deal-win.lucie"
LONG_FANS = (
    "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S / KD QD JD TD 9D 8D 7D / KC AS QC / JC 9C TC / 8C / "
    "KH QH JH TH 9H 8H 7H 6H 5H / 4H 3H 6D / 5D"
)


@pytest.mark.parametrize("size", [(390, 720), (1366, 625), (844, 390)])
def test_an_exported_page_fits_one_screen(offline, tmp_path, size):
    export_html(load(GAME), tmp_path / "game.html")
    offline.goto((tmp_path / "game.html").as_uri())
    offline.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    Table(offline).expect_one_screen("Begin with the Aces")
    assert offline.evaluate("document.documentElement.scrollHeight <= innerHeight")


OUTSIDE = """root => {
    const {left, right} = root.getBoundingClientRect();
    return [...root.querySelectorAll("button")].filter(part => {
        const box = part.getBoundingClientRect();
        return box.width && (box.left < left || box.right > right);
    }).length;
}"""


def test_everything_fits_in_360_pixels(cells):
    table = cells.show("lucie.Board(deal=1, coach=True)")
    table.root.evaluate("root => { root.parentElement.style.width = '360px'; }")
    expect(table.root.locator("[data-layout='stack']")).to_be_visible()
    assert (table.root.bounding_box()["width"], table.root.evaluate(OUTSIDE)) == (360, 0)


def test_no_card_slides_when_the_table_changes_size(cells):
    """A view that came between a resize and its refit once set the cards sliding from outside."""
    table = cells.show("lucie.Board(deal=1)")
    moving = table.root.evaluate("""root => {
        root.style.width = "360px";
        root.querySelector("[data-card='7D']").click();
        const slides = root.getAnimations({subtree: true});
        return slides.filter(slide => slide.transitionProperty === "transform").length;
    }""")
    assert (moving, table.root.evaluate(OUTSIDE)) == (0, 0)


def test_the_table_refits_when_only_the_height_changes(cells):
    table = cells.show("lucie.Board(deal=1)")
    before = table.card("6H").bounding_box()["width"]
    cells.resize(1400, 400)
    is_smaller = f"document.querySelector('[data-card]').offsetWidth < {before - 1}"
    cells.page.wait_for_function(is_smaller)
    table.expect_one_screen()


def test_long_fans_stay_readable_on_a_phone(cells):
    table = cells.show(f"lucie.Board(lucie.Game.from_layout({LONG_FANS!r}))")
    cells.resize(390, 720)
    table.expect_one_screen()
    edges = [table.card(card).bounding_box()["x"] for card in LONG_FANS.split()[:12]]
    assert min(right - left for left, right in pairwise(edges)) >= 8


def test_compared_lines_stand_side_by_side_or_stacked_and_step_together(cells):
    table = cells.show(f"lucie.Compare(lucie.load({str(GAME.with_name('lock.lucie'))!r}))")
    one, other = (table.root.get_by_role("group", name=name) for name in ("J♠ on Q♠", "10♠ on J♠"))
    assert one.bounding_box()["y"] == other.bounding_box()["y"]
    table.press("Last")
    expect(one).to_contain_text("46 of 52 home")
    expect(other).to_contain_text("52 of 52 home")
    cells.resize(390, 720)
    expect(table.root.get_by_role("status")).to_have_css("--across", "1")
    assert one.bounding_box()["x"] == other.bounding_box()["x"]


def swipe(cells, start, by, hold=0):
    """Real touches, which the browser may take for scrolling."""
    touch = cells.page.context.new_cdp_session(cells.page)
    began = time.time()

    def send(kind, share, seconds):
        point = {"x": start[0] + by[0] * share, "y": start[1] + by[1] * share}
        points = [] if kind == "touchEnd" else [point]
        event = {"type": kind, "touchPoints": points, "timestamp": began + seconds}
        touch.send("Input.dispatchTouchEvent", event)

    send("touchStart", 0, 0)
    for step in range(1, 9):
        send("touchMove", step / 8, hold + step / 100)
    send("touchEnd", 1, hold + 0.3)


def middle(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_swipe_from_a_card_scrolls_and_a_held_card_is_dragged(cells):
    table = cells.show("board = lucie.Board(deal=1)\nboard")
    cells.make_room_to_scroll()
    cells.resize(390, 720)
    table.expect_one_screen()
    start, end = middle(table.card("7D")), middle(table.card("8D"))
    swipe(cells, start, (end[0] - start[0], end[1] - start[1]), hold=0.25)
    expect(table.status).to_contain_text("7 of diamonds on 8 of diamonds")
    top = table.root.bounding_box()["y"]
    swipe(cells, middle(table.card("6H")), (0, -150))
    cells.page.wait_for_function(
        "([root, top]) => root.getBoundingClientRect().top < top - 80",
        arg=[table.root.element_handle(), top],
    )
    assert cells.value("board.game.moves") == "[7D-8D]"


def test_the_keyboard_cursor_is_kept_in_view(cells):
    table = cells.show("lucie.Board(deal=1)")
    cells.make_room_to_scroll()
    cells.resize(1366, 625)
    table.card("4S").focus()
    table.card("4S").evaluate("card => card.scrollIntoView({block: 'end'})")
    for _ in range(2):
        cells.page.keyboard.press("ArrowDown")
    expect(table.root.locator(":focus")).to_be_in_viewport(ratio=0.9)


def test_long_words_leave_room_for_the_button_beside_them(cells):
    table = cells.show(f"lucie.Study({str(lessons.source() / 'games' / 'both-redeals.lucie')!r})")
    cells.resize(1366, 800)
    table.expect_one_screen("J♥ is dead")
    expect(table.root.locator("[data-layout=strip]")).to_be_visible()
    expect(table.button("Go on")).to_be_in_viewport(ratio=1)


def test_the_card_that_ends_a_lost_game_hides_no_fan_on_a_phone(cells):
    cells.resize(390, 664)
    table = cells.show("board = lucie.Board(deal=13)\nboard")
    cells.python("""
        while board.status != "lost":
            board.game.play(lucie.strategy("greedy")(board.position))
    """)
    table.expect_text("Game over")
    fans = [it.bounding_box() for it in table.root.locator("[data-card]:not(.is-home)").all()]
    result = table.root.get_by_label("Result").bounding_box()
    assert max(box["y"] + box["height"] for box in fans) < result["y"]
