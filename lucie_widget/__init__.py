"""La Belle Lucie and its five fan variants, played, analysed and taught in Jupyter."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from . import games as _games  # noqa: F401 - it fills the registry
from .analysis.estimate import Estimate
from .analysis.odds.chances import redeal_odds, win_chance
from .analysis.solve import solve
from .coach.first_look import advise, features
from .coach.plans.explain import explain
from .coach.reviews.review import review
from .coach.verdicts.judge import judge
from .coach.verdicts.ranking import rank_moves
from .formats.record.records import loads
from .model.cards import Card
from .model.errors import IllegalMoveError, LucieError, ParseError
from .model.game import Game
from .model.moves import Move
from .model.position import Position
from .model.rules import VARIANTS, Rules
from .simulation.charting import chart
from .simulation.runner import simulate
from .storage.documents import export_html, export_svg, load, load_all, save_all
from .training.daily.days import daily
from .training.history.history import History
from .training.marking.gradebooks import gradebook
from .training.marking.marking import mark
from .training.puzzles.finding import find_puzzle
from .training.studies.worksheet import export_article

if TYPE_CHECKING:
    from .widgets.board import Board
    from .widgets.compare import Compare
    from .widgets.puzzle import Puzzle
    from .widgets.replay import Replay
    from .widgets.study import Study
    from .widgets.trainer import Trainer

__version__ = "0.1.0"

__all__ = [
    "VARIANTS",
    "Board",
    "Card",
    "Compare",
    "Estimate",
    "Game",
    "History",
    "IllegalMoveError",
    "LucieError",
    "Move",
    "ParseError",
    "Position",
    "Puzzle",
    "Replay",
    "Rules",
    "Study",
    "Trainer",
    "advise",
    "chart",
    "daily",
    "explain",
    "export_article",
    "export_html",
    "export_svg",
    "features",
    "find_puzzle",
    "gradebook",
    "judge",
    "load",
    "load_all",
    "loads",
    "mark",
    "rank_moves",
    "redeal_odds",
    "review",
    "save_all",
    "simulate",
    "solve",
    "win_chance",
]


def __getattr__(name: str) -> Any:
    """The widgets load on first use, so the command line and worker processes start quickly."""
    if name in ("Board", "Compare", "Puzzle", "Replay", "Study", "Trainer"):
        return getattr(import_module(f".widgets.{name.lower()}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
