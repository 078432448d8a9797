"""What release 81f4217 gave its users. The files in `data/` came from it, and never change."""

import csv
import io
import json
from pathlib import Path

import pytest

from lucie_widget import find_puzzle
from lucie_widget.cli import main
from tests.release import surface

DATA = Path(__file__).parent / "data"
RELEASED = json.loads((DATA / "surface.json").read_text(encoding="utf-8"))
with (DATA / "puzzles.tsv").open(encoding="utf-8") as file:
    PUZZLES = list(csv.DictReader(file, delimiter="\t"))


def still_takes(released, now):
    """Whether each call that the released parameters allowed still means the same."""
    in_order = [each for each in released if each[1].startswith("POSITIONAL")]
    added = [each for each in now if each not in released]
    return (
        now[: len(in_order)] == in_order
        and all(each in now for each in released)
        and all(default is not None or kind.startswith("VAR") for _, kind, default in added)
    )


@pytest.mark.parametrize("name", RELEASED["names"])
def test_a_released_name_keeps_its_members_and_arguments(name):
    now = surface.names()[name]
    for member, parameters in RELEASED["names"][name].items():
        assert member in now
        assert parameters is None or still_takes(parameters, now[member]), member


@pytest.mark.parametrize("name", RELEASED["commands"])
def test_a_released_command_keeps_its_flags(name):
    assert RELEASED["commands"][name].items() <= surface.commands()[name].items()


def test_the_commands_keep_their_output_fields(tmp_path, capsys):
    main(["solve", "--deal", "1", "--json"])
    assert set(RELEASED["solve fields"]) <= json.loads(capsys.readouterr().out).keys()
    (tmp_path / "a.lucie").write_text('[Deal "1"] 7D-8D')
    main(["review", str(tmp_path), "--csv"])
    columns = next(csv.reader(io.StringIO(capsys.readouterr().out)))
    assert columns == RELEASED["review columns"]


@pytest.mark.parametrize("theme", dict.fromkeys(row["theme"] for row in PUZZLES))
def test_a_seed_gives_the_puzzle_that_it_always_gave(theme):
    rows = [row for row in PUZZLES if row["theme"] == theme]
    assert len(rows) == 25
    for row in rows:
        game = find_puzzle(theme, int(row["level"]), int(row["seed"]))
        position = game.position
        hand = f"{position.redeals_left} {position.merci_left} {game.rules.early_redeal}"
        found = (game.rules.name, hand, game.tags["Goal"], str(position))
        assert found == (row["variant"], row["hand"], row["goal"], row["layout"]), row
