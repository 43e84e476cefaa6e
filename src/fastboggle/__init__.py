"""Find every word on a Boggle board, on very many boards, very fast.

>>> Solver().solve("pers/latg/sine/ters").longest
'argentites'
"""

from fastboggle import _start_up  # noqa: F401

# isort: split
from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from fastboggle import _old_names  # noqa: F401
from fastboggle._errors import InputError, InputWarning

__version__ = "2.0.0"
__all__ = [
    "DICE",
    "Batch",
    "Board",
    "Drag",
    "EffortError",
    "InputError",
    "InputWarning",
    "Lexicon",
    "Move",
    "Play",
    "Rules",
    "ScoredBoard",
    "Solution",
    "Solver",
    "Survey",
    "Verdict",
    "optimize",
    "read_boards",
    "roll",
    "survey",
]

# Each is imported on first use, so that a command or a program loads only what it needs.
_MODULES = {
    "DICE": "_tools.dice_sets",
    "Batch": "_api.batch",
    "Board": "_api.board",
    "Drag": "_api.play",
    "EffortError": "_tools.failures",
    "Lexicon": "_api.lexicon",
    "Move": "_api.play",
    "Play": "_api.play",
    "Rules": "_api.rules",
    "ScoredBoard": "_tools.scored_board",
    "Solution": "_api.solution",
    "Solver": "_api.solver",
    "Survey": "_tools.surveying.statistics",
    "Verdict": "_api.verdict",
    "optimize": "_tools.optimize",
    "read_boards": "_api.read_boards",
    "roll": "_tools.roll",
    "survey": "_tools.survey",
}

if TYPE_CHECKING:
    from fastboggle._api.batch import Batch
    from fastboggle._api.board import Board
    from fastboggle._api.lexicon import Lexicon
    from fastboggle._api.play import Drag, Move, Play
    from fastboggle._api.read_boards import read_boards
    from fastboggle._api.rules import Rules
    from fastboggle._api.solution import Solution
    from fastboggle._api.solver import Solver
    from fastboggle._api.verdict import Verdict
    from fastboggle._tools.dice_sets import DICE
    from fastboggle._tools.failures import EffortError
    from fastboggle._tools.optimize import optimize
    from fastboggle._tools.roll import roll
    from fastboggle._tools.scored_board import ScoredBoard
    from fastboggle._tools.survey import survey
    from fastboggle._tools.surveying.statistics import Survey
else:
    del TYPE_CHECKING

    def __getattr__(name: str) -> object:
        if name == "reference":
            return _import_module("fastboggle.reference")
        if name not in _MODULES:
            raise AttributeError(f"module 'fastboggle' has no attribute {name!r}")
        return globals().setdefault(name, getattr(_import_module(f"fastboggle.{_MODULES[name]}"), name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
