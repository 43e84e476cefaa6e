"""Pickles written by 1.0.0 name an error and a method by the modules that held them then. Only pickle imports this."""

import sys

from fastboggle._api.lexicon import NoWordsError
from fastboggle._api.solver import Solver

__all__ = ["NoWordsError", "score"]
score = Solver.score
sys.modules.update({f"{__name__}.{module}": sys.modules[__name__] for module in ("lexicon", "score")})
