"""The small positions of the glossary and of "How it works"."""

from __future__ import annotations

from pathlib import Path

from lucie_widget import Game, export_svg, load_all

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


def positions() -> dict[str, Game]:
    """By the name of each one's picture."""
    games = load_all(FOLDER / "positions.lucie")
    return {game.tags["Title"].lower().replace(" ", "-"): game for game in games}


def draw(folder: Path = FOLDER) -> None:
    for name, game in positions().items():
        export_svg(game, folder / f"{name}.svg")
