"""The section of a compiled lexicon that holds its trie, for processes to map and share."""

import mmap
import os
import struct
import sys

from fastboggle._errors import InputError, option, worded
from fastboggle._formats.text.atomic import replaceable
from fastboggle._formats.text.chunks import Source, name_of, opened
from fastboggle._formats.words.compiled import TRIE_VERSION, damaged, is_compiled, version_of

# Change its number with any change to the trie's nodes, or to how letters get their symbols.
_LAYOUT = f"trie 1 {sys.byteorder[0]}".encode()
_HEADER = struct.Struct("<8s2I")  # the layout, the number of letters and that of nodes
_LETTER = struct.Struct("<2I")  # a code point and its count
_ALIGNMENT = 64  # of the arrays in the file, so that no node lies across two cache lines


def trie_section(letters: dict[str, int], arrays: bytes, words: int, offset: int) -> bytes:
    head = _HEADER.pack(_LAYOUT, len(letters), (len(arrays) // 4 - words - 1) // 3)
    head += b"".join([_LETTER.pack(ord(letter), count) for letter, count in letters.items()])
    return head + bytes(-(offset + len(head)) % _ALIGNMENT) + arrays


def read_trie_section(section: memoryview, offset: int, name: str) -> tuple[dict[str, int], memoryview, int] | None:
    """The letters, the arrays and the number of nodes. None if the layout is not ours."""
    if section[: len(_LAYOUT)] != _LAYOUT:
        return None
    try:
        _, count, nodes = _HEADER.unpack_from(section)
        end = _HEADER.size + count * _LETTER.size
        letters = {chr(letter): uses for letter, uses in _LETTER.iter_unpack(section[_HEADER.size : end])}
    except (struct.error, ValueError, OverflowError):
        raise damaged(name, "in its trie") from None
    return letters, section[end + -(offset + end) % _ALIGNMENT :], nodes


def map_file(source: Source) -> memoryview:
    """Of a file that has a trie, or else is damaged."""
    advice = worded(library="save(path, trie=True)", command="fastboggle compile --trie")
    error = InputError(
        f"{name_of(source)}: {option('mmap', True)} needs a regular file that holds a trie, and is not compressed; "
        f"load the words without it, and make one with {advice}"
    )
    with open(source, "rb", opener=replaceable) if isinstance(source, (str, os.PathLike)) else opened(source) as stream:
        try:
            whole = memoryview(mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ))
        except (OSError, ValueError, AttributeError):
            raise error from None
    head = bytes(whole[:12])
    if not is_compiled(head) or 0 < version_of(head) < TRIE_VERSION:
        raise error
    return whole
