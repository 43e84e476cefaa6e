"""Many boards' results, kept in arrays."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from fastboggle._errors import InputError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from fastboggle._api.board import Board
    from fastboggle._api.solver import Solver
    from fastboggle._core.array import Array
    from fastboggle._core.batch_run import BatchRun
    from fastboggle._core.texts import Texts


class OnDemand(Sequence["Any"]):
    """A sequence whose items are made when they are asked for."""

    def __init__(self, length: int, make: Callable[[int], Any]) -> None:
        self._indexes, self._make = range(length), make

    def __len__(self) -> int:
        return len(self._indexes)

    def __getitem__(self, index: Any) -> Any:
        chosen = self._indexes[index]
        return list(map(self._make, chosen)) if isinstance(chosen, range) else self._make(chosen)

    def __iter__(self) -> Iterator[Any]:
        return map(self._make, self._indexes)

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, (list, tuple, OnDemand)) else NotImplemented

    __hash__ = None  # type: ignore[assignment]

    def __repr__(self) -> str:
        return repr(list(self)) if len(self) <= 10 else f"{repr(self[:5])[:-1]}, ... {len(self):,} in all]"


class Batch:
    """The results of `Solver.solve_many`, in the boards' order. A null board has -1, None and no words.

    It is an Arrow stream too, with the columns score, longest and count: `polars.DataFrame(batch)` takes it.

    >>> batch = Solver(["cat", "act"]).solve_many(["ca/tx", "ac/xx"], words=True)
    >>> batch.counts.tolist(), batch.boards[0], batch.words(0)
    ([2, 0], Board('ca/tx'), ('act', 'cat'))
    """

    __module__ = "fastboggle"
    __slots__ = ("_counts", "_longest", "_scores", "_size", "_solver", "_texts", "_word_ids", "_word_offsets")

    def __init__(
        self, solver: Solver, texts: Texts, size: tuple[int, int] | None, run: BatchRun, length: int, words: bool
    ) -> None:
        self._solver, self._texts, self._size = solver, texts, size
        self._scores, self._counts = memoryview(run.scores)[:length], memoryview(run.counts)[:length]
        self._longest = memoryview(run.longest)[:length]
        self._word_ids: Array | None = None
        if words:
            self._word_ids, offsets = run.take_words()
            self._word_offsets = memoryview(offsets)[: length + 1]

    @property
    def scores(self) -> memoryview:
        """A read-only buffer of signed 64-bit integers, which numpy.asarray takes with no copy."""
        return self._scores[:]

    @property
    def counts(self) -> memoryview:
        """The numbers of words, in the same kind of buffer."""
        return self._counts[:]

    @property
    def longest(self) -> Sequence[str | None]:
        """Each board's longest word, or None."""
        ids, word = self._longest, self._solver.lexicon._words.word
        return OnDemand(len(self), lambda index: None if ids[index] < 0 else word(ids[index]))

    @property
    def boards(self) -> Sequence[Board | None]:
        """Each board as a Board, or None for a null."""
        return OnDemand(len(self), self._board)

    def _board(self, index: int) -> Board | None:
        return None if self._scores[index] < 0 else self._solver._board(self._texts.item(index), self._size)

    def _kept_ids(self) -> Array:
        if self._word_ids is None:
            raise InputError("this batch kept no words; solve it with words=True")
        return self._word_ids

    @property
    def word_ids(self) -> memoryview:
        """All the boards' word ids end to end, as signed 32-bit integers. `solver.lexicon[id]` is the word.

        Board i has word_ids[word_offsets[i]:word_offsets[i + 1]], in no set order. Needs words=True.
        """
        return memoryview(self._kept_ids())[: self._word_offsets[-1]]

    @property
    def word_offsets(self) -> memoryview:
        """Where each board's ids begin, and where the last one's end, as signed 64-bit integers. Needs words=True."""
        self._kept_ids()
        return self._word_offsets[:]

    def words(self, index: int) -> tuple[str, ...]:
        """One board's words, sorted. Needs words=True."""
        ids, index = self._kept_ids(), range(len(self))[index]
        return self._solver.lexicon._words.words(ids, self._word_offsets[index], self._word_offsets[index + 1])

    def __len__(self) -> int:
        return len(self._scores)

    def __arrow_c_stream__(self, requested_schema: object = None) -> object:
        from fastboggle._batch.arrow import export_results

        return export_results(self._solver.lexicon._words, self._scores, self._longest, self._counts)

    def __repr__(self) -> str:
        return f"<Batch of {len(self):,} board{'s' * (len(self) != 1)}{' with words' * (self._word_ids is not None)}>"
