"""Read the words of a JSON word list, once it is known where they are."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from fastboggle import _limits
from fastboggle._errors import InputError, located, quote
from fastboggle._formats.text.literals import load_json
from fastboggle._formats.words.collector import WordCollector, column_option
from fastboggle._formats.words.rows import Blocks, decoded


def load_whole(blocks: Blocks, collector: WordCollector) -> object:
    """JSON Lines come back as one array."""
    data = bytearray()
    for first, block in decoded(blocks, collector):
        data += block
        if len(data) > _limits.LINE_BYTES:
            raise collector.error(
                first, f"passes the limit of {_limits.LINE_BYTES:,} bytes of JSON; list a word a line"
            )
    text = re.sub(r"(?m)^ *(?:#|//).*", "", data.decode())  # no line of JSON can start as a comment does
    if re.match(r"\s*\{[^\n]*\} *\n\s*\{", text):
        text = "[" + re.sub(r"\}(?= *\n\s*\{)", "},", text) + "]"
    try:
        return load_json(text)
    except InputError as error:
        raise located(error, collector.name, 1) from None


def pick(table: dict[str, Any], column: str | int) -> object:
    """The part of an object that `column` chooses, or None if it must mean something further in.

    A number counts the parts of an object of arrays or objects. In any other, the keys are column 1 and the values 2.
    """
    values = list(table.values())
    parts = sum(isinstance(item, (list, dict)) for item in values)
    if isinstance(column, int):
        if parts:
            return values[column - 1] if parts == len(values) >= max(2, column) else None
        return {1: list(table), 2: values}.get(column)
    if (item := _field(table, column)) is not None and (parts or column.lower() not in ("keys", "values")):
        return item if isinstance(item, (list, dict)) else [item]
    if column.lower() == "values":
        return [word for item in values for word in (item if isinstance(item, list) else [item])]
    return list(table) if column.lower() == "keys" else None


def _field(record: dict[str, Any], name: str) -> object:
    return record.get(name) or next((item for key, item in record.items() if key.lower() == name.lower()), None)


def words_of(
    items: object, column: str | int | None, word_heading: Callable[[list[str]], int | None], collector: WordCollector
) -> Iterator[str]:
    """With no `column`, a record's word is under the key that `word_heading` finds, and a row's is its only text."""
    if not isinstance(items, list):
        raise InputError(f'{collector.name}: found {quote(items)}; give an array of words, such as ["oath", "pea"]')
    for place, item in enumerate(items, 1):
        word: object = None
        fields = list(item.values()) if isinstance(item, dict) else item if isinstance(item, list) else [item]
        if isinstance(column, int):
            word = fields[column - 1] if column <= len(fields) else None
        elif isinstance(item, dict):
            if column is not None:
                word = _field(item, column)
            elif (at := word_heading(list(item))) is not None:
                word = fields[at]
        elif column is None and len(texts := [field for field in fields if isinstance(field, str)]) == 1:
            word = texts[0]
        if not isinstance(word, str):
            if column is not None:
                raise collector.error(place, f"found no text for {column_option(column)} in {quote(item)}")
            advice = f'give an array of words, such as ["oath", "pea"], or choose a field with {column_option()}'
            raise collector.error(place, f"found {quote(item)}; {advice}")
        yield word
