"""Batch files whose boards are in JSON: a record on each line, or a document that spans lines."""

import json
import re
from collections import UserString
from collections.abc import Iterator
from typing import Any

from fastboggle._errors import InputError, located, quote
from fastboggle._formats.boards.batch_reading import Reading
from fastboggle._formats.boards.one_board import BadBoard, holds_boards, key_of_board
from fastboggle._formats.text.decoding import Blocks
from fastboggle._formats.text.letters import as_text
from fastboggle._formats.text.literals import json_fault
from fastboggle._formats.text.tables import MISSING, Table

_NEXT_VALUE, _NEXT_ITEM = re.compile(r"\S").search, re.compile(r"[^\s,]").search


class Number(UserString):
    """A fraction as it was written, since a float would lose digits."""


class RecordReader:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.column, self.needs_other_fields = reading, reading.column, reading.needs_other_fields
        exact = json.JSONDecoder(parse_float=Number, parse_constant=Number)
        self._decoder = exact if reading.keep_columns else json.JSONDecoder(parse_int=float)  # int() is quadratic

    def read_lines(self, blocks: Blocks) -> Iterator[None]:
        for first, block in blocks:
            for line, text in enumerate(map(str.strip, map(as_text, block.splitlines())), first):
                if text.startswith("{"):
                    self._add_line(line, text)
                elif text:
                    self.reading.chunk.add(BadBoard(text, f"{quote(text)} is not a JSON object, as others are"), line)
            yield

    def _add_line(self, line: int, text: str) -> None:
        try:
            record, end = self._decoder.raw_decode(text)  # twice as fast as `decode`, which skips spaces
            record = record if end == len(text) else self._decoder.decode(text)  # which names the fault
        except (ValueError, RecursionError) as error:
            return self.reading.chunk.add(BadBoard(text, str(json_fault(error))), line)
        self._add(line, text, record)

    def _add(self, line: int, text: str, record: dict[str, Any]) -> None:
        reading = self.reading
        try:
            key = key_of_board(record, self.column or "board")
            reading.table = reading.table or Table(list(record), list(record).index(key))
            board = record[key]
            board = "" if board is None or (isinstance(board, str) and board in MISSING) else board
            if self.needs_other_fields:
                board = reading.with_multipliers(board, list(record), list(record.values()))
            del record[key]
        except InputError as error:
            board = BadBoard(text, str(error))
        reading.chunk.add(board, line, record if reading.keep_columns else None)

    def read_document(self, blocks: Blocks) -> Iterator[None]:
        """An item that is not an object is a board by itself."""
        (first, start), deadline = next(blocks), self.reading.deadline
        text = re.sub(r"\r\n?", "\n", as_text(b"".join([start, *(block for _, block in blocks)])))
        if deadline.at:  # a large array is decoded in one call
            self._decoder = json.JSONDecoder(parse_int=float, object_hook=self._in_time)
        line, counted = first, 0
        try:
            for at, value, end in self._values(text):
                deadline.check()
                line, counted = line + text.count("\n", counted, at), at
                record = value if isinstance(value, dict) else {"board": value}
                self._add(line, re.sub(r"\n\s*", " ", text[at:end]), record)
        except (ValueError, RecursionError) as error:
            raise located(json_fault(error), self.reading.name, first) from None
        yield

    def _in_time(self, record: object) -> object:
        self.reading.deadline.check()
        return record

    def _values(self, text: str) -> Iterator[tuple[int, object, int]]:
        """Each value, between its start and its end, or each item if those are boards. jq writes several values."""
        end = 0
        while start := _NEXT_VALUE(text, end):
            value, end = self._decoder.raw_decode(text, start.start())
            if not holds_boards(value, self.reading.size):
                yield start.start(), value, end
                continue
            item_end = start.end()
            while (start := _NEXT_ITEM(text, item_end)) and start.end() < end:  # decoded again, to find their places
                item, item_end = self._decoder.raw_decode(text, start.start())
                yield start.start(), item, item_end
