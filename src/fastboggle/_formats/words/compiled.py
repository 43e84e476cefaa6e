"""The compiled lexicon's bytes, for files and pickles alike. docs/words.md documents the format.

It holds the sorted words. A trie that is stored after them (stored_trie.py) is only a cache, so its layout is free to
change between releases.
"""

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple
from zlib import crc32

from fastboggle import _limits
from fastboggle._errors import InputError
from fastboggle._formats.text.letters import Folding
from fastboggle._formats.words.languages import check_folding

MAGIC = b"\x89FBLEX\r\n"
VERSION = TRIE_VERSION = 3  # the latest. A lexicon is written in the earliest that it needs
_HEADER = struct.Struct("<8s6I")
_TRIE_SIZE = struct.Struct("<Q")  # follows the header in version 3
_MOST_TRIE_BYTES = 1 << 32
_FOLD_ACCENTS, _TURKISH = 1, 2
_AGAIN = "compile it again from its word list"


def to_bytes(folding: Folding, words: bytes, spellings: bytes, trie_at: Callable[[int], bytes] | None = None) -> bytes:
    """`trie_at` gives the trie's section, from its offset in the file."""
    flags = folding.accents * _FOLD_ACCENTS | folding.turkish * _TURKISH
    version = TRIE_VERSION if trie_at else 2 if folding.language or folding.fold or folding.keep else 1
    if version > 1:
        pairs = [f"{old}:{new}" for old, new in folding.fold.items()]
        words = " ".join([folding.language or "", folding.keep, *pairs]).encode() + b"\n" + words
    trie = trie_at(_HEADER.size + _TRIE_SIZE.size + len(words) + len(spellings)) if trie_at else b""
    more = _TRIE_SIZE.pack(len(trie)) if trie else b""
    fields = MAGIC, version, flags, len(words), len(spellings), crc32(trie, crc32(spellings, crc32(words)))
    return b"".join((_HEADER.pack(*fields, crc32(_HEADER.pack(*fields, 0)[:-4] + more)), more, words, spellings, trie))


def version_of(head: bytes | memoryview) -> int:
    """0 if the magic number is not whole."""
    return int.from_bytes(head[8:12], "little") if head[:8] == MAGIC and len(head) >= 12 else 0


def damaged(name: str, part: str) -> InputError:
    return InputError(f"{name}: the compiled lexicon is damaged, {part}; {_AGAIN}")


@contextmanager
def as_damage(name: str) -> Iterator[None]:
    """For the faults in a file's words, which were valid when they were written."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{name}: the compiled lexicon is damaged: {error}") from None


def is_compiled(head: bytes) -> bool:
    """Also for a file with one damaged byte in its magic number, or one cut short inside it."""
    wrong = sum(found != wanted for found, wanted in zip(head, MAGIC, strict=False))
    return bool(head) and wrong <= (len(head) >= len(MAGIC))


class Sections(NamedTuple):
    """In pieces. check_sum() raises InputError if they are damaged, and is left to the caller, who may have threads."""

    folding: Folding
    words: list[memoryview]
    spellings: list[memoryview]
    trie: list[memoryview]
    check_sum: Callable[[], bool]


def from_chunks(head: bytes | memoryview, rest: Iterator[bytes], name: str) -> Sections:
    """`head` is all, or the first mebibyte."""
    start = _HEADER.size + _TRIE_SIZE.size * (version_of(head) == TRIE_VERSION)
    if len(head) < start:
        raise InputError(f"{name}: the compiled lexicon is cut short, inside its header; {_AGAIN}")
    more = bytes(head[_HEADER.size : start])
    magic, version, flags, words_size, spellings_size, checksum, header_checksum = _HEADER.unpack_from(head)
    if version > VERSION and magic == MAGIC:
        raise InputError(
            f"{name}: the compiled lexicon has format version {version}, from a later fastboggle; "
            f"this one reads up to version {VERSION}, so upgrade it, or {_AGAIN}"
        )
    if (
        crc32(more, crc32(head[: _HEADER.size - 4])) != header_checksum
        or not 0 < version <= VERSION
        or flags > _FOLD_ACCENTS | _TURKISH
    ):
        raise damaged(name, "in its header")
    trie_size = int.from_bytes(more, "little")
    if max(words_size, spellings_size) > _limits.WORD_LIST_BYTES or trie_size > _MOST_TRIE_BYTES:
        raise InputError(f"{name}: the compiled lexicon passes the limit of {_limits.WORD_LIST_BYTES:,} bytes")

    words, spellings, trie, size = [], [], [], 0
    piece, promised = memoryview(head)[start:], words_size + spellings_size + trie_size
    while size <= promised:
        words_end, spellings_end = max(0, words_size - size), max(0, words_size + spellings_size - size)
        words.append(piece[:words_end])
        spellings.append(piece[words_end:spellings_end])
        trie.append(piece[spellings_end:])
        size += len(piece)
        if not (piece := memoryview(next(rest, b""))):
            break
    if size < promised:
        raise InputError(f"{name}: the compiled lexicon is cut short, at {size:,} of {promised:,} bytes; {_AGAIN}")

    def check_sum() -> bool:
        found = 0
        for piece in (*words, *spellings, *trie):
            found = crc32(piece, found)
        if size > promised or found != checksum:
            raise damaged(name, "for its checksum is wrong")
        return True

    accents, turkish = bool(flags & _FOLD_ACCENTS), bool(flags & _TURKISH)
    if version == 1:
        return Sections(Folding(accents=accents, turkish=turkish), words, spellings, trie, check_sum)
    try:
        end = bytes(words[0][: 1 << 20]).index(b"\n")
        language, keep, *pairs = str(words[0][:end], "utf-8").split(" ")
        fold = dict(pair.split(":") for pair in pairs)
        folding = Folding(accents=accents, turkish=turkish, language=language or None, fold=fold, keep=keep)
        check_folding(folding)
    except ValueError:
        check_sum()
        raise damaged(name, "in its folding") from None
    return Sections(folding, [words[0][end + 1 :], *words[1:]], spellings, trie, check_sum)
