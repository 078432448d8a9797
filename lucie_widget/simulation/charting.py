"""Results as a chart: some given in a dict, or a table that comes with the course."""

from __future__ import annotations

import csv
import io
import math
import os
from collections.abc import Mapping
from itertools import zip_longest
from numbers import Real
from typing import Any

from ..analysis.estimate import Estimate
from ..formats.file_names import FilePath
from ..formats.pictures.charts import (
    COUNT,
    MOST_CURVES,
    PERCENT,
    POINTS,
    Bar,
    Chart,
    Figure,
    Unit,
    bars,
    curves,
)
from ..formats.text.decoding import decode
from ..heuristics.player import course_for
from ..model.errors import LucieError, ParseError, quoted
from ..model.rules import VARIANTS, Rules, rules_for
from ..storage.documents import contents, naming
from .results import Simulation

_PLAYERS = ("random", "greedy", "careful", "course", "most-cards", "best")
_OVERVIEW = ("greedy", "course", "best")
MOST_RESULTS = 500

_Row = dict[str, str]


def chart(
    results: Mapping[Any, Any] | FilePath,
    variant: str | Rules | None = None,
    *,
    title: str | None = None,
    axis: str = "",
) -> Chart:
    """Draw a dict of simulations, estimates, chances or counts; or a dict of such dicts.

    Names give a bar each, and numbers give a curve along `axis`. Plain numbers are counts if any is
    over 1. `results` may instead be one of the course's tables, "data/win-rates.csv" or
    "data/rule-worth.csv", for one `variant` or all.

    >>> lucie.chart({"plain": 57000, "with memory": 900}, title="Positions visited")
    Positions visited
    plain: 57,000
    with memory: 900
    """
    if isinstance(results, str | os.PathLike):
        with naming(os.fspath(results)):
            return _of_table(_rows(decode(contents(results))), variant, title)
    if not isinstance(results, Mapping) or not 0 < len(results) <= MOST_RESULTS:
        example = '{"greedy": lucie.simulate("trefoil", "greedy")}'
        wanted = f"a dict of 1 to {MOST_RESULTS} results, such as {example}"
        raise LucieError(f"a chart is drawn from {wanted}, not {quoted(results)}")
    if variant is not None:
        raise LucieError("variant chooses rows of a file; for a dict, give a title instead")
    are_series = all(isinstance(it, Mapping) and it for it in results.values())
    series = {str(name): it for name, it in results.items()} if are_series else {"": results}
    given = [result for each in series.values() for result in each.values()]
    if len(given) > MOST_RESULTS:
        raise LucieError(f"a chart holds at most {MOST_RESULTS} results")
    unit = COUNT if all(map(_is_number, given)) and max(given) > 1 else PERCENT
    figures = {
        name: {key: _figure(key, result, unit) for key, result in each.items()}
        for name, each in series.items()
    }
    are_games = all(isinstance(result, Simulation) for result in given)
    usual = "Count" if unit is COUNT else "Games won" if are_games else "Win chance"
    return _drawn(usual if title is None else str(title), figures, str(axis), unit)


def _drawn(title: str, series: dict[str, dict[Any, Figure]], axis: str, unit: Unit) -> Chart:
    keys = {key for figures in series.values() for key in figures}
    if len(keys) > 1 and all(map(_is_number, keys)):
        if len(series) > MOST_CURVES:
            raise LucieError(f"a chart holds at most {MOST_CURVES} curves, not {len(series)}")
        lines = {name: [(float(x), y) for x, y in it.items()] for name, it in series.items()}
        return curves(title, lines, axis, unit)
    rows: list[Bar] = []
    for name, figures in series.items():
        rows += [Bar(name)] * bool(name) + [Bar(str(key), it) for key, it in figures.items()]
    return bars(title, rows, unit=unit)


def _is_number(thing: Any) -> bool:
    is_real = isinstance(thing, Real) and not isinstance(thing, bool)
    return is_real and bool(abs(thing) < 1e15)  # and so not nan


def _figure(key: object, result: Any, unit: Unit) -> Figure:
    chance = result.win_rate if isinstance(result, Simulation) else result
    if isinstance(chance, Estimate):
        if chance.value is None:
            raise LucieError(f"the chance of {quoted(key)} is unknown, so it cannot be drawn")
        return Figure(chance.value, chance.low, chance.high)
    if _is_number(chance) and (chance >= 0 if unit is COUNT else 0 <= chance <= 1):
        return Figure(*[float(chance)] * 3)
    wanted = "0 or more" if unit is COUNT else "a simulation, an estimate or a chance from 0 to 1"
    raise LucieError(f"{quoted(key)} should be {wanted}, not {quoted(result)}")


def _rows(text: str) -> list[_Row]:
    """Each row of a table, checked, with its figure under "value"."""
    reader, rows = csv.reader(io.StringIO(text)), []
    try:
        columns = [cell.strip().lower() for cell in next(reader, ())]
        name, value = ("rule", "worth") if "rule" in columns else ("strategy", "win_rate")
        wanted = ("variant", name, value, "low", "high")
        if lacking := [column for column in wanted if column not in columns]:
            header = f"its first line must list {', '.join(wanted)}, with commas between"
            raise ParseError(f"the table has no column {quoted(lacking[0])}; {header}", 1, 1)
        for cells in filter(lambda cells: "".join(cells).strip(), reader):
            row = dict(zip_longest(columns, map(str.strip, cells), fillvalue=""))
            for column in (value, "low", "high"):
                if not -1 <= _number(row[column]) <= 1:
                    reason = f"{column} is a share of 1, such as 0.25, not {quoted(row[column])}"
                    raise ParseError(reason, reader.line_num, 1)
            rows.append({**row, "value": row[value]})
            if len(rows) > MOST_RESULTS:
                raise ParseError(f"a chart holds at most {MOST_RESULTS} rows", reader.line_num, 1)
    except csv.Error as error:
        raise ParseError(f"this is not a table: {error}", max(1, reader.line_num), 1) from None
    return rows


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


def _of_table(rows: list[_Row], variant: str | Rules | None, title: str | None) -> Chart:
    names = [*VARIANTS] if variant is None else [rules_for(variant).name]
    are_rules = any("rule" in row for row in rows)
    drawn: list[Bar] = []
    for name in names:
        own = [row for row in rows if row["variant"] == name]
        found = _rule_bars(name, own) if are_rules else _player_bars(own, variant is None)
        if found and variant is None:
            drawn.append(Bar(VARIANTS[name].title))
        drawn += found
    if not drawn:
        raise LucieError(f"the table has no figures for {' or '.join(names)}")
    usual = "What each rule is worth" if are_rules else "Games won"
    if variant is not None:
        usual += f" in {rules_for(variant).title}"
    note = "A rule's worth is the wins in 100 games that you lose by forgetting it." * are_rules
    return bars(
        usual if title is None else str(title),
        drawn,
        unit=POINTS if are_rules else PERCENT,
        note=note,
    )


def _bar(label: str, row: _Row) -> Bar:
    return Bar(label, Figure(*(float(row[column]) for column in ("value", "low", "high"))))


def _player_bars(rows: list[_Row], is_brief: bool) -> list[Bar]:
    """The built-in players from the weakest up, and then any others."""
    named = {row["strategy"]: row for row in rows}
    order = _OVERVIEW if is_brief else dict.fromkeys([*_PLAYERS, *named])
    return [_bar(player, named[player]) for player in order if player in named]


def _rule_bars(variant: str, rows: list[_Row]) -> list[Bar]:
    course = course_for(VARIANTS[variant])
    rules = course.RULES if course else ()
    labels = {rule.name: f"{number}. {rule.sentence}" for number, rule in enumerate(rules, 1)}
    named = {row["rule"]: row for row in rows}
    order = dict.fromkeys([*labels, *named])
    return [_bar(labels.get(name, name), named[name]) for name in order if name in named]
