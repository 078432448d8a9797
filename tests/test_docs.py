"""The manual's examples run, and its links and lists are whole."""

import doctest
import re
from pathlib import Path

import pytest

import lucie_widget
from lucie_widget.app.protocol.controls import CONTROLS
from lucie_widget.simulation.strategies import STRATEGIES
from lucie_widget.training.puzzles import THEMES

ROOT = Path(__file__).parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
}


@pytest.mark.parametrize("name", ["README.md", "docs/api.md", "docs/rules.md", "docs/teaching.md"])
def test_the_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks, variables = re.findall(r"```(python|pycon)\n(.*?)```", PAGES[name], re.DOTALL), {}
    assert blocks
    for language, code in blocks:
        if language == "python":
            exec(code, variables)
        else:
            example = doctest.DocTestParser().get_doctest(code, variables, name, name, 0)
            runner = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE)
            assert runner.run(example, clear_globs=False).failed == 0
            variables = example.globs


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", PAGES[name])
    folder = (ROOT / name).parent
    assert [target for target in targets if not (folder / target).exists()] == []


def test_every_public_name_is_in_the_manual():
    manual = PAGES["docs/api.md"] + PAGES["docs/coach.md"]
    names = [*lucie_widget.__all__, *CONTROLS, *STRATEGIES, *THEMES]
    assert [name for name in names if f"`{name}" not in manual] == []
