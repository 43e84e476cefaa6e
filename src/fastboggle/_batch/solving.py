"""Solve a piece on the workers."""

from collections.abc import Callable
from contextlib import suppress

from fastboggle._arguments import Size
from fastboggle._batch.options import BatchOptions
from fastboggle._batch.piece import Piece, numbered
from fastboggle._batch.results import Results
from fastboggle._batch.workers import run_tasks
from fastboggle._core.board.native import Texts
from fastboggle._core.driver.native import BatchRun, Deadline, Engine, PathFinder, SieveRun, may_sieve
from fastboggle._errors import InputError

_MOST_IN_A_TASK = 4096  # a few milliseconds: cheap to hand out, and short to wait for at the end
_TASKS_A_WORKER = 32
_MOST_IN_A_COPY = 16_384  # to the sieve or back, which takes far less than solving
_MOST_SORTED = 1 << 22  # boards at a time, for each of which the sieve needs up to 38 bytes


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
