"""A rectangle of tiles."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

from fastboggle._api.faces import tile_faces
from fastboggle._api.frozen import Frozen
from fastboggle._api.letter_values import check_scoring
from fastboggle._api.rules import Rules, as_rules
from fastboggle._api.svg import check_drawable, draw_svg
from fastboggle._arguments import Size, SizeLike, check_size
from fastboggle._batch.codes import rows_of_codes
from fastboggle._core.board.native import BoardText, canonical_text
from fastboggle._errors import InputError, option
from fastboggle._formats.boards.bonus import Bonus, with_bonus
from fastboggle._formats.boards.one_board import LacksMultipliers, read_board
from fastboggle._formats.boards.special_tiles import Tile
from fastboggle._formats.boards.tiles import PlainQ, canonical_rows, respelled
from fastboggle._formats.text.letters import Folding


class Board(Frozen, BoardText):
    """A rectangle of tiles. It depends on no word list and no rules, so a bare q stays q until a solver reads it.

    Args:
        board: Text such as "te/ma", bytes, a list of rows, a list of lists of tiles, or another `Board`.
        size: `(rows, columns)`, or 5 for 5x5. Flat text that is not square needs it.
        bonus: Multipliers for the tiles, as a second grid or a mapping from `(row, column)`.
        alphabet: A string or list of tiles. The board is then integers that index it.

    Attributes:
        size: The number of rows and of columns.

    Raises:
        InputError: The board or the multipliers cannot be read, or do not fit the size.

    >>> board = Board.parse("CA. [TH]EN")
    >>> board.rows
    (('c', 'a', ''), ('th', 'e', 'n'))
    >>> str(board), board.size
    ('ca./[th]en', (2, 3))
    >>> Board("te/ma", bonus="dw -/- tl"), Board("te/ma", bonus={(0, 0): "dw"})
    (Board('[t:dw]e/m[a:tl]'), Board('[t:dw]e/ma'))
    """

    __module__ = "fastboggle"
    __slots__ = ("_typed", "size")
    size: tuple[int, int]
    _typed: tuple[object, Size | None]  # only on a board from a file, if some rules would refuse it

    def __init__(
        self,
        board: BoardLike | Any,
        *,
        size: SizeLike | None = None,
        bonus: Bonus | None = None,
        alphabet: str | Sequence[str] | None = None,
    ) -> None:
        size = check_size(size)
        other = as_board(board if alphabet is None else rows_of_codes(board, alphabet, size), size, qu=True)
        text = canonical_text(other)
        if bonus is not None:
            text = with_bonus(text, other.size, bonus, option("bonus"))
        BoardText.__init__(self, text)
        self._set(size=other.size)

    @classmethod
    def parse(cls, text: BoardLike, size: SizeLike | None = None) -> Board:
        """Read a board. This is the same as `Board(text, size=size)`.

        Args:
            text: Any form that `Board` takes.
            size: `(rows, columns)`, or 5 for 5x5. Flat text that is not square needs it.

        Returns:
            The board.

        Raises:
            InputError: The board cannot be read, or does not fit the size.

        >>> Board.parse("perslatesind", size=(3, 4))
        Board('pers/late/sind')
        """
        return cls(text, size=size)

    @property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        """The tiles in lower case, with "" for a hole. To store a board, use `str(board)`, which keeps [q] plain."""
        rows = canonical_rows(str(self).replace("I", "i"))
        return tuple(tuple([PlainQ("q") if tile == "[q]" else tile.strip("[].") for tile in row]) for row in rows)

    def svg(self, *, rules: Rules | str = "classic") -> str:
        """Draw the board, with no answers.

        Args:
            rules: A `Rules` or a preset's name. They say whether a q is Qu, and what the letters are worth.

        Returns:
            The text of an SVG image.

        Raises:
            InputError: The board has over 10,000 cells, or the preset is unknown.

        >>> Board("te/ma", bonus="dw -/- tl").svg(rules="ruzzle")[:4]
        '<svg'
        """
        check_drawable(*self.size)
        return draw_svg(tile_faces(canonical_text(self), as_rules(rules), Folding()))

    def __str__(self) -> str:
        return canonical_text(self)

    def __repr__(self) -> str:
        text = str(self)
        return f"Board({text!r})" if len(text) < 200 else f"<Board {self.size[0]}x{self.size[1]}: {text[:40]}...>"

    def __eq__(self, other: object) -> bool:
        return str(self) == str(other) if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(str(self))

    def __reduce__(self) -> tuple[type[Board], tuple[str]]:
        return Board, (canonical_text(self),)


BoardLike: TypeAlias = str | bytes | Sequence[str] | Sequence[Sequence[str]] | Board


def as_board(board: object, size: Size | None, qu: bool) -> Board:
    if isinstance(board, Board):
        if size and size != board.size:
            raise InputError(
                f"the board is {board.size[0]}x{board.size[1]}, but its size is given as {size[0]}x{size[1]}"
            )
        return board if qu or not hasattr(board, "_typed") else as_board(*board._typed, qu=False)
    return from_canonical(*read_board(board, size, qu)[:2])


def as_typed(typed: object, size: Size | None) -> Board:
    """A file's board. Some rules refuse it as they would its text: for Qu inline, or for multipliers left unread."""
    text, found, has_inline_qu = read_board(typed, size, qu=True)
    return from_canonical(text, found, (typed, size) if has_inline_qu or isinstance(typed, LacksMultipliers) else None)


def as_read(given: object, size: Size | None, folding: Folding, qu: bool) -> Board:
    """Its capital I becomes the letter that the lexicon takes it for."""
    board = as_board(given, size, qu)
    if "I" in (text := canonical_text(board)):
        return from_canonical(text.replace("I", "ı" if folding.turkish else "i"), board.size)
    return board


def from_canonical(text: str, size: Size, typed: tuple[object, Size | None] | None = None) -> Board:
    board = Board.__new__(Board)
    BoardText.__init__(board, text, typed is not None)
    board._set(size=size)
    if typed:
        board._set(_typed=typed)
    return board


def core_text(given: object, size: Size | None, folding: Folding, qu: bool, values: Mapping[str, int]) -> str:
    """Text that the core can always read and score. Its alphabet folds the ASCII letters."""
    board, typed = as_board(given, size, qu), getattr(given, "_typed", [given])[0]
    if values and isinstance(typed, LacksMultipliers):
        raise InputError(typed.message)
    if values or ":" in str(board):
        for tile in dict.fromkeys(tile for row in tiles_of(board, folding, qu) for tile in row):
            check_scoring(tile, values)
    return respelled(canonical_text(board), folding)


def tiles_of(board: Board, folding: Folding, qu: bool) -> list[list[Tile]]:
    """The tiles as a solver reads them."""
    rows = canonical_rows(canonical_text(board))
    forms = {tile: Tile(tile).fold(folding.letters, qu) for tile in set().union(*rows)}
    return [[forms[tile] for tile in row] for row in rows]
