"""A pickle names each class by its module. These are the modules that stored pickles name, and that have moved."""

import sys

from fastboggle._api import lexicon, score
from fastboggle._formats.boards import tiles
from fastboggle._formats.text import letters

_MOVED = {"_interface.lexicon": lexicon, "_interface.score": score, "_text.letters": letters, "_text.tiles": tiles}
_MOVED |= {"_interface": lexicon, "_text": letters}  # their packages, which Python looks for first
_MOVED |= {"_formats.letters": letters, "_formats.tiles": tiles}
sys.modules.update({f"fastboggle.{name}": module for name, module in _MOVED.items()})
