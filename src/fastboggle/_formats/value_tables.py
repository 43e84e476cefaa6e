"""Read letter values: pairs such as a:1,b:4, a table with a header, or JSON."""

import re
from collections.abc import Iterator
from itertools import repeat, takewhile

from fastboggle._errors import InputError, on_line, quote
from fastboggle._formats.text.letters import as_bytes, with_apostrophes
from fastboggle._formats.text.literals import load_json
from fastboggle._formats.text.tables import DELIMITERS, table_headed

Entry = tuple[int, str, str]  # the line's offset, a tile and its value

_LETTER_COLUMNS = ("letter", "letters", "tile", "tiles", "character", "char")
_VALUE_COLUMNS = ("value", "values", "points", "point", "score", "pts", "puntos", "punkte", "punti", "valeur", "wert")
_HEADER = r'(?i:^\W*(letter|tile)s?\W+\w)|[\t,;|][" ]*\w|^\W*[a-z]+\W*$'  # of one or two names, as opposed to a title
_COUNTS = r"(?i)\b(count|freq|qty|quantit|amount|distribution)"
_FORMS = "write pairs such as a:1,b:4, or head the columns letter and value"
_BLANKS = ("", "?", "*", "_", "blank")  # tables list these, but a wildcard is always worth 0
_FIELD = re.compile(r"""(?![-\u2013] )[^\s,;:=|"'(){}\[\]]+""")
_is_number = re.compile(r"[-+]?[0-9]+(\.[0-9]*)?([eE][-+]?[0-9]+)?").fullmatch


def read_values(text: str) -> dict[str, int]:
    """The tiles are as they were written. Rules checks them, and folds their case."""
    try:
        value = load_json(text)
    except InputError:  # Python's and JavaScript's dictionaries read well enough as pairs
        lines = [line.partition("#")[0].partition("//")[0] for line in text.split("\n")]
        lines = [line if line.strip("-=+:| \t") else "" for line in lines]  # without the rules of a drawn table
    else:
        lines = _lines_of_json(value)
    lines = [f"{line}\n" for line in with_apostrophes("\n".join(lines)).split("\n")]
    values: dict[str, int] = {}
    for offset, tile, value in _under_header(lines) or _pairs(lines):
        if not (_is_number(value) and float(value).is_integer() and float(value) >= 0):
            fault = f"{quote(tile)} has the value {quote(value)}, which is not a whole number from 0"
            raise on_line(fault if _is_number(value) else f"{fault}; {_FORMS}", offset)
        number = int(float(value))
        if (number or tile.lower() not in _BLANKS) and values.setdefault(tile, number) != number:
            raise on_line(f"{quote(tile)} has two values, {values[tile]} and {number}; remove one", offset)
    if not values:
        raise InputError("found no letter with a value; write pairs such as a:1,b:4")
    return values


def _lines_of_json(value: object) -> list[str]:
    """The same table as lines of text."""
    heading: list[str] = []
    while isinstance(value, dict):
        tables = [key for key, item in value.items() if isinstance(item, (dict, list))]
        if not tables or (len(tables) > 1 and "letter_values" not in tables):
            return heading + [f"{tile.strip() or '?'}: {number}" for tile, number in value.items()]
        key = "letter_values" if "letter_values" in tables else tables[0]
        heading = [] if key.lower() in _LETTER_COLUMNS else [f",{key.replace(' ', '_')}"]  # as pandas heads a column
        value = value[key]
    if not isinstance(value, list):
        return [str(value)]
    if value and all(isinstance(record, dict) for record in value):
        return ["\t".join(value[0]), *("\t".join(str(record.get(key)) for key in value[0]) for record in value)]
    return heading + list(map(str, value))


def _under_header(lines: list[str]) -> list[Entry]:
    """Empty unless a header names the letters once, the values, and other columns. Two columns read as pairs."""
    for table in filter(None, (table_headed(lines, name, f"{DELIMITERS} ") for name in _LETTER_COLUMNS)):
        names = [name.lower() for name in table.names]
        columns = [names.index(name) for name in _VALUE_COLUMNS if name in names]
        if columns and len(names) > 2 and names.count(names[table.column]) == 1:
            blocks = table.rows([(1, as_bytes("".join(lines)))], "the table", bool)
            rows = [(at - 1, row + [""] * len(names)) for first, some in blocks for at, row in enumerate(some, first)]
            entries = [(at, row[table.column].strip(), row[columns[0]].strip()) for at, row in rows if any(row)]
            if table.delimiter != " " or all(entry[1].isalnum() and entry[2] for entry in entries):  # or it is a title
                return entries
    return []


def _pairs(lines: list[str]) -> Iterator[Entry]:
    rows = [(offset, row) for offset, row in enumerate(map(_FIELD.findall, lines)) if row]
    titles = list(takewhile(lambda pair: not any(len(field) == 1 or _is_number(field) for field in pair[1][:2]), rows))
    rows = rows[len(titles) :]
    for offset, title in reversed(titles) if rows else ():
        if (len(title) < 3 and re.search(_HEADER, lines[offset])) or re.search(_COUNTS, lines[offset]):
            if set(re.findall("[a-z]+", (text := " ".join(title)).lower())).isdisjoint(_VALUE_COLUMNS):  # may be counts
                raise on_line(f"found no values under {quote(text)}; they need the heading value or points", offset)
            break
    if len(rows) == 2 and len(rows[0][1]) == len(rows[1][1]) and all(map(_is_number, rows[1][1])):
        yield from zip(repeat(rows[1][0]), rows[0][1], rows[1][1])  # letters across, with their values below
        return
    for offset, row in rows:
        tiles, values = (row[1::2], row[::2]) if _is_number(row[0]) else (row[::2], row[1::2])
        if len(tiles) != len(values) or any(map(_is_number, tiles)):
            raise on_line(f"{quote(' '.join(row))} is not letters with one value each; {_FORMS}", offset)
        yield from zip(repeat(offset), tiles, values)
