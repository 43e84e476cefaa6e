"""Read letter values: pairs such as a:1,b:4, a pair a line, a table with a header, or JSON."""

import csv
import re
from collections.abc import Iterator
from itertools import repeat

from fastboggle._errors import InputError, on_line, quote, warn
from fastboggle._formats.text.literals import load_json

Entry = tuple[int, str, str]  # the line's offset, a tile and its value

_LETTER_COLUMNS = ("letter", "letters", "tile", "tiles", "character", "char")
_VALUE_COLUMNS = ("value", "values", "points", "point", "score", "pts", "puntos", "punkte", "punti", "valeur", "wert")
_COUNT_COLUMN = re.compile(
    r"count|freq|quant|qty|number|amount|distrib|percent|share|weight|prob|copies|occur|total|^(n|num|tiles)$"
)
_FORMS = "write pairs such as a:1,b:4, or head the columns letter and value"
_BLANKS = ("?", "*", "_", "blank")  # tables list these, but a wildcard is always worth 0
_FIELD = re.compile(r"""[^\s,;:=|"'(){}\[\]]+""")
_are_pairs = re.compile(r"([^\w?*]*[^\W\d_]{1,2}[^\w.+-]+[0-9]+\b)*[^\w?*]*").fullmatch
_is_number = re.compile(r"[-+]?[0-9]+(\.[0-9]*)?([eE][-+]?[0-9]+)?").fullmatch


def read_values(text: str) -> dict[str, int]:
    """The tiles are as they were written. Rules checks them, and folds their case."""
    try:
        lines = _lines_of_json(load_json(text))
    except InputError:  # Python's and JavaScript's dictionaries read well enough as pairs
        lines = [line.partition("#")[0].partition("//")[0] for line in text.split("\n")]
        lines = [line if line.strip("-=+:| \t") else "" for line in lines]  # without the rules of a drawn table
    values: dict[str, int] = {}
    for offset, tile, value in _under_header(lines) or _pairs(lines):
        if not (_is_number(value) and float(value).is_integer() and float(value) >= 0):
            fault = f"{quote(tile)} has the value {quote(value)}, which is not a whole number from 0"
            raise on_line(fault if _is_number(value) else f"{fault}; {_FORMS}", offset)
        number = int(float(value))
        if (number or tile.lower() not in _BLANKS) and values.setdefault(tile, number) != number:
            raise on_line(f"{quote(tile)} has two values, {values[tile]} and {number}; {_FORMS}", offset)
    if not values:
        raise InputError("found no letter with a value; write pairs such as a:1,b:4")
    return values


def _lines_of_json(value: object) -> list[str]:
    """The same table as lines of text."""
    while isinstance(value, dict):
        tables = [key for key, item in value.items() if isinstance(item, (dict, list))]
        if "letter_values" not in value and len(tables) != 1:
            return [f"{tile}: {number}" for tile, number in value.items()]
        key = "letter_values" if "letter_values" in value else tables[0]
        if _COUNT_COLUMN.search(key.lower()) and key.lower() not in _LETTER_COLUMNS:
            _doubt_heading(key)
        value = value[key]
    if not isinstance(value, list):
        return [str(value)]
    if value and all(isinstance(record, dict) for record in value):
        return ["\t".join(value[0]), *("\t".join(str(record.get(key)) for key in value[0]) for record in value)]
    return list(map(str, value))


def _cells(line: str, delimiter: str) -> list[str]:
    try:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])]
    except csv.Error:
        return [line]


def _under_header(lines: list[str]) -> list[Entry]:
    """Empty unless one of the first lines names the two columns. Lines above it are a title."""
    for at, line in enumerate(lines[:10]):
        for delimiter in ",;\t| ":
            names = _cells(line.lower(), delimiter)
            tile = [names.index(name) for name in _LETTER_COLUMNS if name in names]
            value = [names.index(name) for name in _VALUE_COLUMNS if name in names]
            below = enumerate(lines[at + 1 :] if tile and value else [], at + 1)
            rows = ((offset, _cells(text, delimiter) + [""] * len(names)) for offset, text in below)
            entries = [(offset, row[tile[0]], row[value[0]]) for offset, row in rows if any(row)]
            if entries and value[0] == tile[0] + 1 and all(map(_are_pairs, lines[at + 1 :])):
                return []  # since a line may have more than one
            others = [name for name in names if tile and name != names[tile[0]] and not _names_values(name)]
            is_count = any(map(_COUNT_COLUMN.search, others))
            numbers = [bool(_is_number(number)) for _, _, number in entries]
            if any(numbers if is_count else numbers[:1]):  # or else it was a title, such as "Letter values"
                return entries
            is_empty = bool(entries) and not any(number for _, _, number in entries)
            if (is_count or is_empty) if delimiter != " " else (is_count and len(names) == 2):
                raise on_line(f"found no values under {quote(line.strip())}; they need the heading value or points", at)
    return []


def _pairs(lines: list[str]) -> Iterator[Entry]:
    rows = [(offset, row) for offset, row in enumerate(map(_FIELD.findall, lines)) if row]
    start = next((at for at, (_, row) in enumerate(rows) if not _is_title(row)), 0)
    headings = re.split("[,;\t|]", lines[rows[start - 1][0]].strip(",;\t| ")) if start else []
    if len(headings) == 2 and not any(map(_names_values, headings)):
        _doubt_heading(headings[not _is_number(rows[start][1][0])].strip(' "'))
    rows = rows[start:]
    if len(rows) == 2 and len(rows[0][1]) == len(rows[1][1]) and all(map(_is_number, rows[1][1])):
        yield from zip(repeat(rows[1][0]), rows[0][1], rows[1][1])  # letters across, with their values below
        return
    for offset, row in rows:
        tiles, values = (row[1::2], row[::2]) if _is_number(row[0]) else (row[::2], row[1::2])
        if len(tiles) != len(values) or any(map(_is_number, tiles)):
            raise on_line(f"{quote(' '.join(row))} is not letters with one value each; {_FORMS}", offset)
        yield from zip(repeat(offset), tiles, values)


def _names_values(heading: str) -> bool:
    return not set(re.findall("[a-z]+", heading.lower())).isdisjoint(_VALUE_COLUMNS)


def _doubt_heading(heading: str) -> None:
    warn(f"took the numbers under {quote(heading)} for the letters' values; if they are, head them value or points")


def _is_title(row: list[str]) -> bool:
    """Whether it starts with neither a letter nor a pair."""
    return not any(len(field) == 1 or _is_number(field) for field in row[:2])
