"""Follow the guides for players and for teachers, word for word."""

from __future__ import annotations

from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, expect

import lucie_widget as lucie
from tests.browser.site import PHONE, guarded, opened, reloaded
from tests.browser.test_trainer import turn_to

from .screenshots import save, taken

painted = partial(guarded, paints=True)


def play(browser: Browser, address: str) -> None:
    with painted(browser, **PHONE) as phone:
        table = opened(phone, address)
        page, today = table.page, taken(table.page)
        table.press("Learn in 2 minutes")
        table.play("AC-F")
        first_steps = taken(page)
        table.press("Back to Today")
        turn_to(table, "Play")
        table.press("New game")
        table.dialog.get_by_label("Deal number").fill("13")
        dialog = taken(page)
        table.press("Play this deal")
        save("first-game", today, first_steps, dialog)

        table.press("Coach")
        table.play("TD-JD")
        table.expect_text("blunder")
        verdict = taken(page)
        table.press("Take back")
        advice = taken(page)
        table.press("Explain")
        table.press("Next beat")
        save("coach", verdict, advice, taken(page))
        table.press("Back to the game")
        table.press("Coach")

        game = lucie.loads('[Deal "13"] TD-JD')
        table.play("TD-JD")
        while game.status != "lost":
            move = lucie.strategy("greedy")(game.position)
            if move == "redeal":
                table.expect_text("Stuck")
                table.press(f"Redeal ({game.position.redeals_left})")
                page.wait_for_timeout(1000)
            else:
                table.play(move)
            game.play(move)
        table.expect_text("Game over")
        ending = taken(page)
        table.root.get_by_label("Result").get_by_role("button", name="Review").click()
        table.expect_text("It was the play")
        review = taken(page)
        table.press("Back to the game")
        page.clock.set_fixed_time(datetime.now() + timedelta(days=1))
        table = reloaded(table)
        turn_to(table, "Today")
        table.press("Solve: Your mistakes")
        table.expect_text("Your move here was")
        save("review", ending, review, taken(page))


def teach(browser: Browser, address: str, folder: Path) -> None:
    laptop = {"viewport": {"width": 960, "height": 1400}}
    with painted(browser, **laptop) as teachers, painted(browser, **PHONE) as phone:
        page = teachers.new_page()
        page.goto(f"{address}teach/")
        link = page.get_by_label("The link").input_value()
        save("teachers", taken(page.locator("main")))

        shots = []
        for name, errs in (("Student A", False), ("Student B", True)):
            table = opened(phone, link)
            if errs:
                shots.append(taken(table.page))
                table.press("Someone else: start afresh")
                table.expect_text("0 of 6 done")
            table.root.get_by_label("Your name").fill(name)
            table.press("Last")
            table.press("Next chapter")
            table.expect_text("Chapter 2")
            for card in ("9H", "TS"):
                table.pick(card)
            shots += [taken(table.page)] * (not errs)
            table.press("Check")
            table.expect_text("2 of 6 done")
            table.press("Next chapter")
            table.expect_text("Chapter 3")
            if errs:
                table.play("9H-TH")
                shots.insert(1, taken(table.page))
                table.press("Retry")
            table.play("TH-JH")
            table.expect_text("3 of 6 done")
            work = table.download("Hand in")
            work.save_as(folder / work.suggested_filename)
            table.page.close()
        save("homework", *shots)

        page.get_by_label("Choose a folder").set_input_files(folder)
        expect(page.frame_locator("iframe").get_by_role("row", name="Student B")).to_be_visible()
        save("marks", taken(page.locator("iframe")))
