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
TRIE_VERSION = 3  # the latest. A lexicon is written in the earliest that it needs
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
    """check_sum() raises InputError if they are damaged. It is left to the caller, who may have threads."""

    folding: Folding
    words: memoryview
    spellings: memoryview
    trie: memoryview
    check_sum: Callable[[], bool]


def read_sections(head: bytes | memoryview, rest: Iterator[bytes], name: str) -> Sections:
    """`head` has the whole header, unless the file ends there."""
    start = _HEADER.size + _TRIE_SIZE.size * (version_of(head) == TRIE_VERSION)
    if len(head) < start:
        raise InputError(f"{name}: the compiled lexicon is cut short, inside its header; {_AGAIN}")
    more = bytes(head[_HEADER.size : start])
    magic, version, flags, words_size, spellings_size, checksum, header_checksum = _HEADER.unpack_from(head)
    if version > TRIE_VERSION and magic == MAGIC:
        raise InputError(
            f"{name}: the compiled lexicon has format version {version}, from a later fastboggle; "
            f"this one reads up to version {TRIE_VERSION}, so upgrade it, or {_AGAIN}"
        )
    is_intact = crc32(more, crc32(head[: _HEADER.size - 4])) == header_checksum
    if not is_intact or not 0 < version <= TRIE_VERSION or flags > _FOLD_ACCENTS | _TURKISH:
        raise damaged(name, "in its header")
    trie_size = int.from_bytes(more, "little")
    if max(words_size, spellings_size) > _limits.WORD_LIST_BYTES or trie_size > _MOST_TRIE_BYTES:
        raise InputError(f"{name}: the compiled lexicon passes the limit of {_limits.WORD_LIST_BYTES:,} bytes")

    promised, gathered = words_size + spellings_size + trie_size, bytearray()
    while len(gathered) <= start + promised and (chunk := next(rest, b"")):
        gathered += chunk if gathered else bytes(head) + chunk
    body = memoryview(gathered or head)[start:]
    if len(body) < promised:
        raise InputError(f"{name}: the compiled lexicon is cut short, at {len(body):,} of {promised:,} bytes; {_AGAIN}")

    def check_sum() -> bool:
        if len(body) > promised or crc32(body) != checksum:
            raise damaged(name, "for its checksum is wrong")
        return True

    words, others = body[:words_size], body[words_size:]
    accents, turkish = bool(flags & _FOLD_ACCENTS), bool(flags & _TURKISH)
    try:
        line = bytes(words[: 1 << 20]).partition(b"\n")[0] if version > 1 else b" "
        language, keep, *pairs = line.decode().split(" ")
        fold = dict(pair.split(":") for pair in pairs)
        folding = Folding(accents=accents, turkish=turkish, language=language or None, fold=fold, keep=keep)
        check_folding(folding)
    except ValueError:
        check_sum()
        raise damaged(name, "in its folding") from None
    words = words[len(line) + 1 :] if version > 1 else words
    return Sections(folding, words, others[:spellings_size], others[spellings_size:], check_sum)
