"""Boards from a list, or from any other iterable of Python objects."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from fastboggle._core.board.native import BoardText, Texts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def iterable_texts(boards: Any, most: int | None) -> Iterator[Texts]:
    return _object_texts(_as_they_are_now(boards), most) if most else iter([Texts(_snapshot(boards))])


def _as_they_are_now(boards: Any) -> Iterator[object]:
    """A generator may yield one list again and again, changing it in between."""
    return (board if isinstance(board, (str, bytes, BoardText)) else _copy_of(board) for board in boards)


def _copy_of(board: object) -> object:
    if isinstance(board, (list, tuple)):
        return [list(row) if isinstance(row, list) else row for row in board]
    return bytes(board) if isinstance(board, bytearray) else board.tolist() if hasattr(board, "tolist") else board


def _snapshot(boards: Any) -> tuple[object, ...]:
    if isinstance(boards, (list, tuple)):
        return tuple(boards)
    items, remaining = [], _as_they_are_now(boards)
    while some := list(islice(remaining, 1 << 16)):  # in steps, so that Ctrl-C can end an endless iterator
        items += some
    return tuple(items)


def _object_texts(boards: Iterator[object], most: int) -> Iterator[Texts]:
    while True:
        some: list[object] = []
        try:
            some.extend(islice(boards, most))
        except Exception:
            if some:
                yield Texts(tuple(some))
            raise
        if not some:
            return
        yield Texts(tuple(some))
