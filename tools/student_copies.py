"""A lesson with its exercises left to do, from the teacher's copy. The marks are nbgrader's."""

from __future__ import annotations

import json
import re
from pathlib import Path

_BLOCK = re.compile(r"### BEGIN SOLUTION\n.*?### END SOLUTION", re.DOTALL)
_VALUE = re.compile(r"= .*  # SOLUTION")


def student_copy(solved: Path) -> str:
    notebook = json.loads(solved.read_text(encoding="utf-8"))
    for cell in notebook["cells"]:
        source = _BLOCK.sub("return ...  # your code here", "".join(cell["source"]))
        cell["source"] = _VALUE.sub("= ...  # your rules here", source).splitlines(keepends=True)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
