"""Snakes and Ladders, by simulation and exactly as a Markov chain.

>>> import ladders
>>> round(ladders.Game.classic().analyze().length.mean, 4)
39.2251
"""

from . import _core, results
from ._calls import UNSET, LaddersWarning
from ._core import InputError
from .chain import Chain
from .game import Game
from .pictures import Picture, Report
from .records import Record, Table

__version__ = _core.version()
__all__ = [
    "Chain",
    "Game",
    "InputError",
    "LaddersWarning",
    "Picture",
    "Record",
    "Report",
    "Table",
    "UNSET",
    "results",
]
