"""What every source of boards is cut into."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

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
    kept: Sequence[object] = ()  # the other fields of the boards' records
    give_back: Callable[[int], None] = lambda used: None  # to a source that was read ahead, all but so many boards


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
