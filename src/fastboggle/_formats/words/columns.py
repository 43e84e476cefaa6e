"""Word lists with columns: find the delimiter, the header, and the column that holds the words."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, dropwhile, islice, pairwise, product

from fastboggle._errors import quote
from fastboggle._formats.text.letters import is_word
from fastboggle._formats.text.tables import DELIMITERS, MISSING, NO_DELIMITER, Row, Table, table_headed, top_rows
from fastboggle._formats.words.collector import WordCollector, column_option
from fastboggle._formats.words.entries import Blocks, ask_for_format, is_comment, is_phrase, is_title, unquote

_DELIMITERS = f"{DELIMITERS}: "
_FIRST_DELIMITER = re.compile(r' *(?:"[^"]*"|[^\s,;|:]*) *([\t,;|:] ?| )[ \t,;|:]*[^\s,;|:#]')
_DEFINING_WORDS = {"a", "an", "the", "of", "to", "or"}
_UNKNOWN = -1  # in place of the column's index
_MOST_COLUMNS, _ROWS_JUDGED = 16, 1000  # to find the words' column, unless a heading or an option names it
_is_number = re.compile(r"(?i)[-+(]?[-\d.,' ]*\d[\d.,]*(e[-+]?\d+)?[%).:]?").fullmatch
_WORD_HEADINGS = {"word", "words", "term", "lemma", "headword", "entry", "token", "spelling", "form"}
_WORD_HEADINGS |= {"mot", "ortho", "wort", "palabra", "parola", "woord", "ord", "słowo", "слово", "kelime"}
HEADINGS = _WORD_HEADINGS | {"count", "freq", "frequency", "rank", "id", "index", "score", "points", "length", "name"}
HEADINGS |= {"definition", "meaning", "category", "class", "tag", "note", "notes", "clue", "part", "source", "pos"}
HEADINGS |= {"translation", "description", "example", "level", "difficulty", "language", "gender", "value", "type"}


def word_heading(names: Row) -> int | None:
    """The place of the name that best stands for words."""
    known = [(name[:4] != "word", at) for at, name in enumerate(map(str.lower, names)) if name in _WORD_HEADINGS]
    return min(known)[1] if known else None


def _is_definition(word: str, rest: Row) -> bool:
    return not _DEFINING_WORDS.isdisjoint(map(str.lower, rest)) or (word.isupper() and "".join(rest).islower())


def _split_of(line: str) -> tuple[str, list[bool]]:
    """The first delimiter. One with a space could be in a title, so then also where numbers and prose are."""
    delimiter = found[1] if (found := _FIRST_DELIMITER.match(re.sub("  +", " ", line))) else ""
    word, *rest = line.split() if " " in delimiter else [""]
    numbers = [field in MISSING or bool(_is_number(field)) for field in (word, *rest[:1], *rest[-1:])]
    is_text = delimiter == " " and not any(numbers)
    is_definition = is_text and _is_definition(word, rest)
    return delimiter, [*numbers, is_definition, is_text and not is_definition and bool(is_phrase(line))]


def _signs_of_a_header(row: Row, below: Row, delimiter: str) -> int:
    """Two make it one, and with one it could be an entry too."""
    names = [name for name in row if name]
    unknown = [name for name in names if re.split(r"[^\w\t,;|]|_", name.lower())[0] not in HEADINGS]
    has_value = any(_is_number(name) or name in (*MISSING, "-", "?") or name.count(" ") > 1 for name in unknown)
    is_line_of_words = not below and 2 * len(unknown) > len(names) and row[0].lower() != "word"
    is_prose = len(row) != len(below or row) or not all(map(is_word, row)) or _is_definition(row[0], row[1:])
    is_caption = (row[0][:1].istitle() and names[-1].lower() == "words") or re.search("[\t,;|]", "".join(below[:1]))
    is_sentence = delimiter == " " and (is_caption or (unknown and is_prose))
    if not any(row[1:]) or has_value or is_line_of_words or is_sentence:
        return 0
    is_index = not row[0] and below[:1] in (["0"], ["1"])  # as pandas and R write
    is_over_number = any(map(_is_number, below[: len(row)]))
    is_capitalised = all(name[0].istitle() for name in names) and "".join(below).islower()
    are_labels = set(names).isdisjoint(below) and all(" " not in name or name[0].istitle() for name in names)
    is_word_list = are_labels and "word" in map(str.lower, names)
    return len(names) - len(unknown) + is_index + is_over_number + is_capitalised + is_word_list


def table_with_header(lines: list[str], first: int, column: str | int | None, collector: WordCollector) -> Table | None:
    """`lines` are the file's first, from the line `first`."""
    frame = re.match(r'(?: |(?=".*" "))([^\d\n,;]+)\n((?:\d+  |"1" ).*)', "".join(lines))
    if frame and len(frame[1].split()) + 1 == len(frame[2].split()):
        raise collector.error(first, "these look like the headings of a printed data frame; remove them, or save CSV")
    is_named = isinstance(column, str)
    named = [table_headed(lines, str(column), _DELIMITERS + NO_DELIMITER, first)] if is_named else []
    for table in filter(None, named or _tables_by_signs(lines, first)):
        at, is_sure = table.first_line - first, is_named or HEADINGS.issuperset(map(str.lower, table.names))
        above = [line for line in lines[:at] if line.strip(" \t\n,;") and not (is_sure and is_title(line))]
        splits = [_split_of(line)[0] for line in lines[at:] if line.strip()][:2]
        is_below_entries = len([line for line in above if re.match(r"[a-z\d]", line)]) > 1
        is_spaced_out = table.delimiter == " " or (f"{table.delimiter} " in lines[at] and splits[0] != splits[-1])
        if is_below_entries or any(_split_of(line)[0] in splits for line in above):
            if is_named or (is_sure and column is None):
                advice = f"remove the lines above it if it is a header, or give {column_option(1)}"
                raise collector.error(table.first_line, f"this line is below other entries; {advice}")
        elif len(table.names) == 1:  # then a copy of the heading is a word like any other
            return table._replace(first_line=table.first_line + 1, has_header=False)
        elif is_sure or not (is_title(lines[at]) and is_spaced_out):
            return table
    return None


def _tables_by_signs(lines: list[str], first: int) -> Iterator[Table]:
    for delimiter in _DELIMITERS:
        for (line, row), (_, below) in pairwise([*top_rows(lines, delimiter, first).items(), (0, [])]):
            if _signs_of_a_header(row, below, delimiter) > 1:
                yield Table(row, _UNKNOWN if (index := word_heading(row)) is None else index, delimiter, line)


def table_with_no_header(lines: list[str], first: int, collector: WordCollector, is_asked: bool) -> Table | None:
    """The delimiter is what follows the first field on most of the lines. With `is_asked`, some must."""
    splits = [_split_of(line) for line in lines if line.strip(" \t\n,;")]
    votes = Counter(delimiter[:1] for delimiter, _ in splits if delimiter or not is_asked)
    delimiter = max(["", *_DELIMITERS], key=votes.__getitem__)
    rows = list(top_rows(lines, delimiter, first).items()) if delimiter else []
    if not rows or (delimiter == " " and not is_asked and any(len(row) < 2 or not row[1] for _, row in rows[1:])):
        return None
    usual = max(reversed(splits), key=splits.count)
    rows = list(dropwhile(lambda pair: _is_title_of_rows(lines[pair[0] - first :], usual), rows)) or rows
    line, row = rows[0]
    if not is_asked and len(rows) > 1 and _signs_of_a_header(row, rows[1][1], delimiter):
        advice = f"give {column_option(row[0] or row[1])} if it is a header, or {column_option(1)} if it is not"
        raise collector.error(line, f"{quote(delimiter.join(row))} could be a header or an entry; {advice}")
    return Table(max((row for _, row in rows), key=len), _UNKNOWN, delimiter, line, has_header=False)


def _is_title_of_rows(lines: list[str], usual: tuple[str, list[bool]]) -> bool:
    """Whether the first is a phrase that is split unlike them, or is set apart by a colon or a blank line."""
    words = re.match(r"(\w+).*\n\s*\n(\w+).*\n *\S", "".join(lines))
    is_apart = bool(words and words[1].istitle() and not words[2].istitle()) or lines[0].rstrip().endswith(":")
    return is_title(lines[0]) and (_split_of(lines[0]) != usual or is_apart)


def read_columns(blocks: Blocks, table: Table, collector: WordCollector, is_asked: bool) -> None:
    sample = list(islice(filter(any, chain.from_iterable(_rows(blocks, table, collector))), _ROWS_JUDGED))
    widths = {len(row) if row[0].isdigit() and row[-1] else 0 for row in sample}
    if table.has_header and table.delimiter != " " and widths == {len(table.names) + 1}:
        raise collector.error(table.first_line, "the header lacks a field, as in R's tables; head every column")
    index = _word_column(sample, table, collector, is_asked) if table.column == _UNKNOWN else table.column
    # Where most rows have no letters beside the word, as with counts or bullets, "ice cream" is a phrase.
    beside = [at for at in (index - 1, index + 1) if at >= 0 and table.delimiter == " " and _is_bare(sample, at)]
    collector.add_entries([""] * (table.first_line - 1))  # so that an entry's number is its line's
    for rows in _rows(blocks, table._replace(column=index), collector):
        for at, row in product(beside, rows):
            if at < len(row) and row[at].isalpha() and row[at] not in MISSING and index < len(row):
                row[index] = " ".join(row)
        # A row that is too short gets an entry that is no word, so that it is counted as skipped.
        entries = [row[index] if index < len(row) else f"{' '.join(row)} ..." if any(row) else "" for row in rows]
        collector.add_entries(entries if "".join(entries).isalpha() else map(unquote, entries))


def _is_bare(rows: list[Row], at: int) -> bool:
    return 2 * sum(any(map(str.isalpha, row[at])) for row in rows if at < len(row)) < len(rows)


def _rows(blocks: Blocks, table: Table, collector: WordCollector) -> Iterator[list[Row]]:
    width = len(table.names) if table.has_header and table.column > 0 else 0  # a row so wide is no comment
    has_comments = any(b"#" in block or (b"/" in block and b"//" in block) for _, block in blocks)  # a byte is faster
    for _, rows in table.rows(blocks, collector.name, is_word):
        if has_comments:
            rows = [[] if row and is_comment(row[0]) and len(row) != width else row for row in rows]
        yield rows


def _rest_of_row(row: Row, start: int, is_asked: bool) -> str:
    """All that follows the field `start`. It is run together, and so counts as a word, unless it is a definition."""
    rest = list(filter(None, row[start + 1 :])) or ["-"]
    return " ".join(rest) if is_asked or _is_definition("".join(row[: start + 1]), rest) else "".join(rest)


def _holds_words(field: str) -> bool:
    """One, or a list of them, perhaps numbered."""
    return is_word(field) or is_word(re.sub(r"\s*(?<!\d)\d+[.):]\s*|, *", "", field[:999]))


def _word_column(rows: list[Row], table: Table, collector: WordCollector, is_asked: bool) -> int:
    """The one in which most entries are words. Between spaces, all that follows the first word is one column."""
    start, end = 0, min(len(table.names), _MOST_COLUMNS)
    if table.delimiter == " ":
        start = next((at for at, field in enumerate(table.names) if any(map(str.isalpha, field))), 0)
        rows, end = [[*row[: start + 1], _rest_of_row(row, start, is_asked)] for row in rows], start + 2
    columns = {at: [unquote(row[at]) for row in rows if at < len(row)] for at in range(start, end)}
    filled = {at: [entry for entry in entries if entry not in MISSING] for at, entries in columns.items()}
    index, *rivals = [at for at, some in filled.items() if 2 * sum(map(_holds_words, some)) > len(some)] or [start]
    if rivals:
        advice = ask_for_format(table.names[index] if table.has_header else index + 1)
        raise collector.error(table.first_line, f"columns {index + 1} and {rivals[0] + 1} both hold words; {advice}")
    return index
