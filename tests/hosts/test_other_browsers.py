"""A game by each kind of input, an exported page and the site, in Firefox and WebKit."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from lucie_widget import Game, export_html, solve
from lucie_widget.formats.links import deal_link
from tests.browser.notebook import IS_READY, write_notebook
from tests.browser.site import Hosting
from tests.hosts.webdrivers import driver_for

LAYOUT = "KC 9S QS / KS KD TS / JS"
LINE = solve(Game.from_layout(LAYOUT)).moves


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def driver(request):
    with driver_for(request.param) as running:
        yield running


def until(driver, script, *arguments):
    waiting = WebDriverWait(driver, 90, 0.1)
    return waiting.until(lambda _: driver.execute_script(f"return {script}", *arguments), script)


def expect_text(driver, part, text):
    until(
        driver,
        "document.querySelector(arguments[0])?.textContent.includes(arguments[1])",
        part,
        text,
    )


def piece(driver, key):
    """Once it has come to rest."""
    until(driver, "!document.querySelector('.lucie-felt').getAnimations({subtree: true}).length")
    return driver.find_element(By.CSS_SELECTOR, f'[data-key="{key}"]')


def press(driver, name):
    button = driver.find_element(By.CSS_SELECTOR, f".lucie [aria-label='{name}']")
    ActionChains(driver, 30).click(button).perform()


def by_click(driver, move):
    for key in [move.card] if move.target == "F" else [move.card, move.target]:
        ActionChains(driver, 30).click(piece(driver, key)).perform()


def by_drag(driver, move):
    card = piece(driver, move.card)
    place = piece(driver, f"F{move.card.suit}" if move.target == "F" else move.target)
    drag = ActionChains(driver, 30).click_and_hold(card).move_by_offset(9, 9)
    drag.move_to_element(place).release().perform()


def by_keys(driver, move):
    def strike(key):
        ActionChains(driver).send_keys(key).perform()

    for _ in range(5):
        if driver.execute_script("return document.activeElement.dataset.card") != str(move.card):
            strike(Keys.ARROW_RIGHT)
    for _ in range(1 if move.target == "F" else 2):
        strike(Keys.ENTER)


def test_a_coached_game_is_won_by_clicks_by_drags_and_by_keys(driver, server):
    board = f"lucie.Board(lucie.Game.from_layout({LAYOUT!r}), coach=True)"
    name = write_notebook(server.folder, [board])
    driver.get(f"{server.url}/lab/tree/{name}?reset&token={server.token}")
    until(driver, IS_READY)
    driver.execute_script("jupyterapp.commands.execute('notebook:run-all-cells')")
    expect_text(driver, ".lucie-figures", "100%")
    until(driver, "!document.getElementById('jupyterlab-splash')")
    for play in (by_click, by_drag, by_keys):
        for made, move in enumerate(LINE, 1):
            play(driver, move)
            expect_text(driver, ".lucie [aria-current]", f"{made}. ")
        expect_text(driver, ".lucie [role=status]", "You won!")
        until(driver, "!document.querySelector('.lucie-result').getAnimations().length")
        press(driver, "Try again")
        expect_text(driver, ".lucie-heading", "45 of 52 home")
    for name in ("Menu", "Rules"):
        press(driver, name)
    expect_text(driver, ".lucie [role=dialog]", "Bring all 52 cards home")
    driver.execute_script("jupyterapp.shell.currentWidget.dispose()")


def test_an_exported_page_replays(driver, tmp_path):
    game = Game.from_layout(LAYOUT)
    for move in LINE:
        game.play(move)
    game.annotate("Well played.")
    export_html(game, tmp_path / "game.html")
    driver.get((tmp_path / "game.html").as_uri())
    press(driver, "Next")
    expect_text(driver, ".lucie-count", f"Step 1 of {len(LINE)}")
    ActionChains(driver).send_keys(Keys.END).perform()
    expect_text(driver, "[role=status]", "Well played.")
    king, home = (
        driver.execute_script("return arguments[0].getBoundingClientRect().y", piece(driver, key))
        for key in ("KS", "FS")
    )
    assert king == pytest.approx(home, abs=2)


def test_a_coached_game_on_the_site_is_won_and_is_in_progress_offline(driver, site):
    with Hosting(site.www, seconds_to_cache=0) as hosting:
        driver.get(hosting.address)
        expect_text(driver, ".lucie-body", "Today's deal")
        driver.get(hosting.address + deal_link(Game.from_layout(LAYOUT)))
        expect_text(driver, ".lucie-heading", "45 of 52 home")
        press(driver, "Coach")
        expect_text(driver, ".lucie-figures", "100%")
        for made, move in enumerate(LINE, 1):
            by_click(driver, move)
            expect_text(driver, ".lucie-moves [aria-current]", f"{made}. ")
        expect_text(driver, ".lucie [role=status]", "You won!")
        until(driver, "navigator.serviceWorker.controller !== null")
        hosting.is_down = True
        # The driver's own refresh is a forced one in Firefox, which goes round a service worker.
        driver.execute_script("document.body.replaceChildren(); location.reload()")
        expect_text(driver, ".lucie-body", "Progress")
        press(driver, "Progress")
        expect_text(driver, ".lucie-part[aria-label=Games]", "Won")
