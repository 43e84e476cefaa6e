"""The faces of the dice in published sets. Their order is part of what a seed rolls, so it must never change.

Each face is one letter, or several in brackets. "." is blank, and [q] is a plain Q.
"""

from collections.abc import Mapping
from types import MappingProxyType

from fastboggle._formats.boards.tiles import PlainQ, split_tiles

DICE_SETS = {
    "classic": (
        "aaciot abilty abjmo[qu] acdemp acelrs adenvz ahmors bfiorx denosw dknotu eefhiy egintv egkluy ehinps "
        "elpstu gilruw "
    ),
    "new": (
        "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu ehrtvw eiosst elrtty "
        "himn[qu]u hlnnrz "
    ),
    "big": (
        "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjk[qu]xz ccenst ceiilt ceilpt ceipst ddhnot "
        "dhhlor dhlnor dhlnor eiiitt emottt ensssu fiprsy gorrvw iprrry nootuw ooottu "
    ),
    "master": (
        "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjk[qu]xz ccnstw ceiilt ceilpt ceipst ddlnor "
        "dhhlor dhhnot dhlnor eiiitt emottt ensssu fiprsy gorrvw hiprry nootuw ooottu "
    ),
    "super-big": (
        "...eio aaafrs aaeeee aaeeoo aafirs abdeio adennn aeeeem aeegmu aegmnn aeilmn aeinou afirsy "
        "[an][er][he][in][qu][th] bbjkxz ccenst cddlnn ceiitt ceipst cfgnuy ddhnot dhhlor dhhnow dhlnor "
        "ehilrs eiilst eilpst emottt ensssu gorrvw hirstv hoprst iprsyy jk[qu]wxz nootuw ooottu "
    ),
    "french": (
        "aaeiot abilrt abjmo[q] acdemp acelrs adenvz afiorx aimors denost eefhis egintv eglnuy ehinrs eilruw "
        "eknotu elpstu "
    ),
}

DICE: Mapping[str, tuple[tuple[str, ...], ...]] = MappingProxyType(
    {
        name: tuple(
            tuple(PlainQ("q") if face == "[q]" else face.strip("[].") for face in split_tiles(die))
            for die in dice.split()
        )
        for name, dice in DICE_SETS.items()
    }
)
"""The published sets of dice, by name. Each die is a tuple of faces, written as in `Board.rows`."""
