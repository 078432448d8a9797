"""A teacher builds a study, three students hand it in, and it is marked."""

import json
import zipfile

from playwright.sync_api import expect

from lucie_widget import load_all, loads
from lucie_widget.app.starting import start_puzzle
from lucie_widget.cli import main
from lucie_widget.formats.links import study_link
from tests.app.page import Page
from tests.studies.week import WEEK, solve_on

LOCK = '[Layout "KC 9S QS / KS KD TS / JS"] [RedealsLeft "0"]'
ROOM = '[Variant "shamrocks"] [Layout "KH KS 9S / TS QS JS / QH"]'
ORDER = '[Layout "TD QH QD / 9D KC JD / KH / KD"] [RedealsLeft "0"] [Variant "la-belle-lucie"]'
HOSTILE = "<img src=x onerror=alert(1)> $Cy$ 李"


def room_line():
    """The moves up to where the board takes over."""
    page = Page(start_puzzle, loads(ROOM), "win")
    solve_on(page)
    return page.game.moves


def set_up(table, record):
    table.press("New game")
    if not table.root.get_by_label("Layout or record").is_visible():
        table.root.get_by_text("Type or paste a layout").click()
    table.root.get_by_label("Layout or record").fill(record)
    table.press("Play this layout")
    expect(table.dialog).to_have_count(0)


def add(table, title, kind, detail=None):
    table.press("Add to study")
    table.dialog.get_by_label("Title").fill(title)
    table.dialog.get_by_label("Kind of chapter").select_option(kind)
    if detail:
        table.dialog.locator("textarea").fill(detail)
    table.press("Add")
    if kind == "choose":
        expect(table.dialog).to_contain_text("has no wording")
        table.dialog.get_by_label("Your own wording").fill("Can it be won?")
        table.press("Add")
    expect(table.dialog).to_have_count(0)
    expect(table.status).to_contain_text("Added as chapter")


def build(cells):
    table = cells.show("lucie.Study([], 'Week 1', autosave='set.lucie')")
    set_up(table, LOCK)
    table.play("JS-QS")
    table.press("Undo")  # which must not reach the students
    add(table, "The lock", "free", "9S")
    add(table, "A slip", "play")
    add(table, "Safe builds", "point safe")
    set_up(table, ORDER + " QD-KD! JD-QD KC-F {Now the nine.} 9D-F QH-F!")
    add(table, "Order", "guess")
    set_up(table, ROOM)
    add(table, "Predict", "choose", "*It can be won\nIt cannot")
    add(table, "Room", "win")
    set_up(table, '[Variant "shamrocks"] [Layout "JC QC / KC"]')
    add(table, "Untitled", "play")
    table.press("Chapters")
    table.press("Organise")
    table.press("Delete chapter 2")
    expect(table.dialog).to_contain_text("Deleted: A slip")
    table.press("Raise chapter 4")
    expect(table.dialog.get_by_label("Title of chapter 3")).to_have_value("Predict")
    table.dialog.get_by_label("Title of chapter 6").fill("A game")
    cells.page.keyboard.press("Enter")
    table.press("Organise")
    titles = ["The lock", "Safe builds", "Predict", "Order", "Room", "A game"]
    expect(table.dialog.locator(".is-chapter b")).to_have_text(titles)
    saved = table.download("Download").path().read_text(encoding="utf-8")
    assert saved == (cells.folder / "set.lucie").read_text(encoding="utf-8")
    assert "Undos" not in saved


def begin(cells, name, file):
    table = cells.show(f"lucie.Study('set.lucie', hand_in=True, autosave='{file}')")
    table.root.get_by_label("Your name").fill(name)
    return table


def turn(table, done):
    table.expect_text(f"{done} of 6 done")
    number = int(table.root.locator(".lucie-where b").inner_text().split()[1])
    table.press("Next chapter")
    table.expect_text(f"Chapter {number + 1}")


def retry(table, move):
    table.play(move)
    expect(table.button("Retry")).to_have_class("lucie-button is-urged")
    table.press("Retry")
    expect(table.root.locator(".is-urged", has_text="Retry")).to_have_count(0)


def work(table, errs=False, chapters=6):
    if errs:
        retry(table, "JS-QS")
        retry(table, "JS-QS")
    table.play("TS-JS", "KD-F", "QS-KS")
    turn(table, 1)
    if errs:
        table.pick("JS")
        table.press("Check")
        table.expect_text("1 card is missing")
        table.pick("JS")
    table.pick("TS")
    table.press("Check")
    turn(table, 2)
    if chapters == 3:
        table.press("It cannot")
        table.expect_text("Not that one")
        return
    table.press("It can be won")
    turn(table, 3)
    if errs:
        table.press("Hint")
        retry(table, "JD-QD")
    table.play("QD-KD")
    table.press("Go on")
    table.expect_text("Now the nine.")
    table.press("Go on")
    table.expect_text("(2 of 2)")
    table.play("QH-F")
    turn(table, 4)
    if errs:
        retry(table, "QH-F")
    table.play(*room_line())
    turn(table, 5)
    table.play("QC-KC")
    table.press("Finish")
    table.expect_text("6 of 6 done")


def test_a_study_is_built_worked_handed_in_and_marked(cells):
    build(cells)
    with zipfile.ZipFile(cells.folder / "class.zip", "w") as archive:

        def hand_in(table):
            file = table.download("Hand in")
            archive.write(file.path(), file.suggested_filename)

        work(table := begin(cells, "Ada Lee", "ada.lucie"))
        hand_in(table)
        work(table := begin(cells, "Bo", "bo.lucie"), errs=True)
        hand_in(table)
        work(begin(cells, HOSTILE, "cy.lucie"), chapters=3)
        table = cells.show("lucie.Study('set.lucie', hand_in=True, autosave='cy.lucie')")
        table.expect_text("Not that one")  # in a new kernel
        expect(table.root.get_by_label("Your name")).to_have_value(HOSTILE)
        hand_in(table)
        assert archive.namelist()[0] == "Week-1-Ada-Lee.lucie"
    cells.show("lucie.Board()", "marks = lucie.mark('set.lucie', 'class.zip')\nmarks")
    grid = cells.page.locator(".lucie-marks table")
    expect(grid.locator("tr > :first-child")).to_have_text(
        ["Student", HOSTILE, "Ada Lee", "Bo", "Solved by"]
    )
    expect(grid.locator("tr > :last-child")).to_have_text(["Total of 6", "2", "6", "4.5", ""])
    expect(cells.page.locator(".lucie-marks figure img").first).to_be_visible()
    rows = json.loads(cells.value("__import__('json').dumps(marks.rows)"))
    clean, untouched = ["solved", 0, 0, 1], ["untouched", 0, 0, 0]
    assert [
        [row[name] for name in ("status", "wrong_moves", "hints", "points")] for row in rows
    ] == [
        *[clean, clean, ["unsolved", 1, 0, 0], untouched, untouched, untouched],
        *[clean] * 6,
        *[["solved", 2, 0, 0.5], ["solved", 1, 0, 0.75], clean],
        *[["solved", 1, 1, 0.5], ["solved", 1, 0, 0.75], clean],
    ]
    assert [row["problem"] for row in rows] == [""] * 18
    assert cells.errors == []


def test_axe_finds_no_serious_violation_in_a_study(cells):
    games = f"[*lucie.load_all({str(WEEK)!r}), lucie.loads('[Deal 8] [Goal chance]')]"
    table = cells.show(f"lucie.Study({games}, hand_in=True)", f"lucie.Study({games})")
    table.press("Reveal")
    table.press("Show it")
    for number in (2, 3, 5, 7):
        table.press(f"{number}")
        table.expect_text(f"Chapter {number}")
        assert table.violations_in_both_themes(cells) == []
    table = cells.table(1)
    for names in (["Chapters"], ["Organise"], ["New chapter", "Add to study"]):
        for name in names:
            table.press(name)
        expect(table.dialog).to_be_visible()
        assert table.violations_in_both_themes(cells) == []


def test_a_question_about_a_whole_deal_fits_one_screen_and_takes_keys(cells):
    goals = ["point safe", "chance", "choose *Yes, it can | No, it cannot | Only with a redeal"]
    cell = f"""
        games = [lucie.loads(f'[Deal 8] [Goal "{{goal}}"]') for goal in {goals!r}]
        study = lucie.Study(games, hand_in=True)
        study
    """
    table = cells.show(cell)
    for size in ((390, 720), (1366, 625)):
        cells.resize(*size)
        for number in (3, 2, 1):
            cells.python(f"study.chapter = {number}")
            table.expect_text(f"Chapter {number}")
            table.expect_one_screen()
    table.root.focus()
    for key in ("ArrowRight", "ArrowLeft", "Enter", "c"):
        cells.page.keyboard.press(key)
    expect(table.root.locator("[data-card][aria-pressed=true]")).to_have_count(1)
    expect(table.status).to_contain_text("1 card should not be there")


def test_an_exported_studys_replay_steps(page, tmp_path):
    (tmp_path / "week.lucie").write_text('[Deal "2"]\n[Deal "1"] 7D-8D {Frees the Ace.}')
    assert main(["export", str(tmp_path / "week.lucie")]) == 0
    errors = []
    page.on("pageerror", lambda error: errors.append(str(error)))
    page.goto((tmp_path / "week.html").as_uri())
    frame = page.frame_locator("iframe")
    frame.locator(".lucie").press("ArrowRight")
    expect(frame.get_by_role("status")).to_contain_text("Frees the Ace.")
    assert errors == []


def test_a_link_from_a_notebook_asks_once_for_the_sites_address(cells):
    table = cells.show(f"lucie.Study({str(WEEK)!r})")
    table.press("Chapters")
    table.press("Link")
    expect(table.button("Copy")).to_be_disabled()
    table.dialog.get_by_label("Your site's address").fill(" school.example/lucie/#today ")
    site = "https://school.example/lucie/"
    expect(table.dialog.get_by_label("The link")).to_have_value(site + study_link(load_all(WEEK)))
    assert table.violations_in_both_themes(cells) == []
    table = cells.show("lucie.Board('trefoil', 7)")
    table.press("Share")
    table.press("Link to the deal")
    expect(table.dialog.get_by_label("The link")).to_have_value(f"{site}#deal=trefoil.7")
