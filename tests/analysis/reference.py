"""Answers from separate solvers, which the project's own are checked against."""

import csv
from pathlib import Path


def rows(name):
    with (Path(__file__).parents[1] / "data" / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))
