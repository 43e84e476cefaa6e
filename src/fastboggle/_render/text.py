"""The small pieces that every output format shares."""

import csv
import io
import json
from collections.abc import Callable, Iterable

from fastboggle._arguments import Path

Paint = Callable[[str, str], str]  # takes text and an ANSI style, and colours it if the output has colour
BOLD, FAINT, BOLD_CYAN = "1", "2", "1;36"


def printable(text: str) -> str:
    """Users' text on one line, with nothing that a terminal would act on."""
    return text if text.isprintable() else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def json_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, check_circular=False) + "\n"


def csv_text(rows: Iterable[Iterable[object]]) -> str:
    table = io.StringIO()
    csv.writer(table, lineterminator="\n").writerows(rows)
    return table.getvalue()


def path_text(path: Path) -> str:
    return " ".join(f"{row},{column}" for row, column in path)
