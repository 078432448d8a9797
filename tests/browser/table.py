"""One board on a page, handled as a player would."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

_AXE = Path(__file__).parents[2] / "js" / "node_modules" / "axe-core" / "axe.min.js"
# A selector for the last button of a name that is in view, else the one in the shut menu. Asking
# by role would work out a name for every card as well, at each press.
CONTROL = """{
    queryAll(root, quoted) {
        const name = JSON.parse(quoted);
        const spoken = ({childNodes}) => [...childNodes].filter(part => !part.ariaHidden);
        const named = [...root.querySelectorAll("button.lucie-button")].filter(
            it => (it.ariaLabel ?? spoken(it).map(part => part.textContent).join("")) === name);
        const found = named.findLast(it => it.checkVisibility({visibilityProperty: true}))
            ?? named.findLast(it => it.matches(".lucie-menu[hidden] > :not([hidden])"));
        return found ? [found] : [];
    },
}"""
_IS_ALL_IN_VIEW = """root => {
    root.scrollIntoView({block: 'start'});
    const view = (root.closest('.jp-WindowedPanel-outer') ?? root).getBoundingClientRect();
    const board = root.getBoundingClientRect();
    const [top, bottom] = [Math.max(0, view.top), Math.min(innerHeight, view.bottom)];
    const wanted = '[data-card], [role=status], .lucie-prompt, .lucie-bar > .lucie-button';
    const boxes = [...root.querySelectorAll(wanted)].map(part => part.getBoundingClientRect());
    return boxes.filter(box => box.width).every(box =>
        box.top >= top - 1 && box.bottom <= bottom + 1
        && box.left >= board.left && box.right <= Math.min(innerWidth, board.right))
        && root.querySelector('[data-card]').offsetWidth >= 30
        && root.querySelector('[role=status]').clientHeight >= 36;
}"""
_VIOLATIONS = """async (root, only) => {
    await Promise.allSettled(root.getAnimations({subtree: true}).map(it => it.finished));
    const context = root.querySelector("[role=dialog]") ?? root; // what is behind one is inert
    const options = {resultTypes: ["violations"], selectors: false, ...(only && {runOnly: only})};
    document.documentElement.style.opacity = 1; // or no contrast is measured
    const {violations} = await axe.run(context, options);
    document.documentElement.style.opacity = "";
    return violations
        .filter(fault => ["serious", "critical"].includes(fault.impact))
        .map(fault => [fault.id, fault.nodes.map(node => node.html.slice(0, 120))]);
}"""
# Answers once the card can be picked: where it lies, and where to click it.
_READY_TO_PICK = """([root, name]) => {
    const card = root.querySelector(`button[data-card="${name}"]`);
    return card?.offsetWidth
        && JSON.stringify([card.getAttribute("aria-description"), card.offsetWidth]);
}"""
_PICKED = """([root, name, before]) => {
    const card = root.querySelector(`[data-card="${name}"]`);
    return card.matches(".is-selected") ? "held" : card.getAttribute("aria-description") !== before;
}"""


class Table:
    def __init__(self, page, index=0):
        self.page = page
        self.root = page.locator(".lucie").nth(index)
        self.message = self.root.locator(".lucie-message")
        self.status = self.root.get_by_role("status")
        self.dialog = self.root.get_by_role("dialog")
        self.alarm = self.root.locator(".lucie-alarm")
        self.root.locator("[data-card]").first.wait_for()

    def card(self, card):
        return self.root.locator(f'[data-card="{card}"]')

    def button(self, name):
        return self.root.locator(f"control={json.dumps(name)}")

    def press(self, name):
        button = self.button(name)
        if button.evaluate("button => Boolean(button.closest('.lucie-menu[hidden]'))"):
            self.button("Menu").click()
        button.click()

    def pick(self, card):
        """By the corner with the rank, which shows even when the card is covered."""
        self.card(card).wait_for()
        # Found and measured in one step, since a card of a screen that has just gone has no width.
        width = self.root.evaluate(
            f"root => root.querySelector('[data-card=\"{card}\"]').offsetWidth"
        )
        self.card(card).click(position={"x": width / 6, "y": width / 3})

    def place(self, card, target):
        if target == "F":
            return self.root.locator(f'[data-foundation="{card[1]}"]')
        return (
            self.root.locator("[data-empty]:visible").first if target == "E" else self.card(target)
        )

    def play(self, *moves):
        """Make each move by clicks. It does not wait for Python to take the last one."""
        root, wait = self.root.element_handle(), self.page.wait_for_function
        for move in map(str, moves):
            card, target = move.lstrip("*").split("-")
            before, width = json.loads(str(wait(_READY_TO_PICK, arg=[root, card])))
            if move.startswith("*"):
                self.press("Merci")
            self.card(card).click(position={"x": width / 6, "y": width / 3})
            if str(wait(_PICKED, arg=[root, card, before])) == "held":
                self.place(card, target).click()

    def drag(self, card, place):
        self.card(card).hover()
        box = place.bounding_box()
        self.page.mouse.down()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=6)
        self.page.mouse.up()

    def flagged(self, flag):
        return self.root.locator(f".is-{flag}")

    def expect_flagged(self, flag, *keys):
        expect(self.flagged(flag)).to_have_count(len(keys))
        for key in keys:
            expect(self.root.locator(f'.is-{flag}[data-key="{key}"]')).to_have_count(1)

    def expect_score(self, score):
        expect(self.root.get_by_text(f"{score} of 52 home", exact=True)).to_be_visible()

    def expect_text(self, text):
        expect(self.root.locator(".lucie-body")).to_contain_text(text)

    def expect_step(self, text):
        expect(self.root.locator(".lucie-count")).to_have_text(text)

    def expect_roles(self, role, *cards):
        expect(self.root.locator(f'[data-card][data-role="{role}"]')).to_have_count(len(cards))
        for card in cards:
            expect(self.card(card)).to_have_attribute("data-role", role)

    def arrows(self, role):
        return self.root.locator(f'.lucie-arrow[data-role="{role}"]')

    def expect_one_screen(self, *words):
        """Every card, the words and the bar are in view at once, and the words begin in view."""
        for text in words:
            expect(self.status).to_contain_text(text)
        self.page.wait_for_function(_IS_ALL_IN_VIEW, arg=self.root.element_handle(), timeout=20_000)

    def download(self, name):
        with self.page.expect_download() as started:
            self.press(name)
        return started.value

    def serious_violations(self, only=None):
        if not self.page.evaluate("Boolean(window.axe)"):
            self.page.evaluate(_AXE.read_text(encoding="utf-8"))
        return self.root.evaluate(_VIOLATIONS, only)

    def violations_in_both_themes(self, cells):
        """Only colours differ between them."""
        found = self.serious_violations()
        cells.use_theme("dark")
        expect(self.root).to_have_class(re.compile("is-dark"))
        found += self.serious_violations(["color-contrast"])
        cells.use_theme("light")
        return found
