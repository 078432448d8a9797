import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import browsers
from tests.browser.cells import Cells
from tests.browser.notebook import Notebook
from tests.browser.servers import Server
from tests.browser.site import ROOT, Hosting, Site, guarded

WINDOW = {"width": 1400, "height": 1800}

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield browsers.launch(playwright, browsers.FOR_SHORT_VISITS)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server.jupyter(tmp_path_factory.mktemp("lab")) as running:
        yield running


def new_page(browser):
    # A click waits for its card to come to rest. A test of motion turns that on.
    with browser.new_context(viewport=WINDOW, has_touch=True, reduced_motion="reduce") as context:
        context.add_init_script(browsers.SKIP_PAINTING)
        context.set_default_timeout(60_000)
        yield context.new_page()


@pytest.fixture
def page(browser):
    yield from new_page(browser)


@pytest.fixture(scope="module")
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


@pytest.fixture
def offline(page):
    """A page with the network off, which fails the test if it asks for anything but a file."""
    page.context.set_offline(True)
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.on("pageerror", lambda error: asked.append(str(error)))
    yield page
    assert [url for url in asked if not url.startswith(("file:", "data:"))] == []


@pytest.fixture(scope="package")
def bridge(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(ROOT))
        starting = Server(tmp_path_factory.mktemp("bridge"), ["tests.browser.bridge", "{port}"])
    with starting as running:
        yield running


@pytest.fixture
def cells(page, bridge, tmp_path):
    return Cells(page, bridge, tmp_path)


@pytest.fixture(params=["light", "dark"])
def theme(request):
    return request.param


def shared_folder(tmp_path_factory, worker_id):
    """One that every test process has."""
    base = tmp_path_factory.getbasetemp()
    return base if worker_id == "master" else base.parent


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    return Site(shared_folder(tmp_path_factory, worker_id) / "site").set_up()


@pytest.fixture(scope="module")
def hosting(site):
    with Hosting(site.www) as running:
        yield running


@pytest.fixture
def laptop(browser):
    with guarded(browser) as context:
        yield context
