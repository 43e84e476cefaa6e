"""Solve a piece on the workers."""

from fastboggle._batch.piece import Piece, numbered
from fastboggle._batch.workers import run_tasks
from fastboggle._core.board.native import Texts
from fastboggle._core.driver.native import BatchRun, Cancellation, Engine

_MOST_IN_A_TASK = 4096  # a few milliseconds: cheap to hand out, and short to wait for at the end
_TASKS_A_WORKER = 32


class Results:
    """A piece's results as arrays, and its bad boards' errors. `longest` and `word_ids` hold ids of words."""

    def __init__(self, piece: Piece, run: BatchRun, words: bool, keep_going: bool) -> None:
        bad = sorted(run.errors) if keep_going else sorted(run.errors)[:1]
        length = bad[0] if bad and not keep_going else len(piece.texts)
        self.texts, self.size = piece.texts, piece.size
        self.errors = {index: piece.locate(index, run.errors[index]) for index in bad}
        self.scores, self.counts, self.longest = run.scores[:length], run.counts[:length], run.longest[:length]
        self.word_ids: memoryview | None = None
        if words:
            ids, offsets = run.take_words()
            self.word_ids, self.word_offsets = ids[: offsets[length]], offsets[: length + 1]

    def raise_any_error(self) -> "Results":
        for error in self.errors.values():
            raise error
        return self


def solve_piece(
    engine: Engine,
    piece: Piece,
    workers: int,
    words: bool = False,
    keep_going: bool = False,
    cancellation: Cancellation | None = None,
) -> Results:
    """Without `keep_going`, the results end before the first bad board."""
    count, cancellation = len(piece.texts), cancellation or Cancellation()
    run = BatchRun(engine, piece.texts, piece.size, words, keep_going, cancellation)
    step = _MOST_IN_A_TASK if workers == 1 else max(1, min(_MOST_IN_A_TASK, count // (workers * _TASKS_A_WORKER)))

    def solve_part(number: int) -> bool:
        run.solve(number * step, min(count, (number + 1) * step))
        return keep_going or not run.errors

    run_tasks(solve_part, -(-count // step), workers, cancellation.set)
    return Results(piece, run, words, keep_going)


def solve_texts(
    engine: Engine, texts: Texts, workers: int = 1, words: bool = False, cancellation: Cancellation | None = None
) -> Results:
    """For boards that were made in native code."""
    piece = next(numbered(iter([texts]), None))
    return solve_piece(engine, piece, workers, words, False, cancellation).raise_any_error()
