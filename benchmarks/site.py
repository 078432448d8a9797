"""Weigh and time the site's front page, in Chromium, served on loopback.

python -m benchmarks.site
"""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from lucie_widget import Game
from lucie_widget.web.building import build_site
from tests.browser import browsers
from tests.browser.site import (
    PYODIDE,
    SUB_PATH,
    Hosting,
    guarded,
    gzipped_size,
    opened,
    wait_until_kept,
)

from .board import HARD_DEAL, round_trips
from .timing import spread

STARTS = 5

# npm's Pyodide in a worker, running one line.
BARE = {
    "index.html": """<script>new Worker("worker.js", {type: "module"}).onmessage =
        () => document.body.append(Object.assign(new Image(), {className: "ready"}))</script>
        <body>""",
    "worker.js": """import {loadPyodide} from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));""",
}
# When each thing first appears, in milliseconds from the start of navigation.
WATCH = """
    const appears = selector => new Promise(resolve => new MutationObserver(() =>
        document.querySelector(selector) && resolve(performance.now())
    ).observe(document, {childList: true, subtree: true}));
    window.drawn = appears("[data-card]");
    window.playable = appears(".ready, .lucie-body .is-primary");
"""


def weigh(browser: Browser, hosting: Hosting) -> None:
    """A first visit, up to being ready for offline use."""
    with guarded(browser, paints=True) as context:
        wait_until_kept(opened(context, hosting.address).page)
    for name, sent in zip(("before the cards", "in all"), hosting.first_visit(), strict=True):
        packed, plain = gzipped_size(sent), sum(file.stat().st_size for file in sent)
        print(f"{name}: {packed / 1e3:,.0f} KB gzipped, {plain / 1e3:,.0f} KB as it is")


def time_starts(browser: Browser, hosting: Hosting) -> None:
    times: dict[str, list[float]] = {"": [], "bare/": [], "drawn": []}
    for _ in range(STARTS):
        for path in ("bare/", ""):
            with guarded(browser, paints=True) as context:
                context.add_init_script(WATCH)
                page = context.new_page()
                page.goto(hosting.address + path)
                times[path].append(page.evaluate("playable"))
                if not path:
                    times["drawn"].append(page.evaluate("drawn"))
    playable, bare, drawn = map(median, times.values())
    print(f"cards drawn: {drawn:.0f} ms; playable: {playable:.0f} ms; bare Pyodide: {bare:.0f} ms")
    print(f"playable in {playable / bare:.2f} times a bare start (medians of {STARTS})")


def time_clicks(browser: Browser, hosting: Hosting) -> None:
    game = Game("shamrocks", HARD_DEAL)
    with guarded(browser, paints=True) as context:
        table = opened(context, f"{hosting.address}#deal=shamrocks.{HARD_DEAL}")
        wait_until_kept(table.page)
        table.page.wait_for_timeout(5000)
        idle = round_trips(table, game, is_searching=False)
        table.press("Coach")
        busy = round_trips(table, game, is_searching=True)
    print(f"a click's round trip, idle: {spread(idle)}")
    print(f"during a search: {spread(busy)}; {median(busy) / median(idle):.2f} times the median")


def main() -> None:
    with tempfile.TemporaryDirectory() as www, sync_playwright() as playwright:
        site = Path(www) / SUB_PATH
        build_site(site, [], False, PYODIDE, print)
        shutil.copytree(PYODIDE, site / "bare")
        for name, text in BARE.items():
            (site / "bare" / name).write_text(text)
        browser = browsers.launch(playwright)
        with Hosting(Path(www), knows_wasm=True) as hosting:
            for measure in (weigh, time_starts, time_clicks):
                measure(browser, hosting)


if __name__ == "__main__":
    main()
