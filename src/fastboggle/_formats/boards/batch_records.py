"""Batch files whose boards are in JSON: a record on each line, or a document that spans lines."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fastboggle._arguments import Size
from fastboggle._core.driver.native import Deadline
from fastboggle._errors import InputError, located, option, quote
from fastboggle._formats.boards.batch_guesses import holds_boards
from fastboggle._formats.boards.batch_tables import BonusField, Column, Table
from fastboggle._formats.boards.one_board import BadBoard, board_with_bonus, check_rows, key_of_board
from fastboggle._formats.native import Chunk
from fastboggle._formats.text.literals import json_fault

_BETWEEN_VALUES = re.compile(r"\s*")
_BETWEEN_ITEMS = re.compile(r"[\s,]*")


@dataclass(slots=True)
class Number:
    """A fraction as it was written, since a float would lose digits."""

    text: str


class RecordReader:
    """With `keeps_fields`, each board goes with the rest of its record. `table` describes the first record."""

    def __init__(self, column: Column, keeps_fields: bool, bonus_field: BonusField) -> None:
        self.column, self.keeps_fields, self.bonus_field = column, keeps_fields, bonus_field
        self.table: Table | None = None
        exact = json.JSONDecoder(parse_float=Number, parse_constant=Number)
        self._decoder = exact if keeps_fields else json.JSONDecoder(parse_int=float)  # which takes any number of digits

    def add_line(self, chunk: Chunk, line: int, text: str) -> None:
        if not text.startswith("{"):
            message = f"{quote(text)} is neither a JSON object nor a header with {option('column', self.column)}"
            return chunk.add(BadBoard(text, message), line)
        try:
            record, end = self._decoder.raw_decode(text)  # twice as fast as `decode`, which skips spaces
            if end < len(text):
                raise json.JSONDecodeError("Extra data", text, len(text) - len(text[end:].lstrip()))
        except (ValueError, RecursionError) as error:
            return chunk.add(BadBoard(text, str(json_fault(error))), line)
        self._add(chunk, line, text, record)

    def _add(self, chunk: Chunk, line: int, text: str, record: dict[str, Any]) -> None:
        try:
            key = key_of_board(record, self.column or "board")
            self.table = self.table or Table(list(record), list(record).index(key))
            has_bonus = self.bonus_field.column is not None
            bonus = [*record.values()][self.bonus_field.index_in([*record])] if has_bonus else None
            board = record.pop(key)
            if not isinstance(board, str):
                check_rows(board)
            if has_bonus:
                board = board_with_bonus(board, self.bonus_field.size, bonus)
            elif self.bonus_field.records_to_check:
                self.bonus_field.check(line, record)
        except (InputError, TypeError) as error:
            board = BadBoard(text, str(error))
        chunk.add(board, line, record if self.keeps_fields else None)

    def add_document(
        self, chunk: Chunk, name: str, line: int, text: str, size: Size | None, deadline: Deadline
    ) -> None:
        """`text` starts on `line`. An item that is not an object is a board by itself."""

        def in_time(record: object) -> object:
            deadline.check()
            return record

        if deadline.at:  # a large array is decoded in one call
            self._decoder = json.JSONDecoder(parse_int=float, object_hook=in_time)
        first_line, counted = line, 0
        try:
            for start, value, end in self._values(text, size):
                deadline.check()
                line, counted = line + text.count("\n", counted, start), start
                record = value if isinstance(value, dict) else {"board": value}
                self._add(chunk, line, re.sub(r"\n\s*", " ", text[start:end]), record)
        except (ValueError, RecursionError) as error:
            raise located(json_fault(error), name, first_line) from None

    def _values(self, text: str, size: Size | None) -> Iterator[tuple[int, object, int]]:
        """Each value, between its start and its end, or each item if those are boards. jq writes several values."""
        end = 0
        while (start := _after(_BETWEEN_VALUES, text, end)) < len(text):
            value, end = self._decoder.raw_decode(text, start)
            if not isinstance(value, list) or not holds_boards(value, size):
                yield start, value, end
                continue
            item_end = start + 1
            for item in value:  # decoded again only to find its place
                start = _after(_BETWEEN_ITEMS, text, item_end)
                item_end = self._decoder.raw_decode(text, start)[1]
                yield start, item, item_end


def _after(spacing: re.Pattern[str], text: str, start: int) -> int:
    return spacing.match(text, start).end()  # type: ignore[union-attr]
