"""Word lists with more on a line than a word: quotes, comments, counts, definitions, titles and headers."""

import csv
import re
from collections import Counter

from fastboggle._formats.letters import is_word

_DELIMITERS = "\t,;|:"
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’", "«": "»"}
_NUMBER = re.compile(r"[-+(]?[\d.,' ]*\d[\d.,]*(e[-+]?\d+)?[%).:]?", re.IGNORECASE)
_ANNOTATED = re.compile(r"[^\s,;|]+(?= *[\t,;|]| +(?:#|//|\[|\(|\d+$)| .*\]$)")
_WORD_HEADINGS = {"word", "words", "term", "lemma", "headword", "entry", "token", "spelling", "form"}
_WORD_HEADINGS |= {"mot", "ortho", "wort", "palabra", "parola", "woord", "ord", "słowo", "слово", "kelime"}
_OTHER_HEADINGS = {"count", "freq", "frequency", "rank", "id", "index", "score", "points", "length", "pos", "type"}
_OTHER_HEADINGS |= {"definition", "meaning", "category", "class", "tag", "note", "notes", "clue", "part", "source"}
_OTHER_HEADINGS |= {"translation", "description", "example", "level", "difficulty", "language", "gender", "value"}
_TOP_ROWS = 8  # in which titles and a header are looked for


def is_comment(line: str) -> bool:
    return line.lstrip(' \t"').startswith(("#", "//"))


def unquote(field: str) -> str:
    field = field.strip()
    return field[1:-1].strip() if len(field) > 1 and _QUOTES.get(field[0]) == field[-1] else field


def split_fields(line: str, delimiter: str | None) -> list[str]:
    if delimiter and '"' in line and len(line) < csv.field_size_limit():
        return [unquote(field) for field in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))]
    return [unquote(field) for field in line.split(delimiter)]


def lone_entry(line: str) -> tuple[str, str]:
    """The entry on a line of a one-column list, and the text dropped. "ice cream" comes back whole, to be skipped."""
    if is_comment(line):
        return "", ""
    entry = line.strip(" \t,;|")
    if "'" in entry or '"' in entry:  # the first and last lines of a printed Python list have its brackets
        entry = re.sub(r"""^\[(?=['"])|(?<=['"])\]$""", "", entry)
    entry = unquote(entry)
    if annotated := _ANNOTATED.match(entry):
        rest = entry[annotated.end() :].strip(" \t,;|")
        return unquote(annotated[0]), "" if is_comment(rest) else rest
    return entry, ""


def is_title(line: str) -> bool:
    """For the top of a one-column list, where "Words, 2nd edition" is not a word with a note."""
    entry, dropped = lone_entry(line)
    return entry[:1].istitle() and bool(dropped or " " in entry) and not dropped.endswith("]")


def join_quoted_lines(text: str, delimiter: str) -> str:
    """Put a row whose quoted field has line breaks on one line. Blank lines after it keep the later lines' numbers."""
    edge = re.escape(delimiter)
    quoted = rf'(?<![^{edge}\n])"[^"]*(?:""[^"]*){{0,99}}"(?={edge}| *\n)'
    text = re.sub(quoted, lambda field: field[0].replace("\n", "\r"), text)  # tidy text has no returns of its own
    if "\r" not in text:
        return text
    return "\n".join([row.replace("\r", " ") + "\n" * row.count("\r") for row in text.split("\n")])


class Columns:
    """Which field of which lines holds the word. Lines before `first_line` are titles and the header."""

    def __init__(self, delimiter: str | None, column: int, first_line: int) -> None:
        self.delimiter, self.column, self.first_line = delimiter, column, first_line

    def entry(self, line: str) -> tuple[str, str]:
        """The entry, and the text dropped."""
        if is_comment(line):
            return "", ""
        fields = split_fields(line, self.delimiter)
        if len(fields) <= self.column:
            return line.strip(), ""
        return fields.pop(self.column), " ".join(filter(None, fields))


def find_columns(lines: list[str]) -> Columns | None:
    """Judge from the first lines of a file. None means one column."""
    content = {number: line for number, line in enumerate(lines, 1) if line.strip() and not is_comment(line)}
    for delimiter in _likely_delimiters(list(content.values())):
        rows = {number: split_fields(line, delimiter) for number, line in content.items()}
        rows = {number: row for number, row in rows.items() if any(row)}
        wide = sum(sum(map(bool, row)) > 1 for row in rows.values())
        if not (2 * wide > len(rows) or (delimiter and _named_header(rows))):
            continue
        first_line, column = _named_header(rows) or _unnamed_header(rows, lines)
        body = [row for number, row in rows.items() if number >= first_line]
        if column is None:
            column = _word_column(body)
        if column is not None:
            return Columns(delimiter, column, first_line)
    return None


def _likely_delimiters(lines: list[str]) -> list[str | None]:
    """In "cat a small, furry animal" the columns part at the space: what follows a line's first word counts most."""
    firsts = Counter(
        found[1] or None
        for line in lines
        if (found := re.match(r'\s*(?:"[^"]*"|[^\s,;|:]*) *([\t,;|:]?)', line)) and found.end() < len(line)
    )
    used = [delimiter for delimiter in _DELIMITERS if any(delimiter in line for line in lines)]
    return sorted([*used, None], key=lambda delimiter: -firsts[delimiter])


def _named_header(rows: dict[int, list[str]]) -> tuple[int, int] | None:
    """The line after a header that names its word column, and that column."""
    for number in list(rows)[:_TOP_ROWS]:
        names = [field.lower() for field in rows[number]]
        column = next((i for i, name in enumerate(names) if name in _WORD_HEADINGS), None)
        others = [name for i, name in enumerate(names) if name and i != column]
        if column is None or not others or any(map(_NUMBER.fullmatch, others)):
            continue
        # "word,noun" and "word a unit of speech" are entries: a header's names are known ones, or are over numbers.
        if all(re.split(r"[\W_]", name)[0] in _OTHER_HEADINGS for name in others) or _is_over_numbers(rows, number):
            return number + 1, column
    return None


def _is_over_numbers(rows: dict[int, list[str]], number: int) -> bool:
    below = [row for later, row in rows.items() if later > number][:50]
    return bool(below) and any(
        field and all(i < len(row) and _NUMBER.fullmatch(row[i]) for row in below)
        for i, field in enumerate(rows[number])
    )


def _unnamed_header(rows: dict[int, list[str]], lines: list[str]) -> tuple[int, None]:
    """The first line of the body, judged by how the top rows differ from those below."""
    numbers = list(rows)
    top, below = numbers[: min(_TOP_ROWS, len(numbers) - 1)], numbers[len(numbers) // 2 :]

    def has_number(number: int) -> bool:
        """In a column where the last row has one, which leaves out the year in a title."""
        pairs = zip(rows[number], rows[numbers[-1]], strict=False)
        return any(_NUMBER.fullmatch(field) and _NUMBER.fullmatch(last) for field, last in pairs)

    def is_heading(number: int) -> bool:
        row = [field for field in rows[number] if field]
        if all(map(has_number, below)):
            return not has_number(number) and (len(row) > 1 or not row[0].islower())
        is_set_apart = not lines[number].strip() and all(lines[later - 2].strip() for later in below[1:])
        is_only_capital = row[0].istitle() and not any(rows[later][0].istitle() for later in numbers if later > number)
        if is_only_capital and (is_set_apart or (len(row) > 1 and all(field[0].istitle() for field in row))):
            return True
        return len(row) > 1 and row[-1].lower() in _OTHER_HEADINGS and number == top[0]

    first_line = 1
    for number in top:
        if not is_heading(number):
            break
        first_line = number + 1
    return first_line, None


def _word_column(rows: list[list[str]]) -> int | None:
    """The first column that is mostly words, unless it repeats a few labels and a later one does not."""
    varieties = {}
    for column in range(min(16, max(map(len, rows), default=0))):
        words = [row[column] for row in rows if column < len(row) and is_word(row[column])]
        if 2 * len(words) >= len(rows):
            varieties[column] = len(set(words))
    return next((column for column, variety in varieties.items() if 3 * variety > max(varieties.values())), None)
