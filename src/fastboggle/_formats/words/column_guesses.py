"""Find the columns of a word list, its titles and header, and the column that holds the words."""

import re
from collections import Counter

from fastboggle._errors import InputError, quote
from fastboggle._formats.text.letters import is_word
from fastboggle._formats.words.collector import column_option
from fastboggle._formats.words.rows import Columns, is_comment, lone_entry, split_fields

_DELIMITERS = "\t,;|:"
_NUMBER = re.compile(r"[-+(]?[\d.,' ]*\d[\d.,]*(e[-+]?\d+)?[%).:]?", re.IGNORECASE)
_WORD_HEADINGS = {"word", "words", "term", "lemma", "headword", "entry", "token", "spelling", "form"}
_WORD_HEADINGS |= {"mot", "ortho", "wort", "palabra", "parola", "woord", "ord", "słowo", "слово", "kelime"}
_OTHER_HEADINGS = {"count", "freq", "frequency", "rank", "id", "index", "score", "points", "length", "pos", "type"}
_OTHER_HEADINGS |= {"definition", "meaning", "category", "class", "tag", "note", "notes", "clue", "part", "source"}
_OTHER_HEADINGS |= {"translation", "description", "example", "level", "difficulty", "language", "gender", "value"}
HEADINGS = _WORD_HEADINGS | _OTHER_HEADINGS
_TOP_ROWS = 8  # in which titles and a header are looked for


def word_heading(names: list[str]) -> int | None:
    """The place of the name that best stands for words."""
    known = [
        (name not in ("word", "words"), at) for at, name in enumerate(map(str.lower, names)) if name in _WORD_HEADINGS
    ]
    return min(known)[1] if known else None


def is_header(names: list[str]) -> bool:
    has_heading = names[0].lower() == "word" or any(name.lower().split("_")[0] in _OTHER_HEADINGS for name in names)
    return 1 < len(names) < 12 and has_heading and word_heading(names) is not None


def is_title(line: str) -> bool:
    """For the top of a one-column list, where "Words, 2nd edition" is not a word with a note."""
    entry, dropped = lone_entry(line)
    return entry[:1].istitle() and bool(dropped or " " in entry) and not dropped.endswith("]")


def find_columns(lines: list[str], choice: str | int | None, is_asked: bool, name: str) -> Columns | None:
    """Judge from the first lines of a file. It has columns if most rows do, or if any does and that `is_asked` for."""
    content = {number: line[:1000] for number, line in enumerate(lines, 1) if line.strip() and not is_comment(line)}
    for delimiter in _likely_delimiters(list(content.values())):
        rows = {number: row for number, line in content.items() if any(row := split_fields(line, delimiter))}
        wide = sum(sum(map(bool, row)) > 1 for row in rows.values())
        if isinstance(choice, str):
            for number in list(rows)[:_TOP_ROWS]:
                if choice.lower() in (names := [field.lower() for field in rows[number]]):
                    return Columns(delimiter if len(names) > 1 else "\t", names.index(choice.lower()), number + 1)
        elif 2 * wide > len(rows) or (is_asked and wide) or (delimiter and _named_header(rows)):
            first_line, column = _named_header(rows) or _unnamed_header(rows, lines)
            body = [row for number, row in rows.items() if number >= first_line]
            if column is None and not (delimiter or is_asked) and _are_phrases(body):
                continue
            column = choice - 1 if choice else _word_column(body) if column is None else column
            if column is not None and column < max(map(len, rows.values())):
                return Columns(delimiter, column, first_line)
    if choice not in (None, 1) and content:
        raise InputError(f"{name}: found no {column_option(choice)}; the list starts {quote(content[min(content)])}")
    return None


def _are_phrases(rows: list[list[str]]) -> bool:
    """Lone words among short runs of words, as in "cat" and "ice cream", show that spaces do not part columns."""
    lone = sum(len(row) == 1 and is_word(row[0]) for row in rows[rows[0][0].istitle() :]) if rows else 0
    ends = [row[-1] for row in rows if 1 < len(row) < 5 and is_word(row[0][0] + row[-1]) and "[" not in "".join(row)]
    return 10 * lone >= len(rows) and 2 * len(ends) > len(rows) - lone and 3 * len(set(ends)) > len(ends)  # not labels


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
        column = word_heading(names)
        others = [name for i, name in enumerate(names) if name and i != column]
        if column is None or not others or any(map(_NUMBER.fullmatch, others)):
            continue
        above = [row for at, row in rows.items() if at < number and len(row) == len(names)]
        if any(is_word(row[column]) and "".join(row).islower() for row in above):
            break  # it is below an entry, so it is one too
        # "word,noun" and "word a unit of speech" are entries: a header's names are known ones, or are over numbers.
        if all(re.split(r"[\W_]", name)[0] in HEADINGS for name in others) or _is_over_numbers(rows, number):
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
