"""Drive the course in JupyterLite."""

import re

import nbformat

from tests.browser.notebook import IMPORT, Notebook

SCRATCH = "mine.ipynb"
_PANEL = "window.jupyterapp?.shell.currentWidget"
_DRIVE = "jupyterapp.serviceManager.contents"
_CUT_OFF = re.compile(r"NetworkError: .* Failed to load '[^']*/api/drive'")


class Lite(Notebook):
    def __init__(self, page):
        super().__init__(page, server=None)

    def visit(self, address, expected):
        """Go to the address, and wait for the `expected` file to be shown."""
        self.page.goto(address)
        self.wait_for(expected)

    def wait_for(self, name):
        self.page.wait_for_function(
            f"name => {_PANEL}?.context?.path === name && {_PANEL}.context.isReady", arg=name
        )

    def open(self, name):
        """Python may still be starting."""
        self.close_all()
        self.command("docmanager:open", path=name)
        self.wait_for(name)

    def open_scratch(self):
        self.drive("save", SCRATCH, {"format": "json", "content": nbformat.v4.new_notebook()})
        self.close_all()
        self.command("docmanager:open", path=SCRATCH, kernel={"name": "python"})
        self.wait_for(SCRATCH)
        self.wait_until_idle()

    def restart_kernel(self):
        """If that cuts off a request to the drive, JupyterLite logs it, and it is no fault."""
        before = len(self.errors)
        super().restart_kernel()
        self.errors[before:] = [one for one in self.errors[before:] if not _CUT_OFF.match(one)]

    def run(self, cells):
        """Run All, with these in place of the notebook's cells. A kernel is slow to start, so the
        one that is there is emptied instead."""
        self.python("import ipywidgets; ipywidgets.Widget.close_all()\n%reset -f")
        self.page.evaluate(
            f"""cells => {{
                const notebook = {_PANEL}.context.model.sharedModel;
                const old = notebook.cells.length;
                notebook.insertCells(old, cells);
                notebook.deleteCellRange(0, old);
            }}""",
            cells,
        )
        self.run_all()

    def show(self, code):
        self.run([nbformat.v4.new_code_cell(IMPORT + code)])
        return self.table()

    def drive(self, method, *arguments):
        """Call JupyterLab's contents manager."""
        return self.page.evaluate(f"given => {_DRIVE}.{method}(...given)", list(arguments))

    def names(self):
        return {file["name"] for file in self.drive("get", "", {"content": True})["content"]}

    def text_of(self, name):
        return self.drive("get", name, {"content": True, "format": "text"})["content"]

    def wait_for_text(self, name, text):
        """Until the drive's copy holds it."""
        self.page.evaluate(
            f"""async ([name, text]) => {{
                for (let tries = 0; tries < 300; tries++) {{
                    const file = await {_DRIVE}.get(name, {{content: true, format: "text"}})
                        .catch(() => null);
                    if (file?.content.includes(text)) return;
                    await new Promise(resolve => setTimeout(resolve, 200));
                }}
                throw new Error(`${{name}} never held ${{text}}`);
            }}""",
            [name, text],
        )

    def send(self, comm, content):
        """A widget's own message, as if from its view."""
        self.page.evaluate(
            f"""([comm_id, content]) => {{
                const {{kernel}} = {_PANEL}.sessionContext.session;
                kernel._comms.get(comm_id).send({{method: "custom", content}});
            }}""",
            [comm, content],
        )

    def outputs(self):
        cells = self.page.evaluate(f"{_PANEL}.context.model.toJSON().cells")
        return [output for cell in cells for output in cell.get("outputs", ())]
