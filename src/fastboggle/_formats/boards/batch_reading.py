"""What the readers of one batch file share."""

from dataclasses import dataclass, field
from typing import Any

from fastboggle._arguments import Size
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError, option, quote
from fastboggle._formats.boards.bonus import unused_multipliers
from fastboggle._formats.boards.one_board import LacksMultipliers, with_bonus_field
from fastboggle._formats.native import Chunk
from fastboggle._formats.text.tables import Table, index_of


@dataclass(kw_only=True)
class Reading:
    name: str = ""
    unit: str = "line"  # what messages call a place in the file
    layout: str = "auto"
    column: str | int | None = None  # a name, or a number from 1
    bonus_column: str | int | None = None
    size: Size | None = None
    keep_columns: bool = False  # then the text is raw, so that the other fields stay as they are
    may_score_values: bool = True  # until a solver says that its rules have none
    table: Table | None = None  # once it is known that the boards are in records
    chunk: Chunk = field(default_factory=Chunk)
    boards_taken: int = 0  # in earlier chunks
    deadline: Deadline = field(default_factory=Deadline)

    @property
    def boards_read(self) -> int:
        return self.boards_taken + len(self.chunk)

    @property
    def needs_other_fields(self) -> bool:
        return self.bonus_column is not None or (self.may_score_values and self.column is None)

    def with_multipliers(self, board: object, names: list[str], fields: list[Any]) -> object:
        """A record's board, given all its fields."""
        if self.bonus_column is None:
            advice = unused_multipliers(names, fields)
            return LacksMultipliers(board, advice) if advice else board
        if (index := index_of(names, self.bonus_column)) is None:
            raise InputError(f"{option('bonus_column', self.bonus_column)} is none of the fields, {quote(names)}")
        return with_bonus_field(board, self.size, fields[index] if index < len(fields) else "")

    def error(self, line: int, message: str) -> InputError:
        return InputError(f"{self.name}, line {line}: {message}")
