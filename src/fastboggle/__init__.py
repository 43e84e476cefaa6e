"""Find every word on a Boggle board, on very many boards, very fast.

>>> Solver().solve("pers/latg/sine/ters").longest
'argentites'
"""

from fastboggle._api.lexicon import Lexicon
from fastboggle._api.rules import Rules
from fastboggle._api.solution import Solution
from fastboggle._api.solver import Solver
from fastboggle._errors import InputError, InputWarning

__version__ = "1.1.0"
__all__ = [
    "DICE",
    "Batch",
    "Board",
    "EffortError",
    "InputError",
    "InputWarning",
    "Lexicon",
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

# Imported on first use, so that a program pays at start-up only for what it needs.
_LAZY = {
    "Batch": "_api.batch",
    "Board": "_api.board",
    "Verdict": "_api.verdict",
    "Play": "_api.play",
    "read_boards": "_api.read_boards",
    "DICE": "_tools.dice_sets",
    "EffortError": "_tools.failures",
    "roll": "_tools.roll",
    "ScoredBoard": "_tools.scored_board",
    "optimize": "_tools.optimize",
    "Survey": "_tools.statistics",
    "survey": "_tools.survey",
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fastboggle._api.batch import Batch
    from fastboggle._api.board import Board
    from fastboggle._api.play import Play
    from fastboggle._api.read_boards import read_boards
    from fastboggle._api.verdict import Verdict
    from fastboggle._tools.dice_sets import DICE
    from fastboggle._tools.failures import EffortError
    from fastboggle._tools.optimize import optimize
    from fastboggle._tools.roll import roll
    from fastboggle._tools.scored_board import ScoredBoard
    from fastboggle._tools.statistics import Survey
    from fastboggle._tools.survey import survey
else:
    del TYPE_CHECKING

    def __getattr__(name: str) -> object:
        if name == "reference":
            return __import__("fastboggle.reference", fromlist=["Solver"])
        if name not in _LAZY:
            raise AttributeError(f"module 'fastboggle' has no attribute {name!r}")
        globals()[name] = getattr(__import__(f"fastboggle.{_LAZY[name]}", fromlist=[name]), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
