"""La Belle Lucie and its five fan variants, played, analysed and taught in Jupyter."""

from .analysis.odds import redeal_odds, win_chance
from .analysis.solve import solve
from .formats.records import load, loads
from .model.cards import Card
from .model.errors import IllegalMoveError, LucieError, ParseError
from .model.game import Game
from .model.moves import Move
from .model.position import Position
from .model.rules import VARIANTS, Rules

__version__ = "0.1.0"

__all__ = [
    "VARIANTS",
    "Card",
    "Game",
    "IllegalMoveError",
    "LucieError",
    "Move",
    "ParseError",
    "Position",
    "Rules",
    "load",
    "loads",
    "redeal_odds",
    "solve",
    "win_chance",
]
