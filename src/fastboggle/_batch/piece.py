"""What every source of boards is cut into."""

from collections.abc import Callable, Iterator

from fastboggle._arguments import Size
from fastboggle._core.board.native import Texts
from fastboggle._errors import InputError


class Piece:
    """Some boards. locate(index, error) gives the same error with the place that the board came from."""

    def __init__(self, texts: Texts, size: Size | None, locate: Callable[[int, Exception], Exception]) -> None:
        self.texts, self.size, self.locate = texts, size, locate


def numbered(parts: Iterator[Texts], size: Size | None) -> Iterator[Piece]:
    """Pieces whose errors give a board's index in the whole."""
    first = 0
    for texts in parts:

        def locate(index: int, error: Exception, first: int = first) -> Exception:
            return (TypeError if isinstance(error, TypeError) else InputError)(f"board {first + index}: {error}")

        yield Piece(texts, size, locate)
        first += len(texts)
