"""The reader for the contest's format: a word count, the words, a board count, and 4x4 boards."""

from fastboggle._errors import InputError, located, quote
from fastboggle._formats.boards.one_board import read_board
from fastboggle._formats.boards.special_tiles import SIGNS
from fastboggle._formats.native import count_lines, is_plain, may_have_long_line, sift_words
from fastboggle._formats.text.chunks import Source, name_of, read_chunks
from fastboggle._formats.text.letters import Folding, as_text
from fastboggle._formats.words.collector import WordCollector

_SIDE = 4


def read_contest(source: Source, encoding: str | None = None) -> tuple[WordCollector, list[str]]:
    """The words that may be on some board, and the boards."""
    collector = WordCollector(name_of(source), Folding())
    collector.encoding = encoding
    data = b"".join([block for _, block in collector.read_blocks(read_chunks(source), source)])
    words_start = data.find(b"\n", len(data) - len(data.lstrip())) + 1
    count_line = data.count(b"\n", 0, words_start) or 1
    promised = _read_count(data[:words_start], count_line, "word", collector)

    digits = [at for digit in b"0123456789" if (at := data.find(digit, words_start)) >= 0]
    words_end = data.rfind(b"\n", 0, min(digits)) + 1 if digits else len(data)
    words = data[words_start:words_end]
    boards_line = count_line + 1 + count_lines(words)
    if not digits:
        raise collector.error(boards_line - 1, "the input ends with no board count; one must follow the words")
    boards = _read_boards(data[words_end:].split(b"\n"), boards_line, collector)

    cells = "".join(boards).encode()
    if is_plain(words, True) and not may_have_long_line(words) and cells.isalpha() and len(cells) == 16 * len(boards):
        found, words = sift_words(words, cells)
    else:
        found = len(words.split())
    collector.add_block(count_line + 1, words)
    if collector.first_skipped:
        raise InputError(f"{collector.name}: expected one word of letters, but found {collector.first_skipped}")
    if found != promised:
        fault = f"the word count is {promised}, but {found} words come before line {boards_line}"
        raise collector.error(count_line, f"{fault}; correct the count")
    return collector, boards


def _read_count(text: bytes, line: int, what: str, collector: WordCollector) -> int:
    if not text.strip().isdigit():
        found = quote(as_text(text.strip())) if text.strip() else "nothing"
        raise collector.error(line, f"expected the {what} count, a whole number, but found {found}")
    return int(text.strip().lstrip(b"0")[:18] or 0)


def _read_boards(lines: list[bytes], count_line: int, collector: WordCollector) -> list[str]:
    promised = _read_count(lines[0], count_line, "board", collector)
    rows = [(line, text.strip()) for line, text in enumerate(lines[1:], count_line + 1) if text.strip()]
    texts = [_read_row(text, line, collector) for line, text in rows]
    if len(rows) != _SIDE * promised:
        boards, spare = divmod(len(rows), _SIDE)
        found = f"{boards} boards" + (f" and {spare} rows, from line {rows[-spare][0]}," if spare else "")
        raise collector.error(count_line, f"the board count is {promised}, but {found} follow; correct the count")
    return ["".join(texts[start : start + _SIDE]) for start in range(0, len(texts), _SIDE)]


def _read_row(text: bytes, line: int, collector: WordCollector) -> str:
    try:
        row = read_board(text, (1, _SIDE), qu=False)[0].rstrip("/")
        if not SIGNS.isdisjoint(row):
            raise InputError(f"the contest has no special tiles, but found {quote(row)}")
        return row
    except InputError as error:
        raise located(InputError(f"expected a row of {_SIDE} letters: {error}"), collector.name, line) from None
