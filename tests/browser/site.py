"""The static site: built as a user would, and served as a plain host would."""

import fcntl
import gzip
import os
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.browser.browsers import SKIP_PAINTING
from tests.browser.table import Table

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "js" / "node_modules" / "pyodide"
WEEK = ROOT / "tests" / "studies" / "data" / "week1.lucie"
SUB_PATH = "school/lucie"
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
LAPTOP = {"viewport": {"width": 1366, "height": 657}}
# It would set the page's title, were it ever taken for markup. It suits a file's name too.
HOSTILE = "<img src=x onerror=document.title='taken'> $x$ &amp; 李"


class Site:
    """Built by `lucie site`, from the checkout, with the front end's Pyodide and no course."""

    def __init__(self, home):
        self.home, self.python = home, sys.executable
        self.www = home / "www"
        self.folder = self.www / SUB_PATH
        self.hostile = home / f"{HOSTILE} #1?.lucie"

    def run(self, *command):
        environment = {name: text for name, text in os.environ.items() if name != "PYTHONPATH"}
        subprocess.run(command, check=True, cwd=self.home, env=environment)

    def build(self, folder, *arguments):
        self.run(self.python, "-m", "lucie_widget", "site", folder, *arguments)

    def set_up(self):
        """Once, for however many test processes."""
        self.home.mkdir(exist_ok=True)
        with (self.home / "lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            if not (self.folder / "index.html").exists():
                self.hostile.write_text(hostile_study(), encoding="utf-8")
                self.build_first()
        return self

    def build_first(self):
        self.build(self.folder, WEEK, self.hostile, "--no-course", "--pyodide", PYODIDE)


def hostile_study():
    words = f"</script></title><!-- {HOSTILE}"
    tags = {"Study": words, "Title": words, "Prompt": words, "Goal": f"choose *{words} | No"}
    lines = [f'[{name} "{text}"]' for name, text in tags.items()]
    return "\n".join([*lines, '[Layout "JC QC / KC"]', f"{{{words}}}"])


class Hosting(ThreadingHTTPServer):
    """Serves `www` on loopback, to be cached for ten minutes, as GitHub Pages does.

    `sent` lists the files sent in full. Any whose name ends as in `missing` is not found.
    While `gate` is clear, Python is held up on its way.
    """

    def __init__(self, www, seconds_to_cache=600, knows_wasm=False):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=www))
        self.origin = f"http://127.0.0.1:{self.server_port}/"
        self.address = f"{self.origin}{SUB_PATH}/"
        self.seconds_to_cache, self.knows_wasm = seconds_to_cache, knows_wasm
        self.gate = threading.Event()
        self.gate.set()
        self.sent, self.missing, self.is_down = [], (), False

    def __enter__(self):
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.gate.set()
        self.shutdown()
        self.server_close()

    def first_visit(self):
        """The files sent before the cards were drawn, and all. One sent twice is there twice."""
        files = [file for file in self.sent if file.is_file()]
        worker = [file.name for file in files].index("python.js")  # asked for once cards show
        return files[:worker], files

    def verify_request(self, request, client_address):
        return not self.is_down

    def handle_error(self, request, client_address):
        """A page that is closed drops its downloads."""


def gzipped_size(files):
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        if self.path.endswith("lucie.zip"):
            self.server.gate.wait()
        if self.path.endswith(self.server.missing):
            return self.send_error(404)
        return super().send_head()

    def guess_type(self, path):
        """An old school server has never heard of WebAssembly."""
        is_unknown = path.endswith(".wasm") and not self.server.knows_wasm
        return "application/octet-stream" if is_unknown else super().guess_type(path)

    def copyfile(self, source, outputfile):
        self.server.sent.append(Path(getattr(source, "name", "")))
        super().copyfile(source, outputfile)

    def end_headers(self):
        self.send_header("Cache-Control", f"max-age={self.server.seconds_to_cache}")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def guarded(browser, paints=False, **options):
    """A fresh browser profile that reaches no other host, and fails the test if it tries to.

    Playwright's own blocking would turn off the HTTP cache, so a proxy that never answers does it.
    """
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        proxy = {"server": f"http://127.0.0.1:{closed.getsockname()[1]}", "bypass": "127.0.0.1"}
        with browser.new_context(
            proxy=proxy, reduced_motion="reduce", **LAPTOP | options
        ) as context:
            context.set_default_timeout(120_000)
            if not paints:
                context.add_init_script(SKIP_PAINTING)
            asked = []
            context.on("request", lambda request: asked.append(request.url))
            yield context
    assert [url for url in asked if not url.startswith(("http://127.0.0.1:", "blob:"))] == []


def ready(page):
    """The board, once Python is behind it."""
    page.locator(".lucie-body").wait_for()
    return Table(page)


def opened(context, address):
    page = context.new_page()
    page.goto(address)
    return ready(page)


def reloaded(table):
    table.page.reload()
    return ready(table.page)


def wait_until_kept(page):
    """For offline use."""
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
