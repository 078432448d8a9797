import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import browsers
from tests.browser.conftest import *  # noqa: F403 - the same pages, JupyterLab and hosting
from tests.browser.conftest import shared_folder
from tests.browser.site import ROOT, WEEK, Site


class InstalledSite(Site):
    """Built by Lucie's wheel with the `site` extra, in an environment outside the checkout."""

    def __init__(self, home):
        super().__init__(home)
        self.python = home / "env" / "bin" / "python"

    def build_first(self):
        uv = [sys.executable, "-m", "uv", "--quiet"]
        self.run(*uv, "build", "--wheel", "--out-dir", self.home, ROOT)
        (wheel,) = self.home.glob("*.whl")
        self.run(*uv, "venv", "--python", sys.executable, self.home / "env")
        self.run(*uv, "pip", "install", "--python", self.python, f"{wheel}[site]")
        self.build(self.folder, WEEK, self.hostile)


@pytest.fixture(scope="module")
def browser():
    """With all its optimising, since JupyterLite runs whole lessons in WebAssembly."""
    with sync_playwright() as playwright:
        yield browsers.launch(playwright)


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    return InstalledSite(shared_folder(tmp_path_factory, worker_id) / "installed").set_up()
