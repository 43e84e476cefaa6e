"""Many boards' results, kept in arrays."""

import sys
from collections.abc import Iterator
from typing import Any, SupportsIndex

from fastboggle._api.base_solver import BaseSolver
from fastboggle._api.board import Board
from fastboggle._api.on_demand import OnDemand
from fastboggle._arguments import check_flag
from fastboggle._batch.arrow import optional_library
from fastboggle._batch.native import board_texts
from fastboggle._batch.options import BatchOptions
from fastboggle._batch.results import Results
from fastboggle._batch.solving import size_of_first, solve_piece
from fastboggle._batch.sources import pieces_of
from fastboggle._batch.tables import arrow_table, pandas_table
from fastboggle._errors import InputError
from fastboggle._formats.native import BoardRewriter


class Batch:
    """The results of `Solver.solve_many`, in the order of the boards. `len(batch)` is the number of boards.

    A batch is also an Arrow stream with the columns of `to_arrow`, so `polars.DataFrame(batch)` takes it.
    A null row has a score and a count of -1, and no words. Asking for a result that was not kept raises `InputError`.

    >>> batch = Solver(["cat", "act"]).solve_many(["ca/tx", "ac/xx"], words=True)
    >>> batch.counts.tolist(), batch.boards[0], batch.words(0)
    ([2, 0], Board('ca/tx'), ('act', 'cat'))
    """

    __module__ = "fastboggle"
    __slots__ = ("_index", "_results", "_solver")

    def __init__(self, solver: BaseSolver, results: Results, index: Any = None) -> None:
        self._solver, self._results, self._index = solver, results, index

    @property
    def scores(self) -> memoryview:
        """Each board's score, in a read-only buffer of signed 64-bit integers. `numpy.asarray` does not copy it."""
        return self._results.scores[:]

    @property
    def counts(self) -> memoryview:
        """Each board's number of words, in the same kind of buffer as `scores`."""
        return self._results.counts[:]

    @property
    def longest(self) -> OnDemand[str | None]:
        """Each board's longest word, or None."""
        ids, word = self._results.longest, self._solver.lexicon._words.word
        return OnDemand(len(self), lambda index: None if ids[index] < 0 else word(ids[index]))

    @property
    def boards(self) -> OnDemand[Board | None]:
        """Each board as a Board, or None for a null."""
        return OnDemand(len(self), self._board)

    @property
    def errors(self) -> dict[int, str]:
        """With errors="null", the message for each bad board, by its index in this batch.

        >>> Solver().solve_many(["te/ma", "te/m1"], errors="null").errors
        {1: "board 1: row 2: '1' is not a letter; ..."}
        """
        return {index: str(error) for index, error in self._results.errors.items() if index < len(self)}

    def _board(self, index: int) -> Board | None:
        results = self._results
        return None if results.scores[index] < 0 else self._solver._board(results.texts.item(index), results.size)

    def _kept_ids(self) -> memoryview:
        if self._results.word_ids is None:
            raise InputError("this batch kept no words; solve it with words=True")
        return self._results.word_ids

    @property
    def word_ids(self) -> memoryview:
        """All the boards' word ids end to end, as signed 32-bit integers. Needs `words=True`.

        Board `i` has `word_ids[word_offsets[i]:word_offsets[i + 1]]`, in any order. `solver.lexicon[id]` is the word.
        """
        return self._kept_ids()[:]

    @property
    def word_offsets(self) -> memoryview:
        """Where each board's ids begin, and where the last one's end, as signed 64-bit integers. Needs words=True."""
        self._kept_ids()
        return self._results.word_offsets[:]

    def words(self, index: SupportsIndex) -> tuple[str, ...]:
        """Get one board's words.

        Args:
            index: The board's position in the batch, from 0.

        Returns:
            The words, sorted.

        Raises:
            InputError: The batch was solved without `words=True`.
            IndexError: There is no such board.
        """
        ids, offsets, place = self._kept_ids(), self._results.word_offsets, range(len(self))[index]
        return self._solver.lexicon._words.words(ids[offsets[place] : offsets[place + 1]])

    @property
    def cell_counts(self) -> memoryview:
        """For each cell, how many words have a path through it. Needs `cells=True`.

        The buffer holds signed 32-bit integers, and has the shape (boards, rows, columns).

        >>> Solver(["cat", "act"]).solve_many(["ca/tx", "xc/at"], cells=True).cell_counts.tolist()
        [[[2, 2], [2, 0]], [[0, 2], [2, 2]]]
        """
        return self._kept_counts()[0][:]

    @property
    def start_counts(self) -> memoryview:
        """For each cell, how many words have a path that starts there, laid out as `cell_counts` is."""
        return self._kept_counts()[1][:]

    @property
    def length_counts(self) -> memoryview:
        """Item `[i, n]` is how many words of `n` letters board `i` has. Needs `lengths=True`.

        The buffer holds signed 32-bit integers. Its columns run up to the length of the longest word.

        >>> Solver(["cat", "act", "tact"]).solve_many(["ca/tx", "ca/tt"], lengths=True).length_counts.tolist()
        [[0, 0, 0, 2, 0], [0, 0, 0, 2, 1]]
        """
        if self._results.lengths is None:
            raise InputError("this batch counted no lengths; solve it with lengths=True")
        return self._results.lengths[:]

    def _kept_counts(self) -> tuple[memoryview, memoryview]:
        if self._results.cells is None:
            raise InputError("this batch counted no cells; solve it with cells=True")
        return self._results.cells

    def __len__(self) -> int:
        return len(self._results.scores)

    def to_arrow(self, *, boards: bool = False) -> Any:
        """The results as a `pyarrow.Table`, with a row for each board. A null or bad board has nulls.

        The columns are `score`, `longest` and `count`. Then come `words`, `length_counts`, `cell_counts` and
        `start_counts`, if they were asked for.

        Args:
            boards: Put a column `board` first, with each board as `str` writes it.

        Returns:
            The table. It stays valid after the batch and the solver are gone.

        Raises:
            ImportError: The extra `arrow` is not installed.
        """
        pyarrow, results, texts = optional_library("pyarrow"), self._results, None
        if check_flag("boards", boards):
            reading = BoardRewriter(), results.size, self._solver.rules.qu
            texts = board_texts(results.texts, results.scores, *reading, lambda index: str(self._board(index)))
        stream = arrow_table(self._solver.lexicon._words, results, texts)
        return pyarrow.RecordBatchReader.from_stream(stream).read_all()  # pyarrow.table would import pandas

    def to_pandas(self, *, boards: bool = False) -> Any:
        """The same table as `to_arrow` gives, as a `pandas.DataFrame`.

        Args:
            boards: Put a column `board` first, with each board as `str` writes it.

        Returns:
            The frame. If a Series was solved, it has that Series' index, so `frame.join` lines the rows up.

        Raises:
            ImportError: pandas is not installed, or a column of lists needs the extra `arrow`.
        """
        texts = None
        if check_flag("boards", boards):
            texts = [None if board is None else str(board) for board in self.boards]
        return pandas_table(self._solver.lexicon._words, self._results, texts, self._index)

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        return arrow_table(self._solver.lexicon._words, self._results).__arrow_c_stream__()

    def __getstate__(self) -> dict[str, Any]:
        return {"solver": self._solver, "index": self._index, **self._results.to_state()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._solver, self._results, self._index = state["solver"], Results.from_state(state), state.get("index")

    def __repr__(self) -> str:
        kept = " with words" * (self._results.word_ids is not None)
        return f"<Batch of {len(self):,} board{'s' * (len(self) != 1)}{kept}>"


def results_of(batch: Batch) -> Results:
    return batch._results


def solve_batches(solver: BaseSolver, boards: Any, options: BatchOptions) -> Iterator[Batch]:
    # At once, so that a source of the wrong kind is refused at the call.
    pieces = pieces_of(boards, options, bool(solver._values))
    is_series = isinstance(boards, getattr(sys.modules.get("pandas"), "Series", ()))
    index = boards.index if is_series else None

    def batches() -> Iterator[Batch]:
        first_size, done = None, 0
        for piece in pieces:
            used = 0
            try:
                if options.cells:
                    first_size = first_size or size_of_first(solver._engine, piece, options.deadline)
                    options.cell_size = first_size or (1, 1)  # no board so far has shown one
                results = solve_piece(solver._engine, piece, options)
                count = len(results.scores)
                for start in range(0, count, options.batch_size) if options.batch_size else [0]:
                    used = min(start + (options.batch_size or count), count)
                    labels = None if index is None else index[done + start : done + used]
                    yield Batch(solver, results.part(start, used), labels)
                if results.errors and not options.keep_going:
                    used += 1
                    results.raise_any_error()
            finally:
                piece.give_back(used)
            done += used
            del piece, results  # or they would be held while the next ones were made

    return batches()
