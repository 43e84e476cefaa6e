"""The part of a board that is given: its size, its holes, its fixed tiles and its multipliers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import TypeVar

from fastboggle._api.board import as_board
from fastboggle._api.solver import Solver
from fastboggle._arguments import Size, check_size
from fastboggle._core.board.native import canonical_text
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.boards.special_tiles import Tile
from fastboggle._formats.boards.tiles import canonical_rows, join_rows, one_tile
from fastboggle._tools.native import TileSet

HOLE, BLANK = ".", "?"
_Item = TypeVar("_Item")


@dataclass(frozen=True)
class Template:
    """Cells are numbered row by row. `fixed` has the tiles and holes that stay put, and every other cell is free.

    `blanks` has the free cells that carry something over to their tile, such as [?:dw].
    """

    size: Size
    fixed: dict[int, str] = field(default_factory=dict)
    blanks: dict[int, str] = field(default_factory=dict)

    @classmethod
    def of_tiles(cls, tiles: list[str], size: Size) -> Template:
        cells = [(cell, tile) for cell, tile in enumerate(tiles) if tile != BLANK]
        blanks = {cell: tile for cell, tile in cells if tile.startswith("[?")}
        if placed := [tile for _, tile in cells if tile.startswith(("[?-", "[-?"))]:
            raise InputError(f"{option('template')}: {quote(placed[0])} is to be filled, so it cannot be first or last")
        return cls(size, {cell: tile for cell, tile in cells if cell not in blanks}, blanks)

    @property
    def cells(self) -> int:
        return self.size[0] * self.size[1]

    @property
    def free_count(self) -> int:
        return self.cells - len(self.fixed)

    @cached_property
    def faces(self) -> dict[int, str]:
        """The fixed tiles that a die could show, without their multipliers."""
        return {cell: face for cell, tile in self.fixed.items() if (face := split_face(tile)[0]) and face != HOLE}

    def tile_set(self, tiles: Sequence[str], weights: Sequence[int]) -> tuple[TileSet, dict[int, int]]:
        """These tiles, then the fixed ones that they lack; and each fixed cell's tile, by its number."""
        every = [*tiles, *sorted(set(self.fixed.values()).difference(tiles))]
        number = {tile: index for index, tile in enumerate(every)}
        forms = {blank: index for index, blank in enumerate([BLANK, *sorted(set(self.blanks.values()))])}
        tile_set = TileSet(
            self.size,
            [[filled(blank, tile) for tile in tiles] + every[len(tiles) :] for blank in forms],
            [*weights, *[0] * (len(every) - len(tiles))],
            {cell: forms[blank] for cell, blank in self.blanks.items()},
        )
        return tile_set, {cell: number[tile] for cell, tile in self.fixed.items()}

    def first_of_symmetries(self, text: str) -> str:
        """Of a board's rotations and reflections that fit the template too, the one whose text sorts first."""
        images = symmetries(text)
        return min([text, *filter(self._fits, images)] if self.fixed or self.blanks else images)

    def _fits(self, text: str) -> bool:
        tiles = [tile for row in canonical_rows(text) for tile in row]
        return all(
            tile == self.fixed[cell]
            if cell in self.fixed
            else tile == HOLE or split_face(tile)[1] == self.blanks.get(cell, BLANK)
            for cell, tile in enumerate(tiles)
        )

    def symmetry_cycles(self) -> Iterator[int]:
        """For each symmetry of the template, how many cycles it moves the free cells in."""
        rows, columns = self.size
        look = [self.fixed.get(cell) or self.blanks.get(cell) for cell in range(self.cells)]
        for image in _images([range(row * columns, (row + 1) * columns) for row in range(rows)]):
            source = [cell for row in image for cell in row]
            if [look[cell] for cell in source] == look:  # each cycle has at most four cells: count it at its first
                free = (cell for cell in range(self.cells) if cell not in self.fixed)
                yield sum(
                    cell <= min(source[cell], source[source[cell]], source[source[source[cell]]]) for cell in free
                )


def _images(rows: Sequence[Sequence[_Item]]) -> list[list[Sequence[_Item]]]:
    grids = [rows, list(zip(*rows, strict=True))] if len(rows) == len(rows[0]) else [rows]
    return [[row[::across] for row in grid[::down]] for grid in grids for down in (1, -1) for across in (1, -1)]


def symmetries(text: str) -> list[str]:
    """A board's rotations and reflections that keep its size, as canonical text."""
    return list(map(join_rows, _images(canonical_rows(text) if "[" in text else text.rstrip("/").split("/"))))


def filled(blank: str, face: str) -> str:
    """The tile that a face makes in a free cell: [?:dw] and e make [e:dw]."""
    if blank == BLANK or face == HOLE:
        return face
    tile = Tile(blank)
    tile.readings = Tile(face).readings
    return str(tile)


@lru_cache(maxsize=1024)
def split_face(text: str) -> tuple[str | None, str]:
    """The reverse of `filled`: a face and a blank. The face is None for a tile that no die shows, such as [i|s]."""
    if text == HOLE:
        return HOLE, BLANK
    tile = Tile(text)
    letters, *others = set(tile.readings)
    tile.readings, tile.is_bare_q = (BLANK,), False
    return None if others or tile.only or letters == BLANK else one_tile(f"[{letters}]"), str(tile)


@lru_cache(maxsize=1024)
def _as_read(text: str, qu: bool, capital_i: str) -> str:
    if text == HOLE:
        return text
    tile = Tile(text.replace("I", capital_i))
    if not tile.is_bare_q:
        return text.replace("I", capital_i)
    tile.readings, tile.is_bare_q = ("qu" if qu else "q",), False
    return str(tile)


def as_read(tile: str, solver: Solver) -> str:
    """The tile in a form that any solver reads as this one does."""
    return _as_read(tile, solver.rules.qu, "ı" if solver.lexicon.turkish else "i")


def read_tiles(name: str, board: object, size: Size | None, solver: Solver) -> tuple[list[str], Size]:
    """The tiles of the board that the option `name` gives, row by row, and its size."""
    size = check_size(size)
    try:
        read = as_board(board, size, solver.rules.qu)
    except (InputError, TypeError) as error:
        raise type(error)(f"{option(name)}: {error}") from None
    return [as_read(tile, solver) for row in canonical_rows(canonical_text(read)) for tile in row], read.size
