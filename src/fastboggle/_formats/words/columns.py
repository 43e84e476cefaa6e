"""Word lists with columns: find the delimiter, the header, and the column that holds the words."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, pairwise

from fastboggle._errors import quote
from fastboggle._formats.text.letters import is_word
from fastboggle._formats.text.tables import DELIMITERS, MISSING, NO_DELIMITER, Row, Table, table_headed, top_rows
from fastboggle._formats.words.collector import WordCollector, column_option
from fastboggle._formats.words.entries import Blocks, ask_for_format, is_comment, is_title, unquote

_DELIMITERS = f"{DELIMITERS}: "
_FIRST_DELIMITER = r' *(?:"[^"]*"|[^\s,;|:]*) *([\t,;|:]| )[ \t,;|:]*[^\s,;|:#]'
_UNKNOWN = -1  # in place of the column's index
_MOST_COLUMNS, _ROWS_JUDGED = 16, 1000  # to find the words' column, unless a heading or an option names it
_is_number = re.compile(r"(?i)[-+(]?[\d.,' ]*\d[\d.,]*(e[-+]?\d+)?[%).:]?").fullmatch
_WORD_HEADINGS = {"word", "words", "term", "lemma", "headword", "entry", "token", "spelling", "form"}
_WORD_HEADINGS |= {"mot", "ortho", "wort", "palabra", "parola", "woord", "ord", "słowo", "слово", "kelime"}
HEADINGS = _WORD_HEADINGS | {"count", "freq", "frequency", "rank", "id", "index", "score", "points", "length", "name"}
HEADINGS |= {"definition", "meaning", "category", "class", "tag", "note", "notes", "clue", "part", "source", "pos"}
HEADINGS |= {"translation", "description", "example", "level", "difficulty", "language", "gender", "value", "type"}


def word_heading(names: Row) -> int | None:
    """The place of the name that best stands for words."""
    known = [(name[:4] != "word", at) for at, name in enumerate(map(str.lower, names)) if name in _WORD_HEADINGS]
    return min(known)[1] if known else None


def _signs_of_a_header(row: Row, below: Row) -> int:
    """Two make it one, and with one it could be an entry too. A number or a definition rules it out."""
    names = [name for name in row if name]
    unknown = [name for name in names if re.split(r"[\W_]", name.lower())[0] not in HEADINGS]
    has_value = any(_is_number(name) or name in MISSING or name.count(" ") > 1 for name in unknown)
    if len(names) < 2 or has_value or (unknown and not below and len(names) > 2):
        return 0
    is_over_number = any(name[:1].isalpha() and _is_number(field) for name, field in zip(row, below, strict=False))
    is_capitalised = all(name[0].istitle() for name in names) and "".join(below).islower()
    is_word_list = "word" in map(str.lower, names) and set(names).isdisjoint(below) and " " not in "".join(names)
    return len(names) - len(unknown) + is_over_number + is_capitalised + is_word_list


def table_with_header(lines: list[str], first: int, column: str | int | None) -> Table | None:
    """`lines` are the file's first, from the line `first`."""
    if isinstance(column, str):
        table = table_headed(lines, column, _DELIMITERS + NO_DELIMITER, first)
        is_alone = table and len(table.names) == 1  # then a copy of the heading is a word like any other
        return table._replace(first_line=table.first_line + 1, has_header=False) if table and is_alone else table
    for delimiter in _DELIMITERS:
        for (line, row), (_, below) in pairwise([*top_rows(lines, delimiter, first).items(), (0, [])]):
            is_prose = delimiter == " " and (len(row) != len(below or row) or not all(map(is_word, row)))
            if _signs_of_a_header(row, below) > 1 and not is_prose:
                return Table(row, _UNKNOWN if (index := word_heading(row)) is None else index, delimiter, line)
            if not row[0][:1].istitle() and any(row[1:]):  # an entry, so no header follows
                break
    return None


def table_with_no_header(lines: list[str], first: int, collector: WordCollector, is_asked: bool) -> Table | None:
    """The delimiter is what follows the first field on most of the lines. With `is_asked`, some must."""
    found = [re.match(_FIRST_DELIMITER, line) for line in lines if line.strip(" \t\n,;")][:8]
    votes = Counter(match[1] if match else "" for match in found if match or not is_asked)
    delimiter = max(["", *_DELIMITERS], key=votes.__getitem__)
    rows = list(top_rows(lines, delimiter, first).items()) if delimiter else []
    if not rows or (delimiter == " " and not is_asked and any(len(row) < 2 or not row[1] for _, row in rows[1:])):
        return None
    while len(rows) > 2 and is_title(lines[rows[0][0] - first]) and _is_unlike_the_rest(rows, delimiter):
        del rows[0]
    line, row = rows[0]
    if not is_asked and delimiter != " " and len(rows) > 1 and _signs_of_a_header(row, rows[1][1]):
        advice = f"give {column_option(row[0])} if it is a header, or {column_option(1)} if it is not"
        raise collector.error(line, f"{quote(delimiter.join(row))} could be a header or an entry; {advice}")
    return Table(max((row for _, row in rows), key=len), _UNKNOWN, delimiter, line, has_header=False)


def _is_unlike_the_rest(rows: list[tuple[int, Row]], delimiter: str) -> bool:
    """Whether the first row alone is followed by a blank line, or has no number where the last has one."""
    first, last = ([bool(_is_number(field)) for field in row[:2]] for _, row in (rows[0], rows[-1]))
    return rows[0][0] + 2 < rows[1][0] + 1 == rows[2][0] or (delimiter == " " and any(last) and first != last)


def read_columns(blocks: Blocks, table: Table, collector: WordCollector) -> None:
    index = _word_column(blocks, table, collector) if table.column == _UNKNOWN else table.column
    collector.add_entries([""] * (table.first_line - 1))  # so that an entry's number is its line's
    for rows in _rows(blocks, table._replace(column=index), collector):
        try:
            entries = [row[index] for row in rows]
        except IndexError:  # a row that is too short gets an entry that is no word, so it is counted as skipped
            entries = [row[index] if index < len(row) else f"{row[0]}," if any(row) else "" for row in rows]
        collector.add_entries(entries if "".join(entries).isalpha() else map(unquote, entries))


def _rows(blocks: Blocks, table: Table, collector: WordCollector) -> Iterator[list[Row]]:
    width = len(table.names) if table.has_header and table.column > 0 else 0  # a row so wide is no comment
    has_comments = any(b"#" in block or b"//" in block for _, block in blocks)
    for _, rows in table.rows(blocks, collector.name, is_word):
        yield (
            [[] if row and is_comment(row[0]) and len(row) != width else row for row in rows] if has_comments else rows
        )


def _word_column(blocks: Blocks, table: Table, collector: WordCollector) -> int:
    """The one in which most entries are words. Between spaces, all that follows the first word is one column."""
    rows = list(islice(filter(any, chain.from_iterable(_rows(blocks, table, collector))), _ROWS_JUDGED))
    start, end = 0, min(len(table.names), _MOST_COLUMNS)
    if table.delimiter == " ":
        start = next((at for at, field in enumerate(table.names) if any(map(str.isalpha, field))), 0)
        rows, end = [[*row[: start + 1], "".join(row[start + 1 :])] for row in rows], start + 2
    columns = {at: [unquote(row[at]) for row in rows if at < len(row)] for at in range(start, end)}
    filled = {at: [entry for entry in entries if entry not in MISSING] for at, entries in columns.items()}
    index, *rivals = [at for at, entries in filled.items() if 2 * sum(map(is_word, entries)) > len(entries)] or [start]
    if rivals:
        advice = ask_for_format(table.names[index] if table.has_header else index + 1)
        raise collector.error(table.first_line, f"columns {index + 1} and {rivals[0] + 1} both hold words; {advice}")
    return index
