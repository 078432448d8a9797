"""What releases 81f4217 and 79f38f4 gave their users. The files in `data/` never change."""

import csv
import hashlib
import io
import json
from datetime import date, timedelta
from pathlib import Path

import pytest

from lucie_widget import daily, find_puzzle, mark
from lucie_widget.cli import main
from tests.release import surface

DATA = Path(__file__).parent / "data"
HAND_INS = DATA / "hand-ins-79f38f4"
RELEASES = {
    release: json.loads((DATA / name).read_text(encoding="utf-8"))
    for release, name in {"81f4217": "surface.json", "79f38f4": "surface-79f38f4.json"}.items()
}


def rows_of(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


PUZZLES = rows_of(DATA / "puzzles.tsv")
PUZZLES_BY_GAME = rows_of(DATA / "puzzles-79f38f4.tsv")
MARKS = rows_of(HAND_INS / "marks.tsv")
CORRECTED = {
    # The release charged for a move that was made after the win was already gone,
    ("week4", "Student 6", "6"): {"wrong_moves": "1"},
    # and for 9H-TH, after which the best ending can still be reached.
    ("week3", "Student 1", "6"): {"wrong_moves": "0"},
    ("week3", "Student 3", "6"): {"wrong_moves": "0", "points": "1.0"},
    ("week3", "Student 4", "6"): {"wrong_moves": "0", "points": "1.0"},
    ("week3", "Student 6", "6"): {"wrong_moves": "0"},
}


def each(part):
    pairs = [(release, name) for release, held in RELEASES.items() for name in held[part]]
    return pytest.mark.parametrize(("release", "name"), pairs)


def still_takes(released, now):
    """Whether each call that the released parameters allowed still means the same."""
    in_order = [each for each in released if each[1].startswith("POSITIONAL")]
    added = [each for each in now if each not in released]
    return (
        now[: len(in_order)] == in_order
        and all(each in now for each in released)
        and all(default is not None or kind.startswith("VAR") for _, kind, default in added)
    )


@each("names")
def test_a_released_name_keeps_its_members_and_arguments(release, name):
    now = surface.names()[name]
    for member, parameters in RELEASES[release]["names"][name].items():
        assert member in now
        assert parameters is None or still_takes(parameters, now[member]), member


@each("commands")
def test_a_released_command_keeps_its_flags(release, name):
    assert RELEASES[release]["commands"][name].items() <= surface.commands()[name].items()


def test_the_commands_keep_their_output_fields(tmp_path, capsys):
    main(["solve", "--deal", "1", "--json"])
    solved = json.loads(capsys.readouterr().out)
    (record := tmp_path / "a.lucie").write_text('[Deal "1"] 7D-8D')
    main(["review", str(tmp_path), "--csv"])
    columns = next(csv.reader(io.StringIO(capsys.readouterr().out)))
    for released in RELEASES.values():
        assert set(released["solve fields"]) <= solved.keys()
        assert columns == released["review columns"]
    main(["mark", str(HAND_INS / "week1.lucie"), str(record), "-o", str(tmp_path / "marks.csv")])
    heading, *_ = (tmp_path / "marks.csv").read_text(encoding="utf-8-sig").splitlines()
    assert heading.split(",") == RELEASES["79f38f4"]["mark columns"]


def assert_found(row, variant=None):
    game = find_puzzle(row["theme"], int(row["level"]), int(row["seed"]), variant)
    position = game.position
    hand = f"{position.redeals_left} {position.merci_left} {game.rules.early_redeal}"
    found = (game.rules.name, hand, game.tags["Goal"], str(position))
    assert found == (row["variant"], row["hand"], row["goal"], row["layout"]), row


@pytest.mark.thorough
@pytest.mark.parametrize("theme", dict.fromkeys(row["theme"] for row in PUZZLES))
def test_a_seed_gives_the_puzzle_that_it_always_gave(theme):
    rows = [row for row in PUZZLES if row["theme"] == theme]
    assert len(rows) == 25
    for row in rows:
        assert_found(row)


@pytest.mark.parametrize("variant", RELEASES["79f38f4"]["daily deals"])
def test_a_game_keeps_its_puzzles_and_its_daily_deals(variant):
    rows = [row for row in PUZZLES_BY_GAME if row["variant"] == variant]
    assert len(rows) >= 9
    for row in rows:
        assert_found(row, variant)
    days = (date(2027, 1, 1) + timedelta(count) for count in range(0, 1461, 10))
    numbers = " ".join(str(daily(variant, day).deal) for day in days)
    digest = hashlib.sha256(numbers.encode()).hexdigest()[:16]
    assert digest == RELEASES["79f38f4"]["daily deals"][variant]


@pytest.mark.parametrize("study", dict.fromkeys(row["study"] for row in MARKS))
def test_a_hand_in_earns_what_it_earned(study):
    """The students are a seeded random player on the release's own page."""
    released = [{**row} for row in MARKS if row["study"] == study]
    marks = mark(HAND_INS / f"{study}.lucie", HAND_INS / f"{study}.zip", progress=False)
    for row, was in zip(marks.rows, released, strict=True):
        was |= CORRECTED.get((study, was["player"], was["chapter"]), {})
        assert {name: str(row.get(name, study)) for name in was} == was
