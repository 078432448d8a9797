import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import browsers
from tests.browser.notebook import Notebook
from tests.browser.servers import Server
from tests.browser.site import Hosting, Installed

WINDOW = {"width": 1400, "height": 1800}

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield browsers.launch(playwright)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server.jupyter(tmp_path_factory.mktemp("lab")) as running:
        yield running


def new_page(browser):
    with browser.new_context(viewport=WINDOW, has_touch=True) as context:
        context.set_default_timeout(60_000)
        yield context.new_page()


@pytest.fixture
def page(browser):
    yield from new_page(browser)


@pytest.fixture(scope="package")
def shared_lab(browser, server):
    for page in new_page(browser):
        yield Notebook(page, server)


@pytest.fixture
def lab(shared_lab):
    """JupyterLab stays loaded from test to test. Each gets a new notebook and kernel."""
    shared_lab.errors.clear()
    yield shared_lab
    shared_lab.close_all()
    shared_lab.resize(**WINDOW)
    shared_lab.page.emulate_media(reduced_motion="no-preference")
    shared_lab.page.evaluate("localStorage.removeItem('lucie-four-colours')")


@pytest.fixture
def offline(page):
    """A page with the network off, which fails the test if it asks for anything but a file."""
    page.context.set_offline(True)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.on("pageerror", lambda error: asked.append(str(error)))
    yield page
    assert [url for url in asked if not url.startswith(("file:", "data:"))] == []


@pytest.fixture(params=["Light", "Dark"])
def themed(request, lab):
    lab.show("lucie.Board()")
    lab.use_theme(request.param)
    expect(lab.page.locator(".lucie.is-dark")).to_have_count(int(request.param == "Dark"))
    yield lab
    lab.use_theme("Light")


@pytest.fixture(scope="session")
def installed(tmp_path_factory, worker_id):
    base = tmp_path_factory.getbasetemp()
    return Installed((base if worker_id == "master" else base.parent) / "site").set_up()


@pytest.fixture(scope="module")
def hosting(installed):
    with Hosting(installed.www) as running:
        yield running
