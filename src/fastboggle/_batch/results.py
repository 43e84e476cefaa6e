"""The results of some boards, as arrays."""

import sys
from array import array
from copy import copy
from math import prod
from typing import Any

from fastboggle._batch.columns import column_names
from fastboggle._batch.options import BatchOptions
from fastboggle._batch.piece import Piece
from fastboggle._core.board.native import Texts
from fastboggle._core.driver.native import BatchRun
from fastboggle._errors import InputError


class Results:
    """A piece's results as arrays, and its bad boards' errors. `longest` and `word_ids` hold ids of words."""

    def __init__(self, piece: Piece, run: BatchRun, options: BatchOptions) -> None:
        keep_going, cell_size = options.keep_going, options.cell_size
        bad = sorted(run.errors) if keep_going else sorted(run.errors)[:1]
        length = bad[0] if bad and not keep_going else len(piece.texts)
        self.texts, self.size, self.kept = piece.texts, piece.size, piece.kept
        self.errors = {index: piece.locate(index, run.errors[index]) for index in bad}
        self.scores, self.counts, self.longest = run.scores[:length], run.counts[:length], run.longest[:length]
        self.word_ids: memoryview | None = None
        self.word_offsets = memoryview(b"")
        if options.words:
            ids, offsets = run.take_words()
            self.word_ids, self.word_offsets = ids[: offsets[length]], offsets[: length + 1]
        self.cells: tuple[memoryview, memoryview] | None = None  # the cell counts and the start counts
        if cell_size and run.cell_counts and run.start_counts:
            shape: Any = max(len(piece.texts), 1), *cell_size
            uses, starts = (counts.cast("B").cast("i", shape) for counts in (run.cell_counts, run.start_counts))
            self.cells = uses[:length], starts[:length]
        self.lengths: memoryview | None = None  # a row for each board, or for each 2**options.length_shift boards
        if run.length_counts is not None:
            shape = len(run.length_counts) // run.length_columns, run.length_columns
            self.lengths = run.length_counts.cast("B").cast("i", shape)[:length]

    def columns(self) -> dict[str, memoryview]:
        """By name, those that were asked for. `words` goes with word_offsets."""
        arrays = [self.scores, self.longest, self.counts, self.word_ids, self.lengths, *(self.cells or ())]
        names = column_names(words=self.word_ids is not None, lengths=self.lengths is not None, cells=bool(self.cells))
        return dict(zip(names, [array for array in arrays if array is not None], strict=True))

    def part(self, start: int, stop: int) -> "Results":
        """Needs no words and no cells, unless it is the whole. A bad board that ended the results is in no part."""
        if start == 0 and stop >= len(self.scores):
            return self
        part, stop = copy(self), min(stop, len(self.scores))
        part.texts, part.kept = self.texts.part(start, stop), self.kept[start:stop]
        bad = filter(self.errors.__contains__, range(start, stop) if self.errors else ())
        part.errors = {index - start: self.errors[index] for index in bad}
        part.scores, part.counts, part.longest = (view[start:stop] for view in (self.scores, self.counts, self.longest))
        part.lengths = self.lengths and self.lengths[start:stop]
        return part

    def to_state(self) -> dict[str, object]:
        """For a pickle. A bad board is left out, since it may be any object."""
        names = "scores", "counts", "longest", "word_ids", "word_offsets", "lengths"
        views = {name: getattr(self, name, None) for name in names}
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
        self.word_ids, self.lengths, self.kept = views.get("word_ids"), views.get("lengths"), ()
        self.word_offsets = views.get("word_offsets", memoryview(b""))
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
