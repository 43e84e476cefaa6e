"""What the commands take with a board: a grid of multipliers, and a player's path."""

import os
import re
from argparse import ArgumentParser, Namespace

from fastboggle import _limits
from fastboggle._api.board import Board
from fastboggle._arguments import Path
from fastboggle._errors import InputError, quote
from fastboggle._formats.text.decoding import read_whole
from fastboggle._formats.text.letters import as_text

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


def path_of(text: str) -> Path:
    """As the commands print it, in text or in JSON."""
    path = tuple((int(row), int(column)) for row, column in CELL.findall(text))
    if not path or not re.fullmatch(r"[\s,;/()\[\]]*", CELL.sub("", text)):
        raise InputError(f"--path must be row,column pairs from 0, such as '0,0 0,1 1,1', not {quote(text)}")
    return path
