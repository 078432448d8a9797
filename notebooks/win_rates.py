"""Measure the course: how far each game's rules of thumb get from greedy toward best play.

Prints that table and each rule's worth, and writes data/win-rates.csv and data/rule-worth.csv.
Only what is missing is played, so a run that is stopped goes on where it was.
"""

from __future__ import annotations

import argparse
import csv
import hashlib
import math
from collections.abc import Iterable, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

import lucie_widget as lucie
from lucie_widget.analysis.estimate import Z_95, Estimate
from lucie_widget.analysis.odds.chances import planning
from lucie_widget.analysis.solution import Score
from lucie_widget.analysis.solve import reaching
from lucie_widget.analysis.work import Budget, finish
from lucie_widget.simulation.course.games import COURSES
from lucie_widget.simulation.runner import play_out

DATA = Path(__file__).parent / "data"
RATE_COLUMNS = ["variant", "strategy", "games", "win_rate", "low", "high", "undecided"]
WORTH_COLUMNS = ["variant", "rule", "games", "worth", "low", "high"]
RUN_COLUMNS = ["player", "games", "fingerprint", "wins"]
PLAYERS = ["greedy", "careful", "course", "best"]
FREE = replace(lucie.VARIANTS["la-belle-lucie"], name="free-redeals", early_redeal="free")


class Deals(NamedTuple):
    """How many deals are played, from deal 1 up. The rules were tuned from deal 1,000,001 up."""

    best: int
    simple: int  # by greedy and by careful
    course: int  # with every rule, and with each left out


DEALS = {
    "la-belle-lucie": Deals(20_000, 5_000, 10_000),
    "free-redeals": Deals(20_000, 0, 0),
    "trefoil": Deals(20_000, 5_000, 10_000),
    "the-fan": Deals(12_000, 5_000, 5_000),
    "three-shuffles-and-a-draw": Deals(12_000, 2_000, 4_000),
    "shamrocks": Deals(2_900, 2_000, 2_000),
    "super-flower-garden": Deals(10_000, 2_000, 3_000),
}
BATCH = 200  # deals between saves
SLICES = 6_000  # for each search: a limit on work, so that every machine gets the same figures
# Shamrocks ends with a King that was dealt at the bottom of one of the 18 fans.
KING_AT_A_BOTTOM = 1 - math.comb(52 - 18, 4) / math.comb(52, 4)


def best_play(rules: lucie.Rules, number: int) -> bool | None:
    """Whether best play wins a deal; None if it did not, but a search was left unfinished."""
    game, is_proved = lucie.Game(rules, number), True
    while game.status != "won":
        position, budget = game.position, Budget.of_slices(SLICES)
        if position.redeals_left:
            plan = finish(planning(position, budget))
            moves, is_proved = plan.moves, is_proved and plan.proved
        else:
            reach = finish(reaching(position, Score(52), budget))
            if not reach.possible:
                return reach.possible if is_proved else None
            moves = reach.moves
        for move in moves:
            game.play(move)
        if game.status != "won":
            game.redeal()
    return True


def best_rate(rules: lucie.Rules, games: int, pool: Executor) -> tuple[float, float, float, int]:
    """The rate, its interval and the undecided games, which widen that as losses and as wins."""
    numbers, share = list(range(1, games + 1)), 1.0
    if rules.name == "shamrocks":  # a share that is known exactly need not be sampled
        numbers = [number for number in numbers if has_a_king_at_a_bottom(rules, number)]
        share = KING_AT_A_BOTTOM
    results = list(pool.map(partial(best_play, rules), numbers, chunksize=20))
    wins, undecided = results.count(True), results.count(None)
    low, high = (
        Estimate.from_counts(wins, len(numbers)).low,
        Estimate.from_counts(wins + undecided, len(numbers)).high,
    )
    return share * wins / len(numbers), share * low, share * high, undecided


def has_a_king_at_a_bottom(rules: lucie.Rules, number: int) -> bool:
    return any(fan[0].rank == 13 for fan in lucie.Game(rules, number).position.fans)


class Run(NamedTuple):
    """Which deals a player won. The fingerprint shows whether it still plays as it did then."""

    fingerprint: str
    wins: list[bool]


def played(name: str, player: str, number: int) -> lucie.Game:
    """A player is a built-in strategy, or "without RULE": the course less that rule."""
    if player in PLAYERS:
        return play_out(lucie.VARIANTS[name], player, number)
    known = [rule for rule in COURSES[name].RULES if player != f"without {rule.name}"]
    return play_out(lucie.VARIANTS[name], COURSES[name].player(known), number)


def is_won(name: str, player: str, number: int) -> bool:
    return played(name, player, number).status == "won"


def fingerprint(name: str, player: str) -> str:
    """A digest of every move in the first ten deals."""
    moves = (move for number in range(1, 11) for move in played(name, player, number).moves)
    return hashlib.sha256(" ".join(map(str, moves)).encode()).hexdigest()[:12]


def wanted_runs(name: str) -> dict[str, int]:
    """The number of deals for each player but best."""
    if name not in COURSES:
        return {}
    pupils = ["course", *(f"without {rule.name}" for rule in COURSES[name].RULES)]
    _, simple, course = DEALS[name]
    return {"greedy": simple, "careful": simple, **dict.fromkeys(pupils, course)}


def read(path: Path, columns: list[str]) -> list[list[str]]:
    if not path.exists():
        return []
    with path.open(newline="", encoding="utf-8-sig", errors="replace") as file:
        rows = [row for row in csv.reader(file) if any(row)]
    if rows[:1] != [columns] or any(len(row) != len(columns) for row in rows):
        wanted = f"a table of {','.join(columns)}, as this command writes it"
        raise SystemExit(f"{path} is not {wanted}. Restore it, or delete it to measure again.")
    return rows[1:]


def write(path: Path, columns: list[str], rows: Iterable[Sequence[object]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")  # so that an interruption leaves the old file whole
    with draft.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows([columns, *rows])
    draft.replace(path)


def read_runs(name: str) -> dict[str, Run]:
    return {
        player: Run(digest, [bit == "1" for bit in f"{int(wins, 16):0{games}b}"])
        for player, games, digest, wins in read(DATA / "runs" / f"{name}.csv", RUN_COLUMNS)
        if player in wanted_runs(name)
    }


def write_runs(name: str, runs: dict[str, Run]) -> None:
    """The wins are a hexadecimal number with a bit for each deal, deal 1's the highest."""
    rows = [
        (player, len(wins), digest, f"{int(''.join('01'[won] for won in wins), 2):x}")
        for player, (digest, wins) in runs.items()
    ]
    write(DATA / "runs" / f"{name}.csv", RUN_COLUMNS, rows)


def complete_run(name: str, player: str, afresh: bool, pool: Executor) -> None:
    runs, games, digest = read_runs(name), wanted_runs(name)[player], fingerprint(name, player)
    if afresh or player not in runs or runs[player].fingerprint != digest:
        runs[player] = Run(digest, [])
    wins = runs[player].wins
    if len(wins) < games:
        print(f"Playing {name}, {player}: deals {len(wins) + 1} to {games}", flush=True)
    while numbers := range(len(wins) + 1, min(len(wins) + BATCH, games) + 1):
        wins += pool.map(partial(is_won, name, player), numbers, chunksize=10)
        write_runs(name, runs)


def figures(*shares: float) -> list[str]:
    return [f"{share:.4f}" for share in shares]


def worth(knowing: list[bool], forgetting: list[bool]) -> tuple[float, float, float]:
    """The wins that a rule adds, with an interval from the differences deal by deal."""
    gains = [first - second for first, second in zip(knowing, forgetting, strict=True)]
    mean, margin = fmean(gains), Z_95 * stdev(gains) / math.sqrt(len(gains))
    return mean, mean - margin, mean + margin


def rates() -> dict[tuple[str, str], list[str]]:
    rows = read(DATA / "win-rates.csv", RATE_COLUMNS)
    return {(name, player): rest for name, player, *rest in rows}


def write_rates(new: dict[tuple[str, str], list[str]]) -> None:
    kept = rates() | new
    keys = [(name, player) for name in DEALS for player in PLAYERS]
    write(DATA / "win-rates.csv", RATE_COLUMNS, ([*key, *kept[key]] for key in keys if key in kept))


def write_tables() -> None:
    """Put the figures of every finished run in place of the old ones."""
    new_rates, worths = {}, []
    old_worths = {(row[0], row[1]): row for row in read(DATA / "rule-worth.csv", WORTH_COLUMNS)}
    for name, course in COURSES.items():
        games = wanted_runs(name)
        done = {
            player: wins[: games[player]]
            for player, (_, wins) in read_runs(name).items()
            if len(wins) >= games[player]
        }
        for player in done.keys() & PLAYERS:
            rate = Estimate.from_counts(sum(done[player]), games[player])
            shares = figures(rate.value or 0, rate.low, rate.high)
            new_rates[name, player] = [str(games[player]), *shares, "0"]
        for rule in course.RULES:
            if "course" in done and (forgetting := done.get(f"without {rule.name}")):
                shares = figures(*worth(done["course"], forgetting))
                worths.append([name, rule.name, str(len(forgetting)), *shares])
            elif (name, rule.name) in old_worths:
                worths.append(old_worths[name, rule.name])
    write_rates(new_rates)
    write(DATA / "rule-worth.csv", WORTH_COLUMNS, worths)


def measure(name: str, player: str, afresh: bool, pool: Executor) -> None:
    if player != "best":
        for each in wanted_runs(name):
            if each == player or (player == "course" and each not in PLAYERS):
                complete_run(name, each, afresh, pool)
    elif afresh or (name, player) not in rates():
        games = DEALS[name].best
        print(f"Playing {name}, best: deals 1 to {games}", flush=True)
        *shares, undecided = best_rate(lucie.VARIANTS.get(name, FREE), games, pool)
        write_rates({(name, player): [str(games), *figures(*shares), str(undecided)]})


def rate_of(name: str, player: str) -> tuple[float, float, float]:
    rate, low, high = map(float, rates()[name, player][1:4])
    return rate, low, high


def share_of(name: str, player: str) -> tuple[float, float, float]:
    """How far a player gets from greedy to best. The three rates' errors add as if independent."""
    (greedy, own, best), lows, highs = zip(
        *(rate_of(name, each) for each in ("greedy", player, "best")), strict=True
    )
    share = (own - greedy) / (best - greedy)
    slopes = zip((1 - share, 1, share), lows, highs, strict=True)
    margin = math.hypot(*(slope * (high - low) / 2 for slope, low, high in slopes))
    return share, share - margin / (best - greedy), share + margin / (best - greedy)


def percents(shares: Iterable[float], decimals: int) -> str:
    value, low, high = (f"{100 * share:.{decimals}f}" for share in shares)
    return f"{value} ({low} to {high})"


def markdown(heads: list[str], rows: list[list[str]]) -> str:
    lines = [f"| {' | '.join(cells)} |" for cells in (heads, *rows)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])


def shares_table() -> str:
    rows = [
        [
            rules.title,
            *(percents(rate_of(name, player), 1) for player in ("greedy", "course", "best")),
            *(percents(share_of(name, player), 0) for player in ("careful", "course")),
        ]
        for name, rules in lucie.VARIANTS.items()
        if all((name, player) in rates() for player in PLAYERS)
    ]
    won = [f"`{player}` wins, %" for player in ("greedy", "course", "best")]
    return markdown(["game", *won, "`careful`'s share, %", "`course`'s share, %"], rows)


def worth_table() -> str:
    rows = [
        [lucie.VARIANTS[name].title, rule, f"{int(games):,}", percents(map(float, shares), 1)]
        for name, rule, games, *shares in read(DATA / "rule-worth.csv", WORTH_COLUMNS)
    ]
    return markdown(["game", "rule", "deals", "worth, in wins of 100 games"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(DEALS), metavar="GAME")
    parser.add_argument("--players", nargs="+", default=PLAYERS, choices=PLAYERS)
    parser.add_argument("--jobs", type=int, help="processes; one a core by default")
    parser.add_argument("--afresh", action="store_true", help="play again what is stored")
    options = parser.parse_args()
    if unknown := sorted(set(options.games) - set(DEALS)):
        parser.error(f"{unknown[0]} is not a game; choose from {', '.join(DEALS)}")
    if options.jobs is not None and options.jobs < 1:
        parser.error(f"--jobs is 1 or more, not {options.jobs}")
    with ProcessPoolExecutor(options.jobs) as pool:
        for name in options.games:
            for player in options.players:
                measure(name, player, options.afresh, pool)
                write_tables()
    print(shares_table(), worth_table(), sep="\n\n")


if __name__ == "__main__":
    main()
