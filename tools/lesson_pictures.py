"""Give each lesson's boards a picture and its question, for readers with no kernel: make lessons"""

from __future__ import annotations

import ast
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from lucie_widget.course import lessons
from lucie_widget.formats.pictures.diagram import diagram
from lucie_widget.formats.pictures.svg import describe
from lucie_widget.widgets.shell import Shell
from tools.student_copies import student_copy


def pictured(lesson: Path) -> str:
    """The lesson's text, with fresh outputs. It must be run in a copy of the course."""
    notebook = json.loads(lesson.read_text(encoding="utf-8"))
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if lessons.STARTS in cell["metadata"].get("tags", ()) and "lucie.chart(" not in source:
            cell["outputs"] = _outputs(_shown_by(source))
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _shown_by(source: str) -> Shell:
    *statements, last = ast.parse(source).body
    names: dict[str, Any] = {}
    with patch("lucie_widget.model.deals.random_number", return_value=1):
        exec(compile(ast.Module(statements, []), "cell", "exec"), names)
        widget: Shell = eval(ast.unparse(last), names)
    return widget


def _outputs(widget: Shell) -> list[dict[str, Any]]:
    view, position = widget._view, widget._session.screens[0].game.position
    question = "\n".join(
        [view.get("prompt") or view["title"], *(f"- {it}" for it in view.get("choices", ()))]
    )
    widget.close()
    return [
        {"data": data, "metadata": {}, "output_type": "display_data"}
        for data in (
            {"text/plain": question},
            {"image/svg+xml": diagram(position), "text/plain": describe(position)},
        )
    ]


def main() -> None:
    for solved in lessons.solutions():
        (lessons.source() / solved.name).write_text(student_copy(solved), encoding="utf-8")
    with TemporaryDirectory() as folder:
        lessons.copy_to(Path(folder))
        os.chdir(folder)
        for lesson in sorted(lessons.source().glob("*.ipynb")):
            lesson.write_text(pictured(lesson), encoding="utf-8")
        os.chdir(lessons.source())


if __name__ == "__main__":
    main()
