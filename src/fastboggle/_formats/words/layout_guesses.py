"""Tell the layout of a word list that is not just ASCII words, one a line. Each test says when it is sure."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from fastboggle._errors import option, quote
from fastboggle._formats.text.letters import as_text
from fastboggle._formats.words.collector import WordCollector
from fastboggle._formats.words.column_guesses import find_columns, is_header, is_title
from fastboggle._formats.words.hunspell import COUNT_LINE, read_hunspell
from fastboggle._formats.words.json_guesses import read_json
from fastboggle._formats.words.rows import EVERY_WORD, is_comment, read_all, read_lines

_SAMPLE_LINES = 500
_JSON_START = r'\s*(\{|\[\s*["\[\]{])'
_STRING = r""""[^"\n]*"|'[^'\n]*'"""
_LIST_START = r"""([^"'\n]{0,99}(?:=|<-|default)[^"'\n]{0,99})?[\[({](\s*)(?=["'])"""


def read_any_layout(
    head: bytes,
    rest: Iterator[tuple[int, bytes]],
    collector: WordCollector,
    layout: str | None,
    column: str | int | None,
) -> None:
    """`head` is the start of the file: all of it, or enough to judge by."""
    text, following = as_text(head), list(islice(rest, 1))
    collector.check_decoded(1, text)
    lines = text.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES]
    content = [line for line in lines if line.strip() and not is_comment(line)]
    blocks, is_whole = chain([(1, head)], following, rest), len(lines) < _SAMPLE_LINES and not following
    may_guess = not layout and column is None and bool(content)
    if layout == "json" or (not layout and re.match(_JSON_START, text)):
        read_json(blocks, collector, column)
    elif layout == "hunspell" or (may_guess and _is_hunspell(content, is_whole, collector.name)):
        read_hunspell(blocks, collector)
    elif may_guess and _is_source_code(text, content, not following, collector):
        read_all(blocks, collector, _STRING)
    elif not layout and re.match(_JSON_START, "\n".join(content[:3])):  # below comments
        read_json(blocks, collector, column)
    elif layout == "all":
        read_all(blocks, collector)
    elif may_guess and is_whole and _is_one_line(content):
        pattern = r'"[^"]*"|[^\s,;|\[\]][^\t,;|\[\]]*' if re.search(r"[,;|] *\S", content[-1]) else EVERY_WORD
        if is_header(re.split(r"\W+", content[-1][:200].strip('" '))):
            advice = f"if it is, the list is empty; if not, give {option('list_format', 'all')}"
            collector.doubt("header", f"read {quote(content[-1])} as words, but it looks like a header; {advice}")
        read_all([(1, content[-1].encode())], collector, pattern)
    elif layout != "lines" and (columns := find_columns(lines, column, not may_guess, collector.name)):
        columns.read(blocks, collector, column is not None)
    else:
        first_line = next((at for at, line in enumerate(lines, 1) if line in content and not is_title(line)), 1)
        read_lines(blocks, collector, first_line)


def _is_hunspell(content: list[str], is_whole: bool, name: str) -> bool:
    """It starts with a count, and has the name of one, or mostly flagged entries, or some and about that many."""
    count, entries = COUNT_LINE.fullmatch(content[0]), len(content) - 1
    flagged = sum(bool(re.match(r"[^\W\d]+/\S", line)) for line in content)
    is_near = count and entries < 2 * int(count[1]) and (int(count[1]) < 2 * entries or not is_whole)
    return bool(count and (".dic" in name.lower() or 2 * flagged > entries or (is_near and 20 * flagged > entries)))


def _is_source_code(text: str, content: list[str], is_whole: bool, collector: WordCollector) -> bool:
    """It is one list of quoted strings and nothing else, as in: var words = ["cat", "cats"];"""
    if not (start := re.match(_LIST_START, "\n".join(content[:2]).lstrip())):
        return False
    code = "\n".join([line for line in text.split("\n") if line.strip() and not is_comment(line)]).lstrip()
    is_one_list = is_whole and not re.sub(_STRING, "", code[start.end() :]).strip(" \t\n,;])}")
    if not is_one_list and start[1] and "\n" not in start[2]:
        raise collector.error(1, f"this looks like source code; keep only its list, and give {option('list_format')}")
    return is_one_list


def _is_one_line(content: list[str]) -> bool:
    """Whether the words are all on the last line. "cat a small animal [n]" is one word and its definition."""
    if len(content) == 1:
        return "[" not in content[0].lstrip()[1:]
    is_titled = len(content) == 2 and is_title(content[0]) and not re.search(r"[,;]", content[0])
    return is_titled and re.fullmatch(r"([^\s,;]+[,;] *){2,}[^\s,;]*", content[1].strip()) is not None
