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
_DEFINING_WORDS = {"a", "an", "the", "of", "to", "or"}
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
    if names and not has_value and not row[0] and below and below[0].isdigit():  # an index, as pandas and R write
        return 1 + (below[0] in ("0", "1") or len(unknown) < len(names))
    is_line_of_words = not below and len(names) > 2 and 2 * len(unknown) > len(names) and row[0].lower() != "word"
    if len(names) < 2 or has_value or is_line_of_words:
        return 0
    is_over_number = any(name[:1].isalpha() and _is_number(field) for name, field in zip(row, below, strict=False))
    is_capitalised = all(name[0].istitle() for name in names) and "".join(below).islower()
    is_word_list = "word" in map(str.lower, names) and set(names).isdisjoint(below) and " " not in "".join(names)
    return len(names) - len(unknown) + is_over_number + is_capitalised + is_word_list


def table_with_header(lines: list[str], first: int, column: str | int | None, collector: WordCollector) -> Table | None:
    """`lines` are the file's first, from the line `first`."""
    frame = re.match(r" +([^\d\n,;]+)\n(\d+  .*)", "".join(lines))
    if frame and len(frame[1].split()) + 1 == len(frame[2].split()):
        raise collector.error(first, "these look like the headings of a printed data frame; remove them, or save CSV")
    if isinstance(column, str):
        table = table_headed(lines, column, _DELIMITERS + NO_DELIMITER, first)
        if table and _has_entry_above(lines, first, table):
            advice = "remove the lines above it if it is a header, or give the column's number"
            raise collector.error(table.first_line, f"{quote(column)} is below other entries; {advice}")
        is_alone = table and len(table.names) == 1  # then a copy of the heading is a word like any other
        return table._replace(first_line=table.first_line + 1, has_header=False) if table and is_alone else table
    for delimiter in _DELIMITERS:
        for (line, row), (_, below) in pairwise([*top_rows(lines, delimiter, first).items(), (0, [])]):
            is_prose = delimiter == " " and (len(row) != len(below or row) or not all(map(is_word, row)))
            if _signs_of_a_header(row, below) > 1 and not is_prose:
                table = Table(row, _UNKNOWN if (index := word_heading(row)) is None else index, delimiter, line)
                if not _has_entry_above(lines, first, table):
                    return table
                if column is None and HEADINGS.issuperset(map(str.lower, row)):
                    advice = f"remove the lines above it if it is a header, or give {column_option(1)}"
                    raise collector.error(line, f"{quote(delimiter.join(row))} is below other entries; {advice}")
            if not row[0][:1].istitle() and any(row[1:]):  # an entry, so no header follows
                break
    return None


def _has_entry_above(lines: list[str], first: int, table: Table) -> bool:
    """Whether a line above the header has a word and is split as the header is, or two are not capitalised."""
    spaced, header = f"{table.delimiter} ", lines[table.first_line - first]
    above = top_rows(lines[: table.first_line - first], table.delimiter)
    if table.delimiter == " " and len(above) == 1 and is_title(lines[0]) and not re.search(r"\d", lines[0]):
        return False
    if sum(row[0][:1].islower() or row[0][:1].isdigit() for row in above.values()) > 1:
        return True
    rows = [row for at, row in above.items() if (spaced in lines[at - 1]) <= (spaced in header)]
    return any(len(row) == len(table.names) and all(row[:2]) and any(map(is_word, row)) for row in rows)


def table_with_no_header(lines: list[str], first: int, collector: WordCollector, is_asked: bool) -> Table | None:
    """The delimiter is what follows the first field on most of the lines. With `is_asked`, some must."""
    found = [re.match(_FIRST_DELIMITER, line) for line in lines if line.strip(" \t\n,;")][:8]
    votes = Counter(match[1] if match else "" for match in found if match or not is_asked)
    delimiter = max(["", *_DELIMITERS], key=votes.__getitem__)
    rows = list(top_rows(lines, delimiter, first).items()) if delimiter else []
    if not rows or (delimiter == " " and not is_asked and any(len(row) < 2 or not row[1] for _, row in rows[1:])):
        return None
    while len(rows) > 2 and _starts_with_title(rows, delimiter, [lines[line - first] for line, _ in rows[:2]]):
        del rows[0]
    line, row = rows[0]
    if not is_asked and delimiter != " " and len(rows) > 1 and _signs_of_a_header(row, rows[1][1]):
        advice = f"give {column_option(row[0])} if it is a header, or {column_option(1)} if it is not"
        raise collector.error(line, f"{quote(delimiter.join(row))} could be a header or an entry; {advice}")
    return Table(max((row for _, row in rows), key=len), _UNKNOWN, delimiter, line, has_header=False)


def _starts_with_title(rows: list[tuple[int, Row]], delimiter: str, texts: list[str]) -> bool:
    """A blank line follows a title alone, or it lacks the number that the last row has. `texts` are the top two."""
    first, last = ([bool(_is_number(one)) or one in MISSING for one in row[:2]] for _, row in (rows[0], rows[-1]))
    is_split_alike = delimiter != " " and (f"{delimiter} " in texts[0]) == (f"{delimiter} " in texts[1])
    are_defined = all(len(row) > 1 and (row[0].isupper() or row[1] in _DEFINING_WORDS) for _, row in rows[:2])
    likeness = any(first) + rows[1][1][0][:1].istitle() + (is_split_alike or (are_defined and not texts[0].isupper()))
    if not is_title(texts[0]) or (first == last and likeness > 1):
        return False
    return rows[0][0] + 2 < rows[1][0] + 1 == rows[2][0] or (delimiter == " " and any(last) and first != last)


def read_columns(blocks: Blocks, table: Table, collector: WordCollector, is_asked: bool) -> None:
    sample = list(islice(filter(any, chain.from_iterable(_rows(blocks, table, collector))), _ROWS_JUDGED))
    index = _word_column(sample, table, collector, is_asked) if table.column == _UNKNOWN else table.column
    counted = [row for row in sample if any(map(_is_number, row)) and not "".join(row[index + 1 : index + 2]).isalpha()]
    width = min(map(len, counted)) if table.delimiter == " " and 2 * len(counted) >= len(sample) > 0 else 0
    collector.add_entries([""] * (table.first_line - 1))  # so that an entry's number is its line's
    for rows in _rows(blocks, table._replace(column=index), collector):
        if width and max(map(len, rows), default=0) > width:  # among counts, "ice cream 4" is a phrase
            for row in rows:
                if len(row) > max(width, index + 1) and row[index + 1].isalpha():
                    row[index] += f" {row[index + 1]}"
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


def _rest_of_row(row: Row, start: int, is_asked: bool) -> str:
    """All that follows the field `start`. It is run together, and so counts as a word, unless it is a definition."""
    rest = list(filter(None, row[start + 1 :])) or ["-"]
    is_definition = is_asked or not _DEFINING_WORDS.isdisjoint(map(str.lower, rest))
    is_in_capitals = "".join(row[: start + 1]).isupper() and "".join(rest).islower()
    return " ".join(rest) if is_definition or is_in_capitals else "".join(rest)


def _word_column(rows: list[Row], table: Table, collector: WordCollector, is_asked: bool) -> int:
    """The one in which most entries are words. Between spaces, all that follows the first word is one column."""
    start, end = 0, min(len(table.names), _MOST_COLUMNS)
    if table.delimiter == " ":
        start = next((at for at, field in enumerate(table.names) if any(map(str.isalpha, field))), 0)
        rows, end = [[*row[: start + 1], _rest_of_row(row, start, is_asked)] for row in rows], start + 2
    columns = {at: [unquote(row[at]) for row in rows if at < len(row)] for at in range(start, end)}
    filled = {at: [entry for entry in entries if entry not in MISSING] for at, entries in columns.items()}
    index, *rivals = [at for at, entries in filled.items() if 2 * sum(map(is_word, entries)) > len(entries)] or [start]
    if rivals:
        advice = ask_for_format(table.names[index] if table.has_header else index + 1)
        raise collector.error(table.first_line, f"columns {index + 1} and {rivals[0] + 1} both hold words; {advice}")
    return index
