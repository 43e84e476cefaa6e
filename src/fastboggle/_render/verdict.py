"""One judged guess, in each format of `check`."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from fastboggle._render.grid import Path
from fastboggle._render.text import json_line, printable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class VerdictLike(Protocol):
        word: str
        ok: bool
        points: int
        path: Path | None
        reason: str | None


Spellings = Callable[[str], Sequence[str]] | None  # gives the list's own spellings of a word, if it keeps them


def path_text(path: Path) -> str:
    return " ".join(f"{row},{column}" for row, column in path)


def as_text(verdict: VerdictLike, spellings: Spellings) -> str:
    line = f"{printable(verdict.word)} {verdict.reason or 'ok'} {verdict.points}"
    return f"{line} {path_text(verdict.path)}\n" if verdict.path else f"{line}\n"


def as_json(verdict: VerdictLike, spellings: Spellings) -> str:
    fields = {name: getattr(verdict, name) for name in ("word", "ok", "points", "path", "reason")}
    return json_line({**fields, "spellings": spellings(verdict.word)} if spellings else fields)


FORMATS = {"text": as_text, "jsonl": as_json}
