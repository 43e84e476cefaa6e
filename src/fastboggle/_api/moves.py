"""The best moves when tiles may be swapped for other letters."""

import re

from fastboggle import _limits
from fastboggle._api.base_solver import BaseSolver
from fastboggle._api.board import Board
from fastboggle._api.faces import Face, change_faces, fill_wildcards, tile_faces
from fastboggle._api.play import Move
from fastboggle._api.solution import Solution
from fastboggle._arguments import Size, deadline_after, whole_number
from fastboggle._core.board.native import canonical_text
from fastboggle._core.driver.native import TracedBoard, best_moves
from fastboggle._errors import InputError, option


def find_moves(
    solver: BaseSolver, given: object, size: Size | None, swaps: int, top: int, timeout: float | None
) -> list[Move]:
    swaps, top = whole_number("swaps", swaps, 0, _limits.SWAPS), whole_number("top", top, 0)
    deadline, top = deadline_after(timeout), min(top, _limits.WORDS)
    if not swaps:
        return Solution(solver, given, size, timeout)._ranked(top, deadline, Move)
    board = solver._board(given, size)
    text, (rows, columns) = str(board), board.size
    if rows * columns > _limits.SWAP_CELLS:
        raise InputError(
            f"a {rows}x{columns} board passes the limit of {_limits.SWAP_CELLS} cells for {option('swaps')}"
        )
    if special := re.search(r"\[[^]]*[-?][^]]*]|\?", text):
        raise InputError(
            f"{option('swaps')} takes no wildcard, first-only or last-only tile, but the board has {special[0]}; "
            "write a tile that cannot be used as '.'"
        )
    tiles = [tile for row in solver._tiles(board, None) for tile in row] if "." in text or not text.isascii() else []
    holes = sum(1 << cell for cell, tile in enumerate(tiles) if not tile.readings)
    traced = TracedBoard(solver._engine, board, None)
    return best_moves(traced, holes, swaps, top, Move, deadline) if top else []


def faces_after(solver: BaseSolver, board: Board, moves: list[Move]) -> list[list[Face]]:
    """With the letters that the moves' swaps and wildcards become."""
    folding = solver.lexicon._folding
    faces = tile_faces(canonical_text(board), solver.rules, folding)
    for word, _, path, swaps in moves:
        change_faces(faces, [(*swap, str(solver._values.get(swap[2], 0))) for swap in swaps], folding.turkish)
        fill_wildcards(faces, solver._tiles(board, None), word, path, folding.turkish)
    return faces
