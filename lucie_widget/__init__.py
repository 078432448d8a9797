"""La Belle Lucie and its five fan variants, played, analysed and taught in Jupyter.

`Trainer()` or `Board()` plays in a notebook. `VARIANTS` holds the `Rules` of each game by its name.

>>> import lucie_widget as lucie
>>> lucie.VARIANTS["the-fan"].redeals
0
"""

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
from .simulation.runner import simulate
from .simulation.strategies import strategy
from .storage.documents import export_html, export_svg, load, load_all, save_all
from .training.daily.days import daily
from .training.puzzles.finding import find_puzzle

if TYPE_CHECKING:
    from .course.checks.checking import check
    from .simulation.charting import chart
    from .simulation.races.race import race
    from .simulation.tracing import trace
    from .training.history.history import History
    from .training.marking.gradebooks import gradebook
    from .training.marking.marking import mark
    from .training.studies.worksheet import export_article
    from .widgets.board import Board
    from .widgets.compare import Compare
    from .widgets.puzzle import Puzzle
    from .widgets.replay import Replay
    from .widgets.search_tree import SearchTree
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
    "SearchTree",
    "Study",
    "Trainer",
    "advise",
    "chart",
    "check",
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
    "race",
    "rank_moves",
    "redeal_odds",
    "review",
    "save_all",
    "simulate",
    "solve",
    "strategy",
    "trace",
    "win_chance",
]


# These load on first use, so that the command line and worker processes start quickly.
_LATER = {
    "Board": "widgets.board",
    "Compare": "widgets.compare",
    "History": "training.history.history",
    "Puzzle": "widgets.puzzle",
    "Replay": "widgets.replay",
    "SearchTree": "widgets.search_tree",
    "Study": "widgets.study",
    "Trainer": "widgets.trainer",
    "chart": "simulation.charting",
    "check": "course.checks.checking",
    "export_article": "training.studies.worksheet",
    "gradebook": "training.marking.gradebooks",
    "mark": "training.marking.marking",
    "race": "simulation.races.race",
    "trace": "simulation.tracing",
}


def __getattr__(name: str) -> Any:
    if name in _LATER:
        return getattr(import_module(f".{_LATER[name]}", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
