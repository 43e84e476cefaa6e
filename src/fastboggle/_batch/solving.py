"""Solve a piece on the workers."""

import sys
from array import array
from collections.abc import Callable
from contextlib import suppress
from math import prod
from typing import Any

from fastboggle._arguments import Size
from fastboggle._batch.options import BatchOptions
from fastboggle._batch.piece import Piece, numbered
from fastboggle._batch.workers import run_tasks
from fastboggle._core.board.native import Texts
from fastboggle._core.driver.native import BatchRun, Deadline, Engine, PathFinder, SieveRun, may_sieve
from fastboggle._errors import InputError

_MOST_IN_A_TASK = 4096  # a few milliseconds: cheap to hand out, and short to wait for at the end
_TASKS_A_WORKER = 32
_MOST_IN_A_COPY = 16_384  # to the sieve or back, which takes far less than solving
_MOST_SORTED = 1 << 22  # boards at a time, for each of which the sieve needs up to 38 bytes


class Results:
    """A piece's results as arrays, and its bad boards' errors. `longest` and `word_ids` hold ids of words."""

    def __init__(self, piece: Piece, run: BatchRun, options: BatchOptions) -> None:
        keep_going, cell_size = options.keep_going, options.cell_size
        bad = sorted(run.errors) if keep_going else sorted(run.errors)[:1]
        length = bad[0] if bad and not keep_going else len(piece.texts)
        self.texts, self.size = piece.texts, piece.size
        self.errors = {index: piece.locate(index, run.errors[index]) for index in bad}
        self.scores, self.counts, self.longest = run.scores[:length], run.counts[:length], run.longest[:length]
        self.word_ids: memoryview | None = None
        if options.words:
            ids, offsets = run.take_words()
            self.word_ids, self.word_offsets = ids[: offsets[length]], offsets[: length + 1]
        self.cells: tuple[memoryview, memoryview] | None = None  # the cell counts and the start counts
        if cell_size and run.cell_counts and run.start_counts:
            shape = max(len(piece.texts), 1), *cell_size
            uses, starts = (counts.cast("B").cast("i", shape) for counts in (run.cell_counts, run.start_counts))
            self.cells = uses[:length], starts[:length]

    def to_state(self) -> dict[str, object]:
        """For a pickle. A bad board is left out, since it may be any object."""
        views = {
            name: getattr(self, name, None) for name in ("scores", "counts", "longest", "word_ids", "word_offsets")
        }
        views["cell_counts"], views["start_counts"] = self.cells or (None, None)
        return {
            "boards": [self.texts.item(index) if score >= 0 else None for index, score in enumerate(self.scores)],
            "size": self.size,
            "errors": {index: str(error) for index, error in self.errors.items()},
            "arrays": {
                name: (view.format, view.shape, view.tobytes()) for name, view in views.items() if view is not None
            },
            "byte_order": sys.byteorder,
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> "Results":
        views = {name: _view_from(state["byte_order"], *parts) for name, parts in state["arrays"].items()}
        self = cls.__new__(cls)
        self.texts, self.size = Texts(tuple(state["boards"])), state["size"]
        self.errors = {index: InputError(message) for index, message in state["errors"].items()}
        self.scores, self.counts, self.longest = views["scores"], views["counts"], views["longest"]
        self.word_ids = views.get("word_ids")
        if self.word_ids is not None:
            self.word_offsets = views["word_offsets"]
        self.cells = (views["cell_counts"], views["start_counts"]) if "cell_counts" in views else None
        return self

    def raise_any_error(self) -> "Results":
        for error in self.errors.values():
            raise error
        return self


def _view_from(byte_order: str, kind: Any, shape: tuple[int, ...], data: bytes) -> memoryview:
    if byte_order != sys.byteorder:
        numbers = array(kind, data)
        numbers.byteswap()
        data = numbers.tobytes()
    if not shape[0]:  # memoryview cannot cast to an empty shape
        return _view_from(sys.byteorder, kind, (1, *shape[1:]), bytes(array(kind).itemsize * prod(shape[1:])))[:0]
    return memoryview(data).cast(kind, shape)


def solve_piece(engine: Engine, piece: Piece, options: BatchOptions) -> Results:
    """Unless the options keep going, the results end before the first bad board."""
    count, run = len(piece.texts), BatchRun(engine, piece.texts, piece.size, options)
    if options.workers == 1 and count <= _MOST_IN_A_TASK and not may_sieve(run):
        run.solve(0, count)
    else:
        _solve_in_tasks(run, count, options)
    return Results(piece, run, options)


def _solve_in_tasks(run: BatchRun, count: int, options: BatchOptions) -> None:
    workers, rounds = options.workers, -(-count // _MOST_SORTED)
    step = _MOST_IN_A_TASK if workers == 1 else max(1, min(_MOST_IN_A_TASK, count // (workers * _TASKS_A_WORKER)))

    def share(work: Callable[[int, int], bool], start: int, stop: int, step: int) -> None:
        """Call work(start, stop) on each part of a range, until it returns False."""

        def task(number: int) -> bool:
            options.deadline.check()  # native code looks only in a task that runs long
            return work(start + number * step, min(stop, start + (number + 1) * step))

        run_tasks(task, -(-(stop - start) // step), workers, options.deadline)

    def solve_part(start: int, stop: int) -> bool:
        run.solve(start, stop)
        return options.keep_going or not run.errors

    for number in range(rounds):
        start, stop = count * number // rounds, count * (number + 1) // rounds
        sieve = SieveRun(run, start, stop)
        if sieve.begin(workers):  # the workers share one sorted order
            share(sieve.hold, 0, stop - start, _MOST_IN_A_COPY)
            share(sieve.sieve, 0, sieve.sort(), _MOST_IN_A_TASK)
            share(sieve.finish, 0, stop - start, _MOST_IN_A_COPY)
        else:
            share(solve_part, start, stop, step)
        if run.errors and not options.keep_going:
            break


def size_of_first(engine: Engine, piece: Piece, deadline: Deadline) -> Size | None:
    """Of the boards that can be read."""
    for index in range(0 if piece.size else len(piece.texts)):
        deadline.check()
        with suppress(InputError, TypeError):
            return PathFinder(engine, piece.texts.item(index), None).size
    return piece.size


def solve_texts(engine: Engine, texts: Texts, options: BatchOptions) -> Results:
    """For boards that were made in native code."""
    return solve_piece(engine, next(numbered(iter([texts]), None)), options).raise_any_error()
