"""What a caller asks of a batch."""

from array import array
from dataclasses import dataclass, field

from fastboggle._arguments import Size, check_flag
from fastboggle._batch.workers import worker_count
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError, quote


@dataclass(kw_only=True, slots=True)
class BatchOptions:
    """The arguments of `Solver.solve_many`, which are checked at once."""

    workers: int = 1
    words: bool = False
    cells: bool = False
    lengths: bool = False
    size: Size | None = None
    alphabet: object = None
    errors: str = "raise"
    batch_size: int | None = None  # None for exactly one batch
    deadline: Deadline = field(default_factory=Deadline)
    cell_size: Size | None = None  # with `cells`, the size that every board must have
    # For statistics, on one worker. The counts by length of each 2**length_shift boards are added together, and the
    # boards that have each word are added to word_counts, by its id.
    length_shift: int = 0
    word_counts: "array[int] | None" = None

    def __post_init__(self) -> None:
        self.workers = worker_count(self.workers)
        self.words, self.cells = check_flag("words", self.words), check_flag("cells", self.cells)
        self.lengths = check_flag("lengths", self.lengths)
        if self.errors not in ("raise", "null"):
            raise InputError(f"errors must be 'raise' or 'null', not {quote(self.errors)}")

    @property
    def keep_going(self) -> bool:
        return self.errors == "null"
