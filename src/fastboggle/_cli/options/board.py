"""What the commands take with a board: a grid of multipliers, and a player's path."""

import os
import re
from argparse import ArgumentParser, Namespace
from functools import lru_cache

from fastboggle import _limits
from fastboggle._api.board import Board
from fastboggle._api.lexicon import folding_of, table_of
from fastboggle._api.solver import Solver
from fastboggle._arguments import Path
from fastboggle._errors import InputError, quote, warn
from fastboggle._formats.boards.bonus import NAME
from fastboggle._formats.text.decoding import read_whole
from fastboggle._formats.text.letters import as_text, with_final_sigma

CELL = re.compile(r"(-?[0-9]{1,9}) *, *(-?[0-9]{1,9})")


def add_bonus(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--bonus", metavar="GRID", help="the board's multipliers, such as 'dw - tl/- dl -/- - tw', or a file of them"
    )


def with_bonus(board: Board, arguments: Namespace) -> Board:
    grid = arguments.bonus
    if grid is not None and grid != "-" and (os.path.exists(grid) or re.fullmatch(r"\S+\.[a-z]{3}", grid)):
        grid = as_text(read_whole(grid, arguments.encoding, _limits.BOARD_BYTES))
    return board if grid is None else Board(board, bonus=grid)


def note_idle_tiles(solver: Solver, board: Board) -> bool:
    """Multipliers that are typed beside letters, or under the board, become tiles. Returns whether it made a note."""
    for tile in dict.fromkeys(re.findall(r"\[(\w{2,})[]:]", str(board))):
        letters = folding_of(solver.lexicon).letters(tile)
        if re.fullmatch(NAME, tile):
            warn(f"read {quote(tile)} as a tile; if it is a multiplier, give the grid of those apart, with --bonus")
        elif re.fullmatch(f"(.|qu){NAME}|{NAME}(.|qu)", tile) or (tile != "qu" and not _is_in_a_word(solver, letters)):
            fault = "it is one tile" if _is_in_a_word(solver, letters) else "no word contains that tile"
            warn(f"found {quote(tile)}, and {fault}; a multiplier is written as in [e:dw], or given with --bonus")
        else:
            continue
        return True
    return False


@lru_cache(maxsize=256)
def _is_in_a_word(solver: Solver, letters: str) -> bool:
    return any(table_of(solver.lexicon).has_inside(form.encode()) for form in {letters, with_final_sigma(letters)})


def path_of(text: str) -> Path:
    """As the commands print it, in text or in JSON."""
    path = tuple((int(row), int(column)) for row, column in CELL.findall(text))
    if not path or not re.fullmatch(r"[\s,;/()\[\]]*", CELL.sub("", text)):
        raise InputError(f"--path must be row,column pairs from 0, such as '0,0 0,1 1,1', not {quote(text)}")
    return path
