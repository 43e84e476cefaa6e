"""Find every word on a Boggle board, on very many boards, very fast.

>>> Solver().solve("pers/latg/sine/ters").longest
'argentites'
"""

from fastboggle._errors import InputError, InputWarning
from fastboggle._interface.board import Board
from fastboggle._interface.lexicon import Lexicon
from fastboggle._interface.rules import Rules
from fastboggle._interface.solution import Solution
from fastboggle._interface.solver import Solver

__version__ = "1.0.0"
__all__ = [
    "Batch",
    "Board",
    "EffortError",
    "InputError",
    "InputWarning",
    "Lexicon",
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
    "Batch": "_interface.batch",
    "Verdict": "_interface.verdict",
    "read_boards": "_interface.board_file",
    "EffortError": "_tools.roll",
    "roll": "_tools.roll",
    "ScoredBoard": "_tools.ranking",
    "optimize": "_tools.optimize",
    "Survey": "_tools.statistics",
    "survey": "_tools.survey",
}

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fastboggle._interface.batch import Batch
    from fastboggle._interface.board_file import read_boards
    from fastboggle._interface.verdict import Verdict
    from fastboggle._tools.optimize import optimize
    from fastboggle._tools.ranking import ScoredBoard
    from fastboggle._tools.roll import EffortError, roll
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
