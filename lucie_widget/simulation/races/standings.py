"""A race's result: a table, a chart and a workbook."""

from __future__ import annotations

from typing import NamedTuple, TypedDict

from ...analysis.estimate import Estimate
from ...formats import file_names, spreadsheets, workbooks
from ...formats.file_names import FilePath
from ...formats.pictures.charts import Chart
from ...formats.pictures.html import text
from ...formats.words import rules_title
from ...model.rules import Rules
from ...storage.documents import check_output, export_csv
from ...storage.files import write_atomically
from ..charting import MOST_RESULTS, chart
from ..results import Simulation
from .runner import EntryStatus


class Performance(NamedTuple):
    result: Simulation
    status: EntryStatus
    problem: str


class Standing(TypedDict):
    player: str
    games: int
    won: int
    win_rate: float
    low: float
    high: float
    status: EntryStatus
    problem: str


class Race:
    """`rows` has a dict for each entry, the most wins first. `seed` repeats the race.

    A row's `games` are those that were finished; in its `win_rate` the rest count as lost.
    `results` gives each player's `Simulation`.
    """

    def __init__(
        self, rules: Rules, games: int, seed: int, performances: dict[str, Performance]
    ) -> None:
        self.seed = seed
        self.results = {player: performance.result for player, performance in performances.items()}
        self._games, self._title = games, f"{rules_title(rules)}, {games:,} games"
        self.rows = sorted(
            (self._standing(*it) for it in performances.items()),
            key=lambda row: (-row["won"], row["status"] != "ok"),
        )

    def _standing(self, player: str, performance: Performance) -> Standing:
        games = performance.result.rows
        rate = Estimate.from_counts(won := sum(game["won"] for game in games), self._games)
        return {
            "player": player,
            "games": len(games),
            "won": won,
            "win_rate": won / self._games,
            "low": rate.low,
            "high": rate.high,
            "status": performance.status,
            "problem": performance.problem,
        }

    def chart(self) -> Chart:
        """The win rates, with their 95% intervals."""
        rows = [row for row in self.rows if row["games"]][:MOST_RESULTS] or self.rows[:1]
        rates = {row["player"]: Estimate.from_counts(row["won"], self._games) for row in rows}
        return chart(rates, title=self._title)

    def save(self, path: FilePath) -> None:
        """Write a workbook if the name ends in .xlsx; else the rows as CSV."""
        table: list[list[object]] = [[*Standing.__annotations__, "seed"]]
        for row in self.rows:
            cells = (round(it, 4) if isinstance(it, float) else it for it in row.values())
            table.append([*cells, str(self.seed)])
        if not file_names.is_workbook(path):
            export_csv([[*map(spreadsheets.cell_text, row)] for row in table], path)
            return
        check_output(path, file_names.WORKBOOK)
        wins: list[list[object]] = [
            [self._title, "won", "games"],
            *([it[0], it[2], it[1]] for it in table[1:]),
        ]
        write_atomically(path, workbooks.written({"Race": table, "Chart": wins}, charted="Chart"))

    def _table(self) -> list[list[str]]:
        return [["Player", "Games", "Won", "Win rate (95% interval)", "Problem"]] + [
            [
                row["player"],
                f"{row['games']:,}",
                f"{row['won']:,}",
                "{win_rate:.1%} ({low:.1%} to {high:.1%})".format(**row) if row["games"] else "",
                row["problem"],
            ]
            for row in self.rows
        ]

    @property
    def _note(self) -> str:
        return f"{self._title}; a game not finished counts as lost. The seed was {self.seed}."

    def __repr__(self) -> str:
        return spreadsheets.as_text(self._table()) + self._note

    def _repr_html_(self) -> str:
        def row(cells: list[str], tag: str) -> str:
            wraps = ["normal", "nowrap", "nowrap", "nowrap", "normal"]
            inner = (
                f'<{tag} style="text-align:left;white-space:{wrap}">{text(cell)}</{tag}>'
                for cell, wrap in zip(cells, wraps, strict=True)
            )
            return f"<tr>{''.join(inner)}</tr>"

        head, *body = self._table()
        rows = row(head, "th") + "".join(row(cells, "td") for cells in body)
        table = f'<table class="tex2jax_ignore mathjax_ignore">{rows}</table>'
        return f"{table}<p>{text(self._note)}</p>{self.chart()._repr_html_()}"
