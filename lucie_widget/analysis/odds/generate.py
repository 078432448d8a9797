"""Write the odds tables, on all cores. An interrupted run goes on from where it stopped.

python -m lucie_widget.analysis.odds.generate --fresh
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from tqdm import tqdm

from .fitting import Sample, fitted
from .sampling import RECIPES, ROWS, entry_of, row, sample
from .tables import FOLDER, HEADER, Heights, TabledChance, read_numbers

_SAMPLES = "samples"
_SAMPLES_HEADER = "heights\tmean\tvariance\tshuffles\tinherited\n"


def write_table(
    name: str, folder: Path, seed: int, jobs: int | None, rows: Sequence[Heights] = ROWS
) -> None:
    """Add the rows that a table does not have yet. A fitted one is made from its samples."""
    path = folder / f"{name}.tsv"
    if not RECIPES[name].is_fitted:
        _fill(path, HEADER, partial(row, name, folder, seed), jobs, rows)
        return
    samples = folder / _SAMPLES / path.name
    _fill(samples, _SAMPLES_HEADER, partial(sample, name, folder, seed), jobs, rows)
    lines = (_line(*item) for item in from_samples(name, folder).items())
    path.write_text(HEADER + "".join(lines), encoding="utf-8", newline="\n")


def read_samples(name: str, folder: Path) -> dict[Heights, Sample]:
    rows = read_numbers(folder / _SAMPLES / f"{name}.tsv").items()
    return {heights: Sample(a, b, int(shuffles), c) for heights, (a, b, shuffles, c) in rows}


def from_samples(name: str, folder: Path) -> dict[Heights, TabledChance]:
    samples = read_samples(name, folder)
    return {
        heights: entry_of(name, folder, heights, own, samples[heights].inherited)
        for heights, own in fitted(samples).items()
    }


def _fill(
    path: Path,
    header: str,
    work_out: Callable[[Heights], Sequence[float]],
    jobs: int | None,
    rows: Sequence[Heights],
) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    path.write_text(text[: text.rfind("\n") + 1] or header, encoding="utf-8", newline="\n")
    done = read_numbers(path)
    wanted = [heights for heights in rows if heights not in done]
    with ProcessPoolExecutor(jobs) as pool, path.open("a", encoding="utf-8", newline="\n") as file:
        results = zip(wanted, pool.map(work_out, wanted), strict=True)
        try:
            for result in tqdm(results, path.stem, len(done) + len(wanted), initial=len(done)):
                file.write(_line(*result))
                file.flush()
        finally:
            pool.shutdown(cancel_futures=True)


def _line(heights: Heights, numbers: Sequence[float]) -> str:
    cells = (f"{number:.4f}" if isinstance(number, float) else str(number) for number in numbers)
    return "\t".join([" ".join(map(str, heights)), *cells]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", default=list(RECIPES), metavar="TABLE")
    parser.add_argument("--fresh", action="store_true", help="discard the rows written so far")
    parser.add_argument("--folder", type=Path, default=FOLDER)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="processes; one a core by default")
    options = parser.parse_args()
    if unknown := sorted(set(options.tables) - set(RECIPES)):
        parser.error(f"{unknown[0]} is not a table; choose from {', '.join(RECIPES)}")
    names = [name for name in RECIPES if name in options.tables]
    for name in names if options.fresh else ():
        for folder in (options.folder, options.folder / _SAMPLES):
            (folder / f"{name}.tsv").unlink(missing_ok=True)
    for name in names:
        write_table(name, options.folder, options.seed, options.jobs)


if __name__ == "__main__":
    main()
