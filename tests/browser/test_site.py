"""The site's front page: the Trainer, with no Jupyter and no other host."""

import zipfile
from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from lucie_widget import Game, daily, solve
from lucie_widget.formats.links import deal_link
from tests.browser.site import (
    PHONE,
    Hosting,
    guarded,
    gzipped_size,
    opened,
    ready,
    reloaded,
    wait_until_kept,
)
from tests.browser.table import Table
from tests.browser.test_trainer import turn_to

SHORT = Game.from_layout("KC 9S QS / KS KD TS / JS", redeals_left=0)
LINE = solve(SHORT).moves


def cards_on(table):
    return table.root.locator("[data-card]").evaluate_all(
        "cards => cards.map(card => card.getAttribute('aria-description'))"
    )


def expect_games(table, *results):
    turn_to(table, "Progress")
    games = table.root.get_by_label("Games").get_by_role("listitem", include_hidden=True)
    for result in results:  # in any order, since a history's times are whole seconds
        expect(games.filter(has_text=result)).to_have_count(1)
    expect(games).to_have_count(len(results))


def test_a_coached_game_is_won_on_a_phone_and_is_in_progress_offline(browser, site):
    with Hosting(site.www) as hosting, guarded(browser, **PHONE) as phone:
        page = phone.new_page()
        hosting.gate.clear()
        page.goto(hosting.address)
        expect(page.get_by_role("progressbar")).to_be_visible()
        previewed = cards_on(Table(page))
        assert Table(page).serious_violations() == []
        hosting.gate.set()
        table = ready(page)
        assert cards_on(table) == previewed
        game = daily(on=date.fromisoformat(page.evaluate("new Date().toLocaleDateString('sv')")))
        table.press("Start: Today's deal")
        table.press("Coach")
        table.expect_one_screen()
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        assert page.evaluate("document.querySelector('header nav').scrollWidth <= innerWidth")
        table.play(solve(game).moves[0])
        expect(table.root.locator(".lucie-figures")).to_contain_text("100%")
        page.goto(hosting.address + deal_link(SHORT))
        table.expect_score(45)
        table.play(*LINE)
        table.expect_text("You won!")
        wait_until_kept(page)
        before_the_cards, in_all = hosting.first_visit()
        assert gzipped_size(before_the_cards) <= 150_000
        assert gzipped_size(in_all) <= 8_000_000
        tools = phone.new_cdp_session(page)
        faults = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {fault["errorId"] for fault in faults} <= {"in-incognito"}
        tools.send("Network.clearBrowserCache")
        hosting.is_down = True
        phone.set_offline(True)
        expect_games(reloaded(table), "Won", "Abandoned")
        opened(phone, f"{hosting.address}study/week1/").expect_text("Win this deal")


def test_the_first_cards_are_those_of_the_learners_day_and_game(browser, site):
    zone = "Pacific/Kiritimati"
    with Hosting(site.www) as hosting, guarded(browser, timezone_id=zone) as context:
        hosting.gate.clear()
        context.add_init_script(f"localStorage['lucie-daily {hosting.address}'] = 'trefoil'")
        context.clock.set_fixed_time(datetime.fromisoformat("2033-03-01T11:00+00:00"))
        page = context.new_page()
        page.goto(hosting.address)
        number = daily("trefoil", date(2033, 3, 2)).deal
        expect(page.locator(".lucie-waiting")).to_contain_text(f"Trefoil, deal {number}")


def test_two_tabs_lose_nothing(laptop, hosting):
    one = opened(laptop, hosting.address + deal_link(SHORT))
    other = opened(laptop, f"{hosting.address}#play")
    other.expect_score(45)
    one.play(LINE[0])
    other.play("JS-QS")
    expect(other.root.locator(".lucie-moves")).to_contain_text(["10♠ on J♠"])
    expect(other.root.locator(".lucie-moves")).to_contain_text(["J♠ on Q♠"])
    other.page.goto(f"{hosting.address}#deal=la-belle-lucie.1")
    other.expect_text("Deal 1")
    other.play("TH-JH")
    one.play(*LINE[1:])
    one.expect_text("You won!")
    other.page.goto(f"{hosting.address}#deal=la-belle-lucie.2")
    other.expect_text("Deal 2")
    one.page.close()
    turn_to(other, "Progress")
    for result in ("Won", "Abandoned"):
        expect(other.root.get_by_role("group", name="Games")).to_contain_text(result)


def test_back_forward_and_reload(laptop, hosting):
    table = opened(laptop, f"{hosting.address}#deal=la-belle-lucie.1")
    page, current = table.page, table.root.get_by_role("navigation").locator("[aria-current]")
    table.play("TH-JH")
    turn_to(table, "Today")
    table.press("Try: Fresh puzzles")
    table.press("Back to Today")
    expect(current).to_have_text("Today")
    table.press("Try: Fresh puzzles")
    expect(table.button("Back to Today")).to_be_visible()
    page.go_back()
    expect(current).to_have_text("Today")
    page.go_back()
    expect(current).to_have_text("Play")
    page.go_forward()
    expect(current).to_have_text("Today")
    page.go_back()
    expect(page).to_have_url(f"{hosting.address}#play")
    table.press("Explain")
    table.press("Next")
    page.wait_for_function("() => history.state.address.screens[0]?.startsWith('explain\\n1')")
    table = reloaded(table)
    expect(table.root.locator(".lucie-count")).to_contain_text("Step 1 of")
    table.press("Back to the game")
    expect(table.root.locator(".lucie-moves")).to_contain_text(["10♥ on J♥"])

    table.press("Share")
    table.press("Link to the game")
    laptop.grant_permissions(["clipboard-read", "clipboard-write"])
    table.press("Copy")
    expect(table.button("Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    page.goto(link)
    table.expect_step("Step 0 of 1")
    for broken, cause in ((link[:-12], "cut short"), (link + "A" * 200_000, "at most 64,000")):
        page.goto(broken)
        expect(page.locator("main").get_by_role("alert")).to_contain_text(cause)
    page.go_back()
    page.go_back()
    table.expect_step("Step 0 of 1")


@pytest.mark.parametrize(
    "lost", ["python.js", "pyodide.asm.js", ".wasm", "stdlib.zip", "lucie.zip"]
)
def test_a_failed_download_is_told_of(lost, laptop, site):
    with Hosting(site.www) as hosting:
        hosting.missing, page = lost, laptop.new_page()
        page.goto(hosting.address)
        alert = page.locator("main").get_by_role("alert")
        expect(alert).to_contain_text("A part of it did not arrive")
        expect(alert).to_contain_text(lost)
        if lost == ".wasm":
            hosting.missing = ()
            page.get_by_role("button", name="Try again").click()
            ready(page).expect_text("Today's deal")


def test_a_failed_write_is_told_of_and_made_when_it_can_be(laptop, hosting):
    table = opened(laptop, hosting.address + deal_link(SHORT))
    (worker,), warning = table.page.workers, table.page.locator("#lucie-warning")
    worker.evaluate(
        """self.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function () { this.transaction.abort(); }; null"""
    )
    table.play(*LINE)
    table.expect_text("You won!")
    expect(warning).to_contain_text("Not saved")
    worker.evaluate("IDBObjectStore.prototype.put = put; null")
    expect(warning).to_be_empty()
    expect_games(reloaded(table), "Won")


def test_with_no_storage_it_says_so_and_still_plays(browser, hosting):
    def deny(route):
        denial = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
        route.fulfill(response=(script := route.fetch()), body=denial + script.text())

    with guarded(browser, service_workers="block") as context:
        context.route("**/python.js", deny)
        table = opened(context, hosting.address + deal_link(SHORT))
        expect(table.page.locator("#lucie-warning")).to_contain_text("does not let Lucie save")
        table.play(*LINE)
        expect_games(table, "Won")


def test_with_node_the_python_that_starts_the_site_is_compiled(site):
    (app,) = (site.folder / "app").iterdir()
    assert "lucie_widget/web/worker/entry.pyc" in zipfile.ZipFile(app / "lucie.zip").namelist()
    assert "dataclasses.pyc" in zipfile.ZipFile(app / "stdlib.zip").namelist()
