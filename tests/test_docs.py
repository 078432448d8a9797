"""The manual's examples run, and its links and lists are whole."""

import doctest
import re
from pathlib import Path

import pytest

import lucie_widget
from lucie_widget.app.protocol.controls import CONTROLS
from lucie_widget.simulation.strategies import STRATEGIES
from lucie_widget.training.puzzles.old_seeds import THEMES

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


def anchors_of(text):
    """As GitHub names them."""
    headings = re.findall(r"^#+ (.+)", re.sub(r"```.*?```", "", text, flags=re.DOTALL), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors_of(target.read_text("utf-8"))):
            broken.append(f"{path}#{anchor}".rstrip("#"))
    return broken


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    assert broken_links(ROOT / name) == []


def test_a_link_to_a_missing_page_or_heading_is_found(tmp_path):
    page = tmp_path / "a.md"
    page.write_text(
        "# The `Store`, again\n```\n# code\n```\n"
        "[a](#the-store-again) [b](a.md#the-store-again) [c](b.md) [d](a.md#store) [e](#code)"
    )
    assert broken_links(page) == ["b.md", "a.md#store", "#code"]


def test_every_public_name_is_in_the_manual():
    manual = PAGES["docs/api.md"] + PAGES["docs/coach.md"]
    names = [*lucie_widget.__all__, *CONTROLS, *STRATEGIES, *THEMES]
    assert [name for name in names if f"`{name}" not in manual] == []
