"""Cut any source of boards into pieces, and solve each on the workers."""

from __future__ import annotations

import os
from itertools import islice

from fastboggle._api.batch import Batch
from fastboggle._api.board import Board
from fastboggle._api.read_boards import BoardFile
from fastboggle._arguments import check_flag, check_size, whole_number
from fastboggle._batch.arrays import array_size, array_texts, buffer_of
from fastboggle._batch.workers import run_tasks, worker_count
from fastboggle._core.batch_run import BatchRun, Cancellation
from fastboggle._core.texts import Texts
from fastboggle._errors import InputError, located, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from fastboggle._api.solver import Solver
    from fastboggle._arguments import Size
    from fastboggle._formats.board_chunk import Chunk

_MOST_IN_A_TASK = 4096  # a few milliseconds: cheap to hand out, and short to wait for at the end
_TASKS_A_WORKER = 32


class Piece:
    """Some boards, and how to say where one of them came from."""

    def __init__(self, texts: Texts, size: Size | None, locate: Callable[[int, Exception], Exception]) -> None:
        self.texts, self.size, self.locate = texts, size, locate


def solve_piece(
    solver: Solver,
    piece: Piece,
    workers: int,
    words: bool = False,
    keep_going: bool = False,
    cancellation: Cancellation | None = None,
) -> tuple[Batch, list[Exception]]:
    """The results and the errors of bad boards. Without `keep_going`, the batch ends before the first of those."""
    count, cancellation = len(piece.texts), cancellation or Cancellation()
    run = BatchRun(solver._engine, piece.texts, piece.size, words, cancellation)
    step = _MOST_IN_A_TASK if workers == 1 else max(1, min(_MOST_IN_A_TASK, count // (workers * _TASKS_A_WORKER)))

    def solve_part(number: int) -> bool:
        run.solve(number * step, min(count, (number + 1) * step))
        return keep_going or not run.errors

    run_tasks(solve_part, -(-count // step), workers, cancellation.set)
    bad = sorted(run.errors) if keep_going else sorted(run.errors)[:1]
    batch = Batch(solver, piece.texts, piece.size, run, bad[0] if bad and not keep_going else count, words)
    return batch, [piece.locate(index, run.errors[index]) for index in bad]


def solve_texts(
    solver: Solver, texts: Texts, workers: int = 1, words: bool = False, cancellation: Cancellation | None = None
) -> Batch:
    """The batch call for boards that were made in native code."""
    return _or_raise(*solve_piece(solver, next(_numbered(iter([texts]), None)), workers, words, False, cancellation))


def _or_raise(batch: Batch, errors: list[Exception]) -> Batch:
    if errors:
        raise errors[0]
    return batch


def solve_many(solver: Solver, boards: Any, workers: int, words: bool, size: object) -> Batch:
    workers, words = worker_count(workers), check_flag("words", words)
    (piece,) = pieces_of(boards, check_size(size), None)
    return _or_raise(*solve_piece(solver, piece, workers, words))


def solve_iter(
    solver: Solver, boards: Any, workers: int, words: bool, size: object, batch_size: int
) -> Iterator[Batch]:
    workers, words = worker_count(workers), check_flag("words", words)
    pieces = pieces_of(boards, check_size(size), whole_number("batch_size", batch_size, 1))

    def batches() -> Iterator[Batch]:
        for piece in pieces:
            batch, errors = solve_piece(solver, piece, workers, words)
            if len(batch):
                yield batch
            if errors:
                raise errors[0]

    return batches()


def pieces_of(boards: Any, size: Size | None, most: int | None) -> Iterator[Piece]:
    """Pieces of at most `most` boards, or if that is None, exactly one piece."""
    if isinstance(boards, (str, bytes, bytearray, Board, os.PathLike)):
        raise TypeError(
            f"expected many boards, not {quote(boards)}; use solve for one board, or read_boards for a file"
        )
    if isinstance(boards, BoardFile):
        size = size or boards._size
        return _file_pieces(boards, size, most) if most else iter([_whole_file(boards, size)])
    if _is_arrow(boards):
        from fastboggle._batch.arrow import column_texts

        return _numbered(column_texts(boards, most), size)
    if (view := buffer_of(boards)) is not None:
        parts = (view[start : start + most] for start in range(0, len(view), most)) if most else [view]
        return _numbered(map(array_texts, parts), array_size(view, size))
    return _numbered(_object_texts(_as_they_are_now(boards), most) if most else iter([Texts(_snapshot(boards))]), size)


def _is_arrow(boards: Any) -> bool:
    """A pandas column of Python objects is better read as it is than converted."""
    is_objects = str(getattr(boards, "dtype", "")) == "object" and hasattr(boards, "hasnans") and not boards.hasnans
    return not is_objects and (hasattr(boards, "__arrow_c_stream__") or hasattr(boards, "__arrow_c_array__"))


def _as_they_are_now(boards: Any) -> Iterator[object]:
    """A generator may yield one list again and again, changing it in between."""
    return (board if isinstance(board, (str, bytes, Board)) else _copy_of(board) for board in boards)


def _copy_of(board: object) -> object:
    if isinstance(board, (list, tuple)):
        return [list(row) if isinstance(row, list) else row for row in board]
    return bytes(board) if isinstance(board, bytearray) else board.tolist() if hasattr(board, "tolist") else board


def _snapshot(boards: Any) -> tuple[object, ...]:
    if isinstance(boards, (list, tuple)):
        return tuple(boards)
    items, remaining = [], _as_they_are_now(boards)
    while some := list(islice(remaining, 1 << 16)):  # in steps, so that Ctrl-C can end an endless iterator
        items += some
    return tuple(items)


def _object_texts(boards: Iterator[object], most: int) -> Iterator[Texts]:
    while True:
        some: list[object] = []
        try:
            some.extend(islice(boards, most))
        except Exception:
            if some:
                yield Texts(tuple(some))
            raise
        if not some:
            return
        yield Texts(tuple(some))


def _numbered(parts: Iterator[Texts], size: Size | None) -> Iterator[Piece]:
    first = 0
    for texts in parts:

        def locate(index: int, error: Exception, first: int = first) -> Exception:
            return (TypeError if isinstance(error, TypeError) else InputError)(f"board {first + index}: {error}")

        yield Piece(texts, size, locate)
        first += len(texts)


def _file_pieces(file: BoardFile, size: Size | None, most: int) -> Iterator[Piece]:
    while taken := file._take(most):
        chunk, start, stop = taken

        def locate(index: int, error: Exception, chunk: Chunk = chunk, start: int = start) -> Exception:
            return located(error, file._name, chunk.line_of(start + index))

        texts = Texts()
        texts.extend(chunk.texts, start, stop)
        yield Piece(texts, size, locate)


def _whole_file(file: BoardFile, size: Size | None) -> Piece:
    pieces, texts = list(_file_pieces(file, size, 2**62)), Texts()
    for piece in pieces:
        texts.extend(piece.texts, 0, len(piece.texts))

    def locate(index: int, error: Exception) -> Exception:
        for piece in pieces:
            if index < len(piece.texts):
                break
            index -= len(piece.texts)
        return piece.locate(index, error)

    return Piece(texts, size, locate)
