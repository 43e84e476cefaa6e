"""What a caller asks of a batch."""

from dataclasses import dataclass, field

from fastboggle._arguments import Size, check_flag, check_size
from fastboggle._batch.workers import worker_count
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError, quote


@dataclass(kw_only=True, slots=True)
class BatchOptions:
    """The arguments of `Solver.solve_many`, which are checked at once."""

    workers: int = 1
    words: bool = False
    cells: bool = False
    size: Size | None = None
    alphabet: object = None
    errors: str = "raise"
    batch_size: int | None = None  # None for exactly one batch
    deadline: Deadline = field(default_factory=Deadline)
    cell_size: Size | None = None  # with `cells`, the size that every board must have

    def __post_init__(self) -> None:
        self.workers, self.size = worker_count(self.workers), check_size(self.size)
        self.words, self.cells = check_flag("words", self.words), check_flag("cells", self.cells)
        if self.errors not in ("raise", "null"):
            raise InputError(f"errors must be 'raise' or 'null', not {quote(self.errors)}")

    @property
    def keep_going(self) -> bool:
        return self.errors == "null"
