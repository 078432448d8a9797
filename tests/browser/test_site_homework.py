"""Homework on the site: set by a link or a page, handed in, and marked."""

import zipfile
from pathlib import Path

from playwright.sync_api import expect

from lucie_widget import loads
from lucie_widget.cli import main
from lucie_widget.formats.links import deal_link, game_link, study_link
from tests.browser.site import (
    HOSTILE,
    PHONE,
    WEEK,
    Hosting,
    guarded,
    hostile_study,
    opened,
    ready,
    reloaded,
)
from tests.browser.test_study import LOCK, add, set_up
from tests.studies.week import work, zipped

_DROP = """([name, bytes]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def teachers(context, hosting):
    page = context.new_page()
    page.goto(f"{hosting.address}teach/")
    page.get_by_label("The link").wait_for()
    return page


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return started.value.path()


def test_homework_goes_from_a_position_to_a_link_to_marks(browser, hosting, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with guarded(browser) as laptop, guarded(browser, **PHONE) as phone:
        page = teachers(laptop, hosting)
        page.get_by_role("button", name="New study").click()
        editor = ready(page)
        set_up(editor, LOCK)
        add(editor, "The lock", "free", "9S")
        add(editor, "Predict", "choose", "*It can be won\nIt cannot")
        editor.press("Chapters")
        editor.download("Download").save_as("set.lucie")
        editor.press("Link")
        link = editor.dialog.get_by_label("The link").input_value()

        table = opened(phone, link)
        table.expect_one_screen()
        table.root.get_by_label("Your name").fill("Zoë Li")
        table.play("JS-QS")
        table.press("Retry")
        table.play("TS-JS", "KD-F", "QS-KS")
        table.expect_text("1 of 2 done")
        table.press("Next chapter")
        table.expect_text("Chapter 2")
        table = reloaded(table)
        table.press("It can be won")
        table.expect_text("2 of 2 done")
        table.page.go_back()
        table.expect_text("Chapter 1")
        handed_in = table.download("Hand in")
        handed_in.save_as(Path("class") / handed_in.suggested_filename)
        Path("class/Bo Ng").mkdir()
        Path("class/Bo Ng/last week.lucie").write_text(work("Bo Ng", 3), encoding="utf-8")

        page.get_by_role("link", name="Teachers").click()
        shown = page.get_by_label("The link")
        expect(shown).to_have_value(link, timeout=120_000)  # the study just made is chosen
        page.get_by_label("Study").select_option(index=0)
        expect(shown).to_have_value(f"{hosting.address}study/week1/")
        page.get_by_label("A link").fill(link)
        page.keyboard.press("Enter")
        expect(shown).to_have_value(link)
        page.get_by_label("Choose a folder").set_input_files("class")
        row = page.frame_locator("iframe").get_by_role("row", name="Zoë Li")
        expect(row.locator("th, td")).to_contain_text(["Zoë Li", "0.75", "1", "1.75"])
        main(["mark", "set.lucie", "class", "-o", "marks.csv"])
        assert download(page, "Download marks").read_bytes() == Path("marks.csv").read_bytes()
        feedback = zipfile.ZipFile(download(page, "Download feedback"))
        assert feedback.namelist() == ["Bo-Ng.html", "Zoë-Li.html"]


def test_a_dropped_zip_gets_the_commands_marks(browser, hosting, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data = zipped(
        {"a.lucie": work("Ada", 1, 2, 3, 4, 5, 6), "b.lucie": work(HOSTILE, 4), "c.png": ""}
    )
    Path("class.zip").write_bytes(data)
    main(["mark", str(WEEK), "class.zip", "-o", "marks.csv"])
    with guarded(browser, bypass_csp=True) as context:
        page = teachers(context, hosting)
        page.evaluate(_DROP, ["class.zip", [*data]])
        report = page.frame_locator("iframe")
        expect(report.get_by_role("rowheader", name=HOSTILE)).to_be_visible()
        assert download(page, "Download marks").read_bytes() == Path("marks.csv").read_bytes()
        assert report.locator("img[src=x]").count() == 0
        page.evaluate(_DROP, [f"{HOSTILE}.zip", [1]])
        expect(page.get_by_role("alert").filter(has_text=f"Left out {HOSTILE}.zip")).to_be_visible()
        expect(page.get_by_role("option", name=HOSTILE)).to_have_count(1)
        assert page.locator("img[src=x]").count() == 0


def test_text_from_a_study_a_link_or_a_name_stays_text(browser, hosting):
    def expect_shown(part):
        expect(page.locator(part)).to_contain_text(HOSTILE)
        assert (page.locator("img[src=x]").count(), page.title() == "taken") == (0, False)

    game = loads(hostile_study())
    with guarded(browser, bypass_csp=True) as context:  # so that the escaping alone is tested
        page = context.new_page()
        page.goto(f"{hosting.address}study/")
        expect_shown("main")
        hosting.gate.clear()
        page.get_by_role("link", name=HOSTILE).click()
        try:
            expect_shown(".lucie-welcome")
        finally:
            hosting.gate.set()
        table = ready(page)
        table.root.get_by_label("Your name").fill(HOSTILE)
        table.root.get_by_role("button", name=HOSTILE).click()
        expect_shown(".lucie [role=status]")
        table.press("Chapters")
        expect_shown("[role=dialog]")
        assert HOSTILE in page.title()
        page.goto(hosting.address + study_link([game]))
        ready(page)
        expect_shown(".lucie-prompt")
        page.goto(hosting.address + game_link(game))
        expect_shown(".lucie [role=status]")
        page.goto(hosting.address + deal_link(game))
        table.expect_text("Progress")
        game.tags["Mode"] = HOSTILE[:30]
        page.goto(hosting.address + study_link([game]))
        expect(page.locator(".lucie-trouble")).to_contain_text(HOSTILE[:30])
        assert page.locator("img[src=x]").count() == 0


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
