"""The manual's examples run, and its links and lists are whole."""

import doctest
import re
from functools import reduce

import pytest

import lucie_widget
from lucie_widget import Position
from lucie_widget.app.protocol.controls import CONTROLS
from lucie_widget.simulation.strategies import STRATEGIES
from lucie_widget.training.puzzles.old_seeds import THEMES
from tests.manual import PAGES, ROOT, blocks
from tools.manual_pictures import positions

RUN = ["README.md", "docs/guides/play.md", "docs/guides/program.md"] + [
    f"docs/reference/{name}.md" for name in ("api", "coach", "rules", "studies", "trainer")
]


@pytest.mark.parametrize("name", RUN)
def test_the_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    variables = {"__name__": "__main__"}
    assert blocks(name)
    for language, code in blocks(name):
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
    manual = PAGES["docs/reference/api.md"] + PAGES["docs/reference/coach.md"]
    names = [*lucie_widget.__all__, *CONTROLS, *STRATEGIES, *THEMES]
    assert [name for name in names if f"`{name}" not in manual] == []


def test_the_manual_stays_short():
    assert sum(len(text.split()) for text in PAGES.values()) <= 20_000


def test_the_chapter_in_the_manual_can_be_set():
    (text,) = (code for _, code in blocks("docs/reference/studies.md", "text") if "[Goal" in code)
    puzzle = lucie_widget.Puzzle(lucie_widget.loads(text))
    assert not puzzle.solved
    puzzle.close()


def test_the_pictures_are_small_and_all_shown():
    pictures = [it for it in positions.FOLDER.iterdir() if it.suffix != ".lucie"]
    assert sum(it.stat().st_size for it in pictures) < 3_000_000
    manual = "".join(PAGES.values())
    assert [it.name for it in pictures if f"pictures/{it.name})" not in manual] == []


def test_the_drawn_positions_are_fresh(tmp_path):
    positions.draw(tmp_path)
    fresh = {it.name: it.read_bytes() for it in tmp_path.iterdir()}
    assert fresh == {it.name: it.read_bytes() for it in positions.FOLDER.glob("*.svg")}


def test_what_is_said_of_the_drawn_positions_holds():
    at = {name: game.position for name, game in positions.positions().items()}
    solve, chance = lucie_widget.solve, lucie_widget.win_chance

    def moves(name, *played):
        return {str(it) for it in reduce(Position.after, played, at[name]).legal_moves()}

    def dead(position):
        return {str(card) for card in lucie_widget.features(position).dead_cards}

    assert [str(fan[-1]) for fan in at["fan"].fans] == ["QS", "TS", "JS"]
    assert "QC-F" in moves("home")
    assert "TS-JS" in moves("build")
    assert lucie_widget.judge(at["safe-build"], "JH-QH").theme == "safe-build"
    assert {"QD-F", "KD-F"} & moves("wait") == {"QD-F"}
    assert "9S" in dead(at["lock"])
    assert "QS" in dead(at["dead-card"]) & dead(at["hope"])
    assert "KD" in dead(at["order-trap"].after("TC-JC")) - dead(at["order-trap"])
    assert dead(at["cycle"]) == dead(at["knot"]) == {"QS", "KH", "QH", "KS"}
    assert chance(at["redeal"]).value == pytest.approx(1 / 6, abs=1e-4)
    assert "*QS-F" in moves("merci")
    assert moves("empty-fan") == {"KS-E"}
    assert {move[3:] for move in moves("room")} == {"QS", "F"}
    assert "JS-QS" in moves("run", "JS-TS")
    assert not any(move.startswith("JS") for move in moves("stiff-run"))
    assert lucie_widget.judge(at["frozen-card"], "JC-QC").theme == "safe-build"
    assert moves("branch") == {"QS-KS", "JS-QS"}
    assert solve(at["hope"]).score == 50
    assert [str(move) for move in solve(at["crown"]).moves] == ["KS-QS", "KD-F", "JS-F"]
    assert "QC-KD" in moves("pool", "QC-KS")
    assert lucie_widget.explain(at["no-king-below"]).theme == "no-king"
    assert {"JH-QS", "JH-QH"} <= moves("any-suit")
    endings = [chance(at["ending"].after(move)).value for move in ("QS-KS", "JS-QS")]
    assert endings == pytest.approx([0.333, 0.383], abs=1e-3)
