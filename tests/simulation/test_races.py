"""A class's entries, as they arrive."""

import json
import zipfile

import openpyxl
import pytest

import lucie_widget as lucie
from lucie_widget.cli import main

FIRST = "def play(position):\n    return (position.legal_moves() or ['redeal'])[0]\n"
SMALL = lucie.Rules(top_rank=5)
GAMES = 20
# It stops the race if it ever knows a deal, or foresees a redeal.
LOOKING_UP = """
import lucie_widget as lucie
KNOWN = {lucie.Game(lucie.Rules(top_rank=5), deal).position for deal in range(1, 301)}
def play(position):
    assert position not in KNOWN
    guess = lucie.Game.from_position(position)
    if SEEN and SEEN.pop() == position:
        raise SystemExit
    if not position.legal_moves() and position.redeals_left and len(position.cards) > 11:
        guess.redeal()
        SEEN.append(guess.position)
    return (position.legal_moves() or ['redeal'])[0]
SEEN = []
"""


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": it} for it in cells]})


def doing(body):
    return f"import os, sys, lucie_widget as lucie\ndef play(position):\n    {body}\n"


# Each file, with its status and a part of its problem
ENTRIES = {
    "loops.py": (doing("while True: pass"), "timeout", "past 3 seconds"),
    "prints.py": (doing("while True: print('x' * 999)"), "timeout", "past 3 seconds"),
    "eats.py": (
        doing("heap = []\n    while True: heap.append(bytearray(10**7))"),
        "error",
        "memory",
    ),
    "exits.py": (doing("sys.exit()"), "error", "exited"),
    "vanishes.py": (doing("os._exit(3)"), "error", "exited"),
    "asks.py": (doing("return input()"), "error", "EOFError"),
    "crashes.py": (doing("return 1 / 0"), "error", "crashes.py, line 3: ZeroDivisionError"),
    "recurses.py": (doing("return play(position)"), "error", "RecursionError"),
    "illegal.py": (doing("return '5C-F'"), "illegal", "5C-F"),
    "silent.py": (doing("pass"), "illegal", "None"),
    "solves.py": (doing("return lucie.solve(position).moves[0]"), "error", "does not allow"),
    "best.py": ("import lucie_widget as l\nplay = l.strategy('best')", "error", "does not allow"),
    "typo.py": ("def play(position)\n", "error", "typo.py, line 1"),
    "empty.py": ("", "error", "no function named play"),
    "two.py": ("def a(p): pass\ndef b(p): pass", "error", "a or b"),
    "essay.pdf": ("%PDF", "error", "neither"),
    "cut.ipynb": (notebook(FIRST)[:30], "error", "not a notebook"),
    "unfinished.ipynb": (notebook("def play(:"), "error", "code cell 1, line 1"),
    "looks-up.py": (LOOKING_UP, "ok", ""),
    "plain.py": (FIRST, "ok", ""),
    "=1+1.py": (FIRST, "ok", ""),
    "windows.py": ("\ufeff# é\n" + FIRST.replace("\n", "\r\n"), "ok", ""),
    "renamed.py": (FIRST.replace("play", "mine"), "ok", ""),
    "guarded.py": (FIRST + "if __name__ == '__main__': exit()", "ok", ""),
    "tries-out.py": (FIRST + "import lucie_widget as l\nl.simulate('trefoil', 'best')", "ok", ""),
    "numpy.py": ("import numpy\n" + FIRST, "ok", ""),
    "notes.ipynb": (notebook("%pip install x\n!ls", "1 / 0", FIRST, "oops("), "ok", ""),
    "a/hw.py": (FIRST, "ok", ""),
    "b/hw.py": (FIRST, "ok", ""),
    "Ada Lee_7_assignsubmission_file/hw.py": (FIRST, "ok", ""),
}
NAMES = {"a/hw.py": "a", "b/hw.py": "b", "Ada Lee_7_assignsubmission_file/hw.py": "Ada Lee"}


@pytest.fixture(scope="module")
def race(tmp_path_factory):
    path = tmp_path_factory.mktemp("race") / "class.zip"
    with zipfile.ZipFile(path, "w") as archive:
        for name, (text, *_) in ENTRIES.items():
            archive.writestr(name, text)
    return lucie.race(path, SMALL, GAMES, seconds=3, megabytes=500, seed=7)


@pytest.mark.thorough
def test_thirty_entries_get_thirty_right_rows(race):
    rows = {row["player"]: row for row in race.rows}
    assert len(rows) == len(ENTRIES) == 30
    deals = [row["deal"] for row in race.results["plain"].rows]
    plain = lucie.simulate(SMALL, lambda it: (it.legal_moves() or ["redeal"])[0], deals)
    assert plain.win_rate.value > 0
    for name, (_, status, problem) in ENTRIES.items():
        row = rows[NAMES.get(name, name.rpartition(".")[0])]
        assert (row["status"], problem in row["problem"]) == (status, True), row
        if status == "ok":
            assert (row["games"], race.results[row["player"]].rows) == (GAMES, plain.rows)
    assert [row["won"] for row in race.rows] == sorted(
        (it["won"] for it in race.rows), reverse=True
    )


@pytest.mark.thorough
def test_names_stay_text_in_the_page_and_the_workbook(race, tmp_path):
    race.save(tmp_path / "race.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "race.xlsx")["Race"]
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    assert [cell.value for cell in sheet["C"][1:]] == [row["won"] for row in race.rows]
    assert "The seed was 7" in race._repr_html_()


def test_functions_race_and_a_crash_keeps_the_games_that_were_finished():
    starts = []

    def tiring(position):
        starts.extend([1] * (position.score == 0 and position.redeals_left == 0))
        assert len(starts) < 40, "<tired>"
        return (position.legal_moves() or ["redeal"])[0]

    def solving(position):
        return (*lucie.solve(position).moves, "redeal")[0]

    entries, rules = (
        {"tiring": tiring, "solving": solving, "best": "best"},
        lucie.Rules(top_rank=5, redeals=0),
    )
    race = lucie.race(entries, rules, 100, allow_solver=True)
    rows = {row["player"]: row for row in race.rows}
    assert rows["solving"]["won"] == rows["best"]["won"] > 0
    assert 0 < (finished := rows["tiring"]["games"]) < 100
    assert rows["tiring"]["problem"].startswith(f"in game {finished + 1}, ")
    assert "&lt;tired&gt;" in race._repr_html_()
    again = lucie.race({"best": "best"}, rules, 100, seed=race.seed)
    assert again.results["best"] == race.results["best"]


def test_the_command_prints_and_writes_the_table(tmp_path, capsys):
    (tmp_path / "Ada.py").write_text(FIRST)
    output = tmp_path.parent / "race.csv"
    assert (
        main(["race", str(tmp_path), "--variant", "trefoil", "--games", "3", "-o", str(output)])
        == 0
    )
    assert "Trefoil, 3 games" in capsys.readouterr().out
    assert output.read_text("utf-8-sig").splitlines()[1].startswith("Ada,3,")
    assert main(["race", str(tmp_path / "none")]) == 1
    assert "no such file" in capsys.readouterr().err
