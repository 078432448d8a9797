"""Drive the plain page of `bridge.py`, as `notebook.py` drives JupyterLab."""

from textwrap import dedent
from urllib.parse import urlencode

from tests.browser.table import Table


class Cells:
    """`folder` is Python's own. `errors` gathers what the page logs as an error or throws."""

    def __init__(self, page, bridge, folder):
        self.page, self.folder = page, folder
        self._address = f"{bridge.url}/?{urlencode({'folder': folder})}"
        self._theme, self._cells, self.errors = "light", (), []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda log: log.type == "error" and self.errors.append(log.text))

    def show(self, *cells):
        """Run the cells afresh. Returns the first board."""
        self._cells = cells
        self.page.goto(self._address)
        self.use_theme(self._theme)
        for cell in ("import lucie_widget as lucie", *cells):
            self.python(cell)
        return self.table()

    def run_again(self):
        """With nothing kept but files."""
        return self.show(*self._cells)

    def table(self, index=0):
        return Table(self.page, index)

    def python(self, code):
        """Returns what it prints."""
        return self.page.evaluate("code => runCell(code)", dedent(code)).strip()

    def value(self, expression):
        return self.python(f"print({expression})")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(  # a board refits in the next frame
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def use_theme(self, name):
        self._theme = name
        self.page.evaluate("name => { document.body.dataset.theme = name; }", name)

    def make_room_to_scroll(self):
        self.page.evaluate("document.body.style.paddingBlock = '1000px'")
