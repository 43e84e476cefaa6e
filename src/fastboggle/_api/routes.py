"""A path that a player gives: whether it is legal, and what it spells."""

from fastboggle._arguments import Path
from fastboggle._core.board.native import neighbours
from fastboggle._formats.boards.special_tiles import Tile
from fastboggle._formats.text.letters import with_final_sigma


def tiles_along(path: Path, tiles: list[list[Tile]]) -> list[Tile]:
    """Cells that are off the board are left out."""
    return [tiles[row][column] for row, column in path if 0 <= row < len(tiles) and 0 <= column < len(tiles[0])]


def text_along(path: Path, tiles: list[list[Tile]]) -> str:
    """An either/or tile is given in brackets."""
    readings = [tile.readings for tile in tiles_along(path, tiles)]
    return with_final_sigma("".join([f"[{'|'.join(some)}]" if some[1:] else "".join(some) for some in readings]))


def is_legal(path: Path, tiles: list[list[Tile]], diagonals: bool) -> bool:
    used, size = tiles_along(path, tiles), (len(tiles), len(tiles[0]))
    cells = [row * size[1] + column for row, column in path]
    return (
        len(used) == len(set(path)) == len(path)
        and all(tile.readings for tile in used)
        and all(tile.only != "first" for tile in used[1:])
        and all(tile.only != "last" for tile in used[:-1])
        and all(cells[at] in neighbours(cells[at - 1], size, diagonals) for at in range(1, len(cells)))
    )
