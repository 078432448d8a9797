"""Lesson 8's steps, followed to the letter."""

from playwright.sync_api import expect

from lucie_widget.course import lessons
from lucie_widget.formats.links import read_link
from tests.course.lessons import named, read

NAME = named("08")
AUTHOR, STUDENT, MARKS = [
    index for index, cell in enumerate(read(NAME).cells) if cell.cell_type == "code"
][:3]


def add_a_chapter(table):
    table.press("Chapters")
    table.press("New chapter")
    table.press("New game")
    table.root.get_by_text("Type or paste a layout").click()
    table.root.get_by_label("Layout or record").fill("TS QS / KS / JS")
    table.press("Play this layout")
    table.expect_score(48)
    table.press("Annotate")
    table.play("JS-QS")
    expect(table.button("Undo")).to_be_enabled()
    table.root.get_by_role("textbox", name="Comment").fill("Mind the Ten.")
    table.press("Undo")
    table.press("Add to study")
    table.dialog.get_by_label("Title").fill("Two builds")
    table.dialog.get_by_label("Kind of chapter").select_option(label="Puzzle: win this deal")
    table.press("Add")
    table.press("Save")
    expect(table.status).to_contain_text("Saved to")


def link_of(table):
    table.press("Chapters")
    table.press("Link")
    table.dialog.get_by_label("Your site's address").fill("https://example.org/lucie/")
    expect(table.button("Copy")).to_be_enabled()
    link = table.dialog.get_by_label("The link").input_value()
    table.page.evaluate("localStorage.removeItem('lucie-site')")
    table.press("Close")
    return link


def hand_in(table):
    table.press("Next chapter")
    table.expect_text("Chapter 2")
    table.press("Next chapter")
    table.expect_text("Chapter 3")
    table.play("JS-QS")
    table.expect_text("Mind the Ten.")
    table.press("Retry")
    expect(table.button("Retry")).to_be_disabled()
    table.play("QS-KS")
    table.expect_text("1 of 3 done")
    table.root.get_by_label("Your name").fill("Me")
    return table.download("Hand in")


def follow_the_steps(lab):
    """Returns the row of marks that the reader's own hand-in gets."""
    folder = lab.server.folder / "teacher"
    lessons.copy_to(folder)
    lab.open(f"teacher/{NAME}")
    lab.run_cell(AUTHOR)
    add_a_chapter(lab.table())
    linked = read_link(link_of(lab.table()))
    assert [game.tags["Title"] for game in linked.games][2:] == ["Two builds"]

    lab.run_cell(STUDENT)
    file = hand_in(lab.table(1))
    file.save_as(folder / "handed-in" / file.suggested_filename)
    lab.run_cell(MARKS)
    reader = lab.page.get_by_text("Me", exact=True)
    return lab.page.locator(".jp-OutputArea-output tr", has=reader).first
