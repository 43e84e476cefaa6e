"""The output of `batch` as text. rows.pyx writes the results, and kept_columns.py any fields that go before them."""

import json
import re
from collections.abc import Callable

from fastboggle._api.batch import Batch, results_of
from fastboggle._api.lexicon import table_of
from fastboggle._api.solver import Solver
from fastboggle._errors import InputError
from fastboggle._formats.boards.batch_files import BatchFile
from fastboggle._formats.boards.one_board import text_as_given
from fastboggle._formats.native import BoardRewriter
from fastboggle._formats.text.decoding import ask_for_encoding
from fastboggle._render.kept_columns import KeptColumns
from fastboggle._render.rows import RowWriter
from fastboggle._render.text import printable

_SHOWN_OF_BAD_BOARD = 1_000


class TextOutput:
    """Text, CSV or JSON Lines. The header waits for the first batch, since kept columns decide it."""

    def __init__(
        self, write: Callable[[bytes], object], solver: Solver, result_names: list[str], style: str, is_terminal: bool
    ) -> None:
        self.write, self.solver, self.result_names = write, solver, result_names
        self.style, self.is_terminal = style, is_terminal
        self.kept: KeptColumns | None = None

    def add(self, batch: Batch, file: BatchFile) -> None:
        results, boards, lexicon = results_of(batch), batch.boards, self.solver.lexicon
        if self.kept is None:
            if file.keep_columns and self.style == "text":  # which has no columns
                self.style = "jsonl" if file.table and not file.table.delimiter else "csv"
            self.kept = KeptColumns(file, self.result_names, self.style, self.is_terminal)
            self.write(_encoded(self.kept.header(), file))

        def label(index: int) -> bytes:
            board = boards[index]
            text = text_as_given(results.texts.item(index)) if board is None else str(board)
            return board_field(text, self.style, is_bad=board is None)

        reading = BoardRewriter(), results.size, self.solver.rules.qu, lexicon.turkish
        writer = RowWriter(self.style, table_of(lexicon), *reading)
        rows = writer.rows(results.texts, results.columns(), results.word_offsets, label)
        self.write(_encoded(self.kept.before(rows.decode(), results.kept, file), file) if file.keep_columns else rows)

    def close(self) -> None:
        pass


def _encoded(text: str, file: BatchFile) -> bytes:
    """Half of a surrogate pair, which JSON can hold, is written as its escape."""
    if not text.isascii() and re.search("[\udc80-\udcff]", text):
        raise InputError(f"{file.name}: a kept field has bytes that are not valid text; {ask_for_encoding()}")
    return text.encode(errors="backslashreplace")


def board_field(text: str, style: str, *, is_bad: bool) -> bytes:
    if is_bad:
        text = printable(text[:_SHOWN_OF_BAD_BOARD])
    if style == "jsonl":
        return json.dumps(text, ensure_ascii=False).encode()
    if not is_bad:
        return text.encode()
    guard = "'" if text.lstrip()[:1] in ("=", "+", "-", "@") else ""  # or a spreadsheet would run it as a formula
    return ('"' + guard + text.replace('"', '""') + '"').encode()
