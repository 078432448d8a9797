import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.notebook import Notebook
from tests.browser.servers import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield chromium.launch(playwright)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server.jupyter(tmp_path_factory.mktemp("lab")) as running:
        yield running


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1400, "height": 1800}, has_touch=True) as context:
        context.set_default_timeout(60_000)
        yield context.new_page()


@pytest.fixture
def lab(page, server):
    notebook = Notebook(page, server)
    yield notebook
    page.close()
    server.end_sessions()
