"""Pickles written by 1.0.0 name two classes by the modules that held them then. Only pickle imports this."""

import sys

from fastboggle._formats import letters, tiles

sys.modules.update({f"{__name__}.letters": letters, f"{__name__}.tiles": tiles})
