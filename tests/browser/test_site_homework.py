"""Homework on the site: set by a link or a page, handed in, and marked."""

import zipfile
from pathlib import Path

import openpyxl
from playwright.sync_api import expect

from lucie_widget import loads
from lucie_widget.cli import main
from lucie_widget.formats.links import deal_link, game_link, study_link
from tests.browser.site import (
    HOSTILE,
    PHONE,
    WEEK,
    guarded,
    hostile_study,
    opened,
    ready,
    reloaded,
)
from tests.browser.test_study import LOCK, add, set_up
from tests.studies.week import work, zipped

LAYOUTS = {"Week 1": "KC QC", "Week 2": "KD QD"}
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
        page.once("dialog", lambda dialog: dialog.accept("Locks"))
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


def test_a_shared_computer_and_a_phone_for_two_weeks_give_a_terms_workbook(
    browser, hosting, tmp_path
):
    def link(title):
        asked = f'[Study "{title}"] [Prompt "Well?"] [Goal "choose *Yes | No"] [Layout "{{}}"]'
        return hosting.address + study_link([loads(asked.format(LAYOUTS[title]))])

    def answer(table, title, name, *answers):
        table.expect_text("0 of 1 done")
        table.root.get_by_label("Your name").fill(name)
        for each in answers:
            table.press(each)
        table.download("Hand in").save_as(tmp_path / title / f"{name}.lucie")

    def sit_down(title, choice=None):
        """On the same page, to spare starting Python for each."""
        shared.page.goto(f"{hosting.address}#today")
        shared.expect_text("Progress")
        shared.page.goto(link(title))
        if choice:
            shared.press(choice)

    (tmp_path / "list.csv").write_text("Name;ID\nLee, Ada;1\nNg, Bo;2\nDay, Cyril;3\nDee Fox;4\n")
    with guarded(browser) as school, guarded(browser, **PHONE) as phone:
        shared, own = opened(school, link("Week 1")), opened(phone, link("Week 1"))
        answer(shared, "Week 1", "Ada Lee", "Yes")
        sit_down("Week 1", "Someone else: start afresh")
        answer(shared, "Week 1", "bo ng", "No", "Yes")
        sit_down("Week 1", "I am Ada Lee")
        shared.expect_text("1 of 1 done")
        expect(shared.root.get_by_label("Your name")).to_have_value("Ada Lee")
        sit_down("Week 2")
        answer(shared, "Week 2", "Bo Ng", "Yes")
        sit_down("Week 2", "Someone else: start afresh")
        answer(shared, "Week 2", "Ada Lee", "Yes")
        answer(own, "Week 1", "Cy Day", "Yes")
        own.page.goto(link("Week 2"))
        answer(own, "Week 2", "Cy Day", "No")
        own.page.close()
        shared.page.close()

        page = teachers(school, hosting)
        page.get_by_label("Choose a class list").set_input_files(tmp_path / "list.csv")
        for title in LAYOUTS:
            page.get_by_label("A link").fill(link(title))
            page.keyboard.press("Enter")
            expect(page.get_by_label("The link")).to_have_value(link(title))
            page.get_by_label("Choose a folder").set_input_files(tmp_path / title)
            page.get_by_label("Who is Cy Day?").select_option(label="Day, Cyril 3")
            page.get_by_role("button", name="Add these marks to the term").click()
            page.get_by_role("button", name="Clear").click()
            expect(page.get_by_label("Who is Cy Day?")).to_have_count(0)
        page.reload()
        with download(page, "Download the term").open("rb") as file:
            rows = [row[:6] for row in openpyxl.load_workbook(file)["Term"].values]
    assert rows == [
        ("Student", "Id", "Week 1", "Week 2", "Total", "Out of"),
        ("Lee, Ada", "1", 1, 1, 2, 2),
        ("Ng, Bo", "2", 0.75, 1, 1.75, 2),
        ("Day, Cyril", "3", 1, 0, 1, 2),
        ("Dee Fox", "4", 0, 0, 0, 2),
    ]


def test_a_dropped_zip_gets_the_commands_marks(browser, hosting, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    data = zipped(
        {"a.lucie": work("Ada", 1, 2, 3, 4, 5, 6), "b.lucie": work(HOSTILE, 4), "c.png": ""}
    )
    Path("class.zip").write_bytes(data)
    main(["mark", str(WEEK), "class.zip", "-o", "marks.csv"])
    with guarded(browser, bypass_csp=True) as context:
        page = teachers(context, hosting)
        page.get_by_label("A link").fill("half typed")
        page.evaluate(_DROP, ["class.zip", [*data]])
        report = page.frame_locator("iframe")
        expect(report.get_by_role("rowheader", name=HOSTILE)).to_be_visible()
        expect(page.get_by_label("A link")).to_have_value("half typed")
        page.get_by_label("A link").clear()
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
