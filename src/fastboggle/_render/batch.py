"""The output of `batch`. rows.pyx writes the results, and kept_columns.py any fields that go before them."""

import json
import re

from fastboggle._api.batch import Batch, results_of
from fastboggle._api.lexicon import table_of
from fastboggle._api.solver import Solver
from fastboggle._arguments import Size
from fastboggle._errors import quote, warn
from fastboggle._formats.boards.batch_files import BatchFile
from fastboggle._formats.boards.one_board import text_as_given
from fastboggle._formats.native import BoardRewriter
from fastboggle._formats.text.decoding import ask_for_encoding
from fastboggle._render.kept_columns import KeptColumns
from fastboggle._render.rows import RowWriter
from fastboggle._render.text import printable

HEADERS = {"text": "", "csv": "board,score,longest,count\n", "jsonl": ""}
_RESULTS = ("score", "longest", "count")
_SHOWN_OF_BAD_BOARD = 1_000


class BatchOutput:
    """With keep_columns, make it once the file has shown its own columns, which decide the header and the style."""

    def __init__(self, solver: Solver, file: BatchFile, size: Size | None, style: str, is_terminal: bool) -> None:
        if file.keep_columns and style == "text":  # which has no columns
            style = "jsonl" if file.table and not file.table.delimiter else "csv"
        self.file, self.style = file, style
        self.kept = KeptColumns(file.table.others if file.table else [], style, is_terminal)
        lexicon = solver.lexicon
        self.writer = RowWriter(style, table_of(lexicon), BoardRewriter(), size, solver.rules.qu, lexicon.turkish)
        self.notes: set[str] = set()

    def header(self) -> bytes:
        return self._encoded(self.kept.headings() + HEADERS[self.style])

    def rows(self, batch: Batch) -> bytes:
        results, boards, table = results_of(batch), batch.boards, self.file.table

        def label(index: int) -> bytes:
            board = boards[index]
            text = text_as_given(results.texts.item(index)) if board is None else str(board)
            return board_field(text, self.style, is_bad=board is None)

        rows = self.writer.rows(results.texts, results.scores, results.longest, results.counts, label)
        if not self.file.keep_columns:
            used = (*_RESULTS, str(self.file.bonus_column).lower())
            dropped = [name for name in table.others if name.lower() not in used] if table else []
            if dropped and self.style != "text":
                self._note(
                    f"left out {quote(dropped)[1:].rstrip(']')}; --keep-columns passes the other columns through"
                )
            return rows
        rows = self._encoded(self.kept.before(rows.decode(), results.kept))
        if self.kept.has_left_out:
            self._note("left out fields that the header or the first record does not name; name them all there")
        return rows

    def _encoded(self, text: str) -> bytes:
        """Half of a surrogate pair, which JSON can hold, is written as its escape."""
        if not text.isascii() and (valid := re.sub("[\udc80-\udcff]", "\ufffd", text)) != text:
            self._note(f"some fields are not UTF-8, and lost letters; {ask_for_encoding()}")
            text = valid
        return text.encode(errors="backslashreplace")

    def _note(self, message: str) -> None:
        if message not in self.notes:
            self.notes.add(message)
            warn(f"{self.file.name}: {message}")


def board_field(text: str, style: str, *, is_bad: bool) -> bytes:
    if is_bad:
        text = printable(text[:_SHOWN_OF_BAD_BOARD])
    if style == "jsonl":
        return json.dumps(text, ensure_ascii=False).encode()
    if not is_bad:
        return text.encode()
    guard = "'" if text.lstrip()[:1] in ("=", "+", "-", "@") else ""  # or a spreadsheet would run it as a formula
    return ('"' + guard + text.replace('"', '""') + '"').encode()
