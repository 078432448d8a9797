"""The whole site, course and all, as an installed Lucie builds it and builds it again."""

import shutil

import pytest
from playwright.sync_api import expect

from lucie_widget.formats.links import deal_link
from tests.browser.site import (
    PYODIDE,
    ROOT,
    SUB_PATH,
    WEEK,
    Hosting,
    guarded,
    opened,
    ready,
    wait_until_kept,
)
from tests.browser.test_site import LINE, SHORT, expect_games

_STORE = """([name, files]) => new Promise(resolve => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
        const rows = request.result.createObjectStore("files", {keyPath: "name"});
        rows.createIndex("serial", "serial");
        for (const [name, text] of files) rows.put({name, text, serial: 1});
    };
    request.onsuccess = () => resolve(request.result.close());
})"""


def test_a_rebuild_reaches_a_returning_visitor_who_keeps_their_game(laptop, site, tmp_path):
    folder, study = tmp_path / SUB_PATH, tmp_path / "week1.lucie"
    shutil.copy(WEEK, study)
    options = [study, "--no-course", "--pyodide", PYODIDE]
    with pytest.MonkeyPatch.context() as patch:  # with no Node, so the site gets Lucie's source
        patch.setenv("PATH", str(tmp_path))
        site.build(folder, *options)
    with Hosting(tmp_path) as hosting:
        table = opened(laptop, hosting.address + deal_link(SHORT))
        table.play(*LINE)
        table.expect_text("You won!")
        wait_until_kept(table.page)
        study.write_text(WEEK.read_text().replace("Week 1", "Week 1, corrected"))
        (old,) = (folder / "app").iterdir()
        site.build(folder, *options)
        assert not old.exists()
        table.page.goto(f"{hosting.address}study/week1/")
        expect(table.page).to_have_title("Week 1, corrected · Lucie", timeout=120_000)
        table.page.evaluate(
            """() => navigator.serviceWorker.getRegistration().then(async registration => {
                await registration.update();
                while (registration.installing || (await caches.keys()).length > 1)
                    await new Promise(resolve => setTimeout(resolve, 100));
                return true;
            })"""
        )
        laptop.new_cdp_session(table.page).send("Network.clearBrowserCache")
        hosting.is_down = True
        again = opened(laptop, hosting.address)
        assert old.name not in again.page.content()
        expect_games(again, "Won")


def test_the_licences_are_listed(laptop, hosting):
    page = laptop.new_page()
    page.goto(f"{hosting.address}about/")
    page.get_by_role("link", name="Licences").click()
    for name, licence in {
        "lucie-widget": "Permission is hereby granted",
        "fsrs": "Permission is hereby granted",
        "Lucide": "ISC",
        "Pyodide": "Mozilla Public License",
        "Python, in": "Python Software Foundation",
        "jupyterlite-core": "Redistribution and use",
    }.items():
        entry = page.locator("details", has=page.locator("summary", has_text=name))
        expect(entry.filter(has_text=licence).first).to_be_visible()


def test_storage_format_1_opens_and_leads_to_the_course(laptop, hosting):
    stored = (ROOT / "tests" / "history" / "data" / "format-1").iterdir()
    files = [(file.name, file.read_text(encoding="utf-8")) for file in stored]
    page = laptop.new_page()
    page.goto(f"{hosting.address}about/")
    page.evaluate(_STORE, [f"lucie:/{SUB_PATH}/", files])
    page.goto(f"{hosting.address}#play")
    table = ready(page)
    expect_games(table, "Won", "Lost")
    table.root.get_by_role("button", name="Lesson: ").first.click()
    with page.expect_popup() as popup:
        table.press("Open the lesson")
    assert popup.value.url.startswith(f"{hosting.address}course/lab/index.html?path=0")


def test_a_study_fits_a_platforms_frame(browser, hosting, tmp_path):
    frames = {"open": "", "shut": 'sandbox="allow-scripts"'}
    (tmp_path / "index.html").write_text(
        "".join(
            f'<iframe name={name} {more} width=700 height=450 src="{hosting.address}study/week1/">'
            "</iframe>"
            for name, more in frames.items()
        )
    )
    with Hosting(tmp_path) as platform, guarded(browser) as context:
        page = context.new_page()
        page.goto(platform.origin)
        entries, frame = page.evaluate("history.length"), page.frame("open")
        table = ready(frame)
        table.expect_one_screen()
        assert frame.evaluate("document.documentElement.scrollHeight <= innerHeight")
        expect(frame.get_by_role("link")).to_have_attribute("target", "_blank")  # a tab of its own
        table.press("Next chapter")
        table.expect_text("Chapter 2")
        assert page.evaluate("history.length") == entries
        table.root.get_by_label("Your name").fill("Ada")
        with page.expect_download() as started:
            table.press("Hand in")
        assert started.value.suggested_filename == "Week-1-Ada.lucie"
        expect(page.frame("shut").get_by_role("link", name="Open in a new tab")).to_be_visible()
