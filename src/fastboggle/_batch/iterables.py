"""Boards from a list, or from any other iterable of Python objects."""

from collections.abc import Iterator
from typing import Any

from fastboggle._core.board.native import Texts


def iterable_texts(boards: Any, most: int | None) -> Iterator[Texts]:
    if most:
        return _object_texts(iter(boards), most)
    if isinstance(boards, (list, tuple)):
        return iter([Texts(tuple(boards))])
    texts = Texts()
    texts.take(iter(boards), 2**63 - 1)
    return iter([texts])


def _object_texts(boards: Iterator[object], most: int) -> Iterator[Texts]:
    while True:
        texts = Texts()
        try:
            texts.take(boards, most)
        except Exception:
            if len(texts):
                yield texts
            raise
        if not len(texts):
            return
        yield texts
