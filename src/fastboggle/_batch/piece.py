"""What every source of boards is cut into."""

from collections.abc import Callable, Iterable, Iterator

from fastboggle._arguments import Size
from fastboggle._core.board.native import Texts
from fastboggle._errors import InputError


class Piece:
    """Some boards. locate(index, error) gives the same error with the place that the board came from.

    `records` are the rows of a table that the boards were part of, if those were kept.
    """

    def __init__(
        self,
        texts: Texts,
        size: Size | None,
        locate: Callable[[int, Exception], Exception],
        records: Texts | None = None,
    ) -> None:
        self.texts, self.size, self.locate, self.records = texts, size, locate, records


def all_texts(parts: Iterable[Texts]) -> Texts:
    texts = Texts()
    for part in parts:
        texts.extend(part, 0, len(part))
    return texts


def numbered(parts: Iterator[Texts], size: Size | None) -> Iterator[Piece]:
    """Pieces whose errors give a board's index in the whole."""
    first = 0
    for texts in parts:

        def locate(index: int, error: Exception, first: int = first) -> Exception:
            return (TypeError if isinstance(error, TypeError) else InputError)(f"board {first + index}: {error}")

        yield Piece(texts, size, locate)
        first += len(texts)


def joined(pieces: list[Piece], size: Size | None) -> Piece:
    texts = all_texts(piece.texts for piece in pieces)
    records = [piece.records for piece in pieces if piece.records is not None]
    parts = [(len(piece.texts), piece.locate) for piece in pieces]

    def locate(index: int, error: Exception) -> Exception:
        for count, locate_in_part in parts:
            if index < count:
                return locate_in_part(index, error)
            index -= count
        return error

    return Piece(texts, size, locate, all_texts(records) if records else None)


def enlarged(pieces: Iterator[Piece], least: int, enough: int) -> Iterator[Piece]:
    """Join each run of pieces of at least `least` boards, until it has `enough`. An error comes after their boards."""
    waiting: list[Piece] = []
    try:
        for piece in pieces:
            waiting.append(piece)
            if len(piece.texts) < least or sum(len(part.texts) for part in waiting) >= enough:
                piece, waiting = joined(waiting, piece.size), []
                yield piece
    except (InputError, OSError):
        if waiting:
            yield joined(waiting, waiting[0].size)
        raise
    if waiting:
        yield joined(waiting, waiting[0].size)
