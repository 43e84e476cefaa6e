"""Word lists in JSON: an array of words or of records, or the keys of an object, perhaps inside other objects."""

import re
from collections.abc import Iterator
from typing import Any

from fastboggle._errors import InputError, quote
from fastboggle._formats.text.letters import is_word
from fastboggle._formats.text.literals import load_json
from fastboggle._formats.text.tables import index_of
from fastboggle._formats.words.collector import WordCollector, column_option
from fastboggle._formats.words.columns import HEADINGS, word_heading

_FIELDS = HEADINGS | {"title", "version", "author", "date", "license", "lang", "size", "total", "comment", "url"}


def read_json(text: str, collector: WordCollector, column: str | int | None) -> None:
    if re.match(r"\s*\{[^\n]*\} *\n\s*\{", text):  # JSON Lines
        text = "[" + re.sub(r"\}(?= *\n\s*\{)", "},", text) + "]"
    value = load_json(text, collector.name)
    while isinstance(value, dict):
        chosen = None if column is None else _pick(value, column)
        value, column = (_look_inside(value, column, collector.name), column) if chosen is None else (chosen, None)
    if not isinstance(value, list):
        raise InputError(f'{collector.name}: found {quote(value)}; give an array of words, such as ["oath", "pea"]')
    collector.unit, collector.must_be_mostly_words = "entry", False
    collector.add_entries(_words_of(value, column, collector))


def _pick(table: dict[str, Any], column: str | int) -> object:
    """The part of an object that `column` chooses, or None if it must mean something further in.

    A number counts the parts of an object of arrays or objects. In any other, the keys are column 1 and the values 2.
    """
    keys, values = list(table), list(table.values())
    parts = sum(isinstance(item, (list, dict)) for item in values)
    if isinstance(column, int):
        if parts and (str(column) in table or "".join(keys).isdigit()):  # a key overrides a position
            return table.get(str(column))
        if parts:
            return values[column - 1] if parts == len(values) >= max(2, column) else None
        return {1: keys, 2: values}.get(column)
    if (at := index_of(keys, column)) is not None and (parts or column.lower() not in ("keys", "values")):
        return values[at] if isinstance(values[at], (list, dict)) else [values[at]]
    if column.lower() == "values":
        return [word for item in values for word in (item if isinstance(item, list) else [item])]
    return keys if column.lower() == "keys" else None


def _look_inside(table: dict[str, Any], column: str | int | None, name: str) -> object:
    keys, values = list(table), [item for item in table.values() if item not in (None, {})]
    named = "" if (at := word_heading(keys)) is None else keys[at]
    parts = [key for key, item in table.items() if isinstance(item, (list, dict)) and item != {}]
    texts = [item for item in values if isinstance(item, str)]
    fields = [field for item in values if isinstance(item, dict) for field in item]
    are_records = len(parts) == len(values) and len(set(fields)) < len(fields) and not "".join(fields).isdigit()
    may_be_words = {key for key in keys if is_word(key) and key.lower() not in _FIELDS}
    if not any(map(is_word, keys)) and (texts or fields):
        return list(table.values())  # the keys only number the entries, as pandas does
    if named in parts and (not may_be_words or sum(type(item) is type(table[named]) for item in values) == 1):
        return table[named]
    if len(parts) == 1 and (column is not None or (isinstance(table[parts[0]], list) and may_be_words <= {*parts})):
        return table[parts[0]]
    if column is not None and (are_records or not parts):
        return list(table.values())
    if isinstance(table.get(named), str) and not may_be_words:
        return [table]  # one record
    are_phrases = len(texts) == len(values) > 2 * sum(map(is_word, texts)) and not is_word(str(table.get(named, "")))
    if not (parts or texts) or (may_be_words and (are_phrases or (are_records and "words" not in fields))):
        return keys
    part = parts[0] if parts and not all(isinstance(item, list) for item in values) else "values"
    likely = named or ("data" if "data" in parts else part)  # pandas has its rows in "data"
    raise InputError(
        f"{name}: the words could be the JSON object's keys, or be among its values; "
        f"give {column_option('keys')}, or say where they are, as in {column_option(likely)}"
    )


def _words_of(items: list[object], column: str | int | None, collector: WordCollector) -> Iterator[object]:
    """With no `column`, a record's word is under a known heading, and a row's is its only text."""
    for place, item in enumerate(items, 1):
        fields = list(item.values()) if isinstance(item, dict) else item if isinstance(item, list) else [item]
        if isinstance(item, dict):
            at = word_heading(list(item)) if column is None else index_of(list(item), column)
        elif column is None:
            texts = [at for at, field in enumerate(fields) if isinstance(field, str)]
            at = texts[0] if len(texts) == 1 else None
        else:
            at = index_of([""] * len(fields), column)
        if at is None or not isinstance(fields[at], str):
            advice = f'give an array of words, such as ["oath", "pea"], or choose a field with {column_option()}'
            raise collector.error(place, f"found no word in {quote(item)}; {advice}")
        yield fields[at]
