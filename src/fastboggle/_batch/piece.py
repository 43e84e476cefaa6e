"""What every source of boards is cut into."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from fastboggle._arguments import Size
from fastboggle._core.board.native import Texts
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError


@dataclass(slots=True)
class Piece:
    """Some boards. locate(index, error) gives the same error with the place that the board came from."""

    texts: Texts
    size: Size | None
    locate: Callable[[int, Exception], Exception]
    kept: Mapping[int, object] = field(default_factory=dict)  # the other fields of a board's record, by its index


def all_texts(parts: Iterable[Texts], deadline: Deadline) -> Texts:
    texts = Texts()
    for part in parts:
        deadline.check()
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
    """Needs no kept fields, unless there is only one piece."""
    if len(pieces) == 1:
        return pieces[0]
    texts = all_texts((piece.texts for piece in pieces), Deadline())
    parts = [(len(piece.texts), piece.locate) for piece in pieces]

    def locate(index: int, error: Exception) -> Exception:
        for count, locate_in_part in parts:
            if index < count:
                return locate_in_part(index, error)
            index -= count
        return error

    return Piece(texts, size, locate)


def enlarged(pieces: Iterator[Piece], least: int, enough: int) -> Iterator[Piece]:
    """Join each run of pieces of at least `least` boards, until it has `enough`. An error comes after their boards."""
    waiting: list[Piece] = []
    try:
        for piece in pieces:
            if piece.kept:  # which take far more memory than their boards
                yield from [joined(waiting, piece.size)] if waiting else []
                waiting = []
            waiting.append(piece)
            if piece.kept or len(piece.texts) < least or sum(len(part.texts) for part in waiting) >= enough:
                piece, waiting = joined(waiting, piece.size), []
                yield piece
    except (InputError, OSError):
        if waiting:
            yield joined(waiting, waiting[0].size)
        raise
    if waiting:
        yield joined(waiting, waiting[0].size)
