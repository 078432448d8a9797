"""La Belle Lucie and its five fan variants, played, analysed and taught in Jupyter."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .analysis.estimate import Estimate
from .analysis.odds import redeal_odds, win_chance
from .analysis.solve import solve
from .formats.page import export_html
from .formats.records import load, loads
from .formats.svg import export_svg
from .model.cards import Card
from .model.errors import IllegalMoveError, LucieError, ParseError
from .model.game import Game
from .model.moves import Move
from .model.position import Position
from .model.rules import VARIANTS, Rules
from .teaching.puzzles import find_puzzle
from .teaching.review import review
from .teaching.simulation import simulate
from .teaching.verdicts import judge

if TYPE_CHECKING:
    from .widgets.board import Board
    from .widgets.puzzle import Puzzle
    from .widgets.replay import Replay

__version__ = "0.1.0"

__all__ = [
    "VARIANTS",
    "Board",
    "Card",
    "Estimate",
    "Game",
    "IllegalMoveError",
    "LucieError",
    "Move",
    "ParseError",
    "Position",
    "Puzzle",
    "Replay",
    "Rules",
    "export_html",
    "export_svg",
    "find_puzzle",
    "judge",
    "load",
    "loads",
    "redeal_odds",
    "review",
    "simulate",
    "solve",
    "win_chance",
]


def __getattr__(name: str) -> Any:
    """The widgets load on first use, so the command line and worker processes start quickly."""
    if name in ("Board", "Puzzle", "Replay"):
        return getattr(import_module(f".widgets.{name.lower()}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
