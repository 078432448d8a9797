from __future__ import annotations

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from tests.browser import browsers
from tests.browser.notebook import Notebook
from tests.browser.servers import Server
from tests.browser.site import PYODIDE, Hosting, Site

from . import in_jupyterlab, on_the_site, positions

wanted = sys.argv[1:] or ["positions", "site", "jupyterlab"]
expect.set_options(timeout=60_000)
if "positions" in wanted:
    positions.draw()
with TemporaryDirectory() as name, sync_playwright() as playwright:
    home, browser = Path(name), browsers.launch(playwright)
    if "site" in wanted:
        site = Site(home)
        site.build(site.folder, "--no-course", "--pyodide", PYODIDE)
        with Hosting(site.www) as hosting:
            on_the_site.play(browser, hosting.address)
            on_the_site.teach(browser, hosting.address, home / "handed-in")
    if "jupyterlab" in wanted:
        with Server.jupyter(home) as server:
            lab = Notebook(browser.new_page(viewport={"width": 1300, "height": 900}), server)
            in_jupyterlab.animation(lab)
            in_jupyterlab.program(lab)
