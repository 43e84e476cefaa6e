"""What the readers of one batch file share."""

import re
from dataclasses import dataclass, field
from typing import Any

from fastboggle._arguments import Size
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError, option, quote, warn
from fastboggle._formats.boards.bonus import unused_multipliers
from fastboggle._formats.boards.one_board import LacksMultipliers, size_of_board, with_bonus_field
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


def is_never_a_title(text: str, size: Size | None) -> bool:
    """Whether it is a board, and is not a short capitalised phrase or a line drawn with - or #."""
    if not (found := size_of_board(text, size)) or not text.strip("-#_ \n"):
        return False
    is_phrase = re.search(r"\b(?!Qu)[A-Z][a-z]{2}", text) and found[0] * found[1] < 16
    return "/" in text or (bool(size or found[0] == found[1]) and not is_phrase)


def note_titles(reading: Reading, first: int, lines: list[str]) -> None:
    titles = [(number, line.strip()) for number, line in enumerate(lines, first) if line.strip(" \t\r\n,;")]
    texts = [title for _, title in titles if title.strip("-#_")]
    is_block = len(texts) > 1 and size_of_board(texts, (len(texts), len(texts[0])))
    for number, title in titles:
        if is_block or is_never_a_title(title, reading.size):
            raise reading.error(number, f"{quote(title)} could be a board, but is above a header or JSON; remove it")
    if titles:
        warn(f"{reading.name}, line {titles[0][0]}: left out the title {quote(titles[0][1])}")
