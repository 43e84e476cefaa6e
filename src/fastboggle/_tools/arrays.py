"""Rolled boards as a NumPy array, with no Python object for each."""

import re
from collections.abc import Iterable
from typing import Any

from fastboggle._arguments import Size

_BRACKETED = re.compile(r"\[[^]]+\]")
_FIRST_STAND_IN = 0xF0000  # for private use, so never a letter


def array_of(blocks: Iterable[bytes], size: Size, qu: bool) -> Any:
    """Strings shaped (boards, rows, columns), as in Board.rows. Where a bare q would be read as Qu, a plain one is [q].

    `blocks` are lines of canonical text.
    """
    import numpy  # here, since nothing else needs it

    parts = []
    for block in blocks:
        text, stand_ins = block.decode().replace("/", "").replace("\n", ""), dict[str, str]()
        for tile in set(_BRACKETED.findall(text)):  # one character for each, so that each character is a cell
            stand_ins[tile] = chr(_FIRST_STAND_IN + len(stand_ins))
            text = text.replace(tile, stand_ins[tile])
        characters = numpy.frombuffer(text.replace(".", "\0").encode("utf-32-le"), "<U1")
        items = {tile: tile if qu and tile == "[q]" else tile.strip("[]") for tile in stand_ins}
        part = characters.astype(f"U{max(map(len, items.values()), default=1)}")
        for tile, stand_in in stand_ins.items():
            part[characters == stand_in] = items[tile]
        parts.append(part)
    return numpy.concatenate([numpy.empty(0, "U1"), *parts]).reshape(-1, *size)
