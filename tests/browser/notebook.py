"""Drive a notebook in JupyterLab or Notebook 7."""

import secrets
from textwrap import dedent

import nbformat

from tests.browser.table import Table

IMPORT = "import lucie_widget as lucie\n"
_PANEL = "window.jupyterapp?.shell.currentWidget"
_KERNEL = f"{_PANEL}?.sessionContext?.session?.kernel"
# A kernel that was already idle when the page connected says so only if it is asked something.
IS_READY = f"""(kernel => kernel?.connectionStatus === "connected" && (kernel.status === "idle"
    || (kernel.status !== "busy" && void kernel.requestKernelInfo().catch(() => {{}})))
)({_KERNEL})"""
# The site's tools install JupyterLite's kernel, which says this in any other JupyterLab.
_OUTSIDE_LITE = "Shared module @jupyterlite/services doesn't exist"
_EXECUTE = f"""async code => {{
    const future = {_KERNEL}.requestExecute({{code, store_history: false}});
    let printed = "";
    future.onIOPub = ({{content}}) => {{ printed += content.text ?? ""; }};
    const {{content}} = await future.done;
    if (content.status !== "ok") throw new Error(`${{content.ename}}: ${{content.evalue}}`);
    return printed;
}}"""


def write_notebook(folder, cells):
    """A new notebook, whose first cell also imports the package. Returns its name."""
    first, *rest = map(dedent, cells)
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(cell) for cell in (IMPORT + first.strip(), *rest)],
        metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    )
    name = f"{secrets.token_hex(4)}.ipynb"
    folder.mkdir(exist_ok=True)
    nbformat.write(notebook, folder / name)
    return name


class Notebook:
    """`errors` gathers what the page logs as an error or throws."""

    def __init__(self, page, server, route="lab/tree"):
        self.page, self.server, self._route = page, server, route
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note)

    def _note(self, log):
        if log.type == "error" and _OUTSIDE_LITE not in log.text:
            self.errors.append(log.text)

    def show(self, *cells):
        """Run the cells in a new notebook. Returns the first board."""
        self.open(write_notebook(self.server.folder, cells))
        self.run_all()
        return self.table()

    def open(self, name):
        """JupyterLab is slow to load, so one that is already on the page opens the notebook."""
        if self._route == "lab/tree" and self.page.evaluate("Boolean(window.jupyterapp)"):
            self.close_all()
            self.command("docmanager:open", path=name)
        else:
            address = f"{self.server.url}/{self._route}/{name}?reset&token={self.server.token}"
            self.page.goto(address, timeout=90_000)
        self.page.wait_for_function(f"{_PANEL}?.context?.path === {name!r}", timeout=90_000)
        self.wait_until_idle()

    def close_all(self):
        self.page.evaluate("""async () => {
            for (const panel of [...jupyterapp.shell.widgets("main")].filter(one => one.context)) {
                await panel.sessionContext?.shutdown();
                panel.dispose();
            }
        }""")

    def resize(self, width, height):
        """On a phone's width the side bar is shut, as a player would have it."""
        is_shut = self.page.evaluate("jupyterapp.shell.leftCollapsed")
        if is_shut != (width < 800):
            self.command("application:toggle-left-area")
        self.page.set_viewport_size({"width": width, "height": height})

    def use_theme(self, name):
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_selector(
            f"body[data-jp-theme-name='JupyterLab {name}']", state="attached"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def table(self, index=0):
        return Table(self.page, index)

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }",
            [name, arguments],
        )

    def run_all(self):
        self.command("notebook:run-all-cells")

    def run_cell(self, index):
        self.page.evaluate(f"index => {{ ({_PANEL}).content.activeCellIndex = index; }}", index)
        self.command("notebook:run-cell")

    def wait_until_idle(self):
        self.page.wait_for_function(IS_READY, polling=100)

    def python(self, code):
        """Run code in the kernel. Returns what it prints."""
        return self.page.evaluate(_EXECUTE, dedent(code)).strip()

    def value(self, expression):
        return self.python(f"print({expression})")

    def start_python(self, code):
        self.page.evaluate(f"code => {{ {_KERNEL}.requestExecute({{code}}); }}", dedent(code))
        self.page.wait_for_function(f"{_KERNEL}.status === 'busy'")

    def restart_kernel(self):
        self.page.evaluate(f"async () => {{ await {_PANEL}.sessionContext.restartKernel(); }}")
        self.wait_until_idle()

    def sources(self):
        return self.page.evaluate(
            f"[...{_PANEL}.content.model.cells].map(cell => cell.sharedModel.getSource())"
        )

    def save(self):
        """Returns the notebook's name."""
        self.page.evaluate(f"{_PANEL}.context.save()")
        return self.page.evaluate(f"{_PANEL}.context.path")
