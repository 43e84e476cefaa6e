"""Compiled lexicons with a trie, which are mapped and not read."""

import gzip
import itertools
import pickle
import random
import struct
import zlib
from pathlib import Path

import pytest
from checks import assert_like_reference

from fastboggle import InputError, Lexicon, Solver
from fastboggle._api.lexicon import compiled_bytes
from fastboggle._core.trie.native import trie_arrays

STORED = Path(__file__).with_name("data") / "trie-1.2.0.lex"
WIDE = [chr(0x4E00 + i) + chr(0x4E00 + i * 7 % 1500) + "a" * (i % 3) for i in range(1500)]
LEXICONS = {
    "english": lambda: Lexicon(["tea", "team", "mate", "at", "a" * 255]),
    "spanish": lambda: Lexicon(["año", "más", "mas", "tea", "té", "team"], language="es"),
    "greek": lambda: Lexicon(["ας", "ασα", "ασας", "tea", "team"]),
    "wide": lambda: Lexicon([*WIDE, "tea", "team"]),
}
BOARDS = ["te/ma", "añ/os", "ασ/σα", "t?/ma", "一一/a?"]


def with_checksums(data):
    data = bytearray(data)
    struct.pack_into("<I", data, 24, zlib.crc32(data[40:]))
    struct.pack_into("<I", data, 28, zlib.crc32(data[:28] + data[32:40]))
    return data


def mapped(data, folder):
    """Each in a new file, since one that is mapped must not be written over."""
    path = folder / f"{random.getrandbits(64)}.lex"
    path.write_bytes(data)
    return Lexicon.load(path, mmap=True)


@pytest.mark.parametrize("name", LEXICONS)
def test_it_is_the_same_lexicon(name, tmp_path):
    lexicon, path = LEXICONS[name](), tmp_path / "words.lex"
    lexicon.save(path, trie=True)
    opened = Lexicon.load(path, mmap=True)
    assert opened == lexicon == Lexicon.load(path) == pickle.loads(pickle.dumps(opened)) == opened | lexicon
    assert list(opened - Lexicon(["tea"])) == [word for word in lexicon if word != "tea"]
    assert compiled_bytes(opened, True) == path.read_bytes()
    assert compiled_bytes(opened, False) == compiled_bytes(lexicon, False)
    assert compiled_bytes(opened, False)[8] < path.read_bytes()[8] == 3
    assert_like_reference(opened, BOARDS)


def test_it_outlives_its_file(tmp_path):
    Lexicon(["tea", "team"]).save(path := tmp_path / "words.lex", trie=True)
    solver = Solver(Lexicon.load(path, mmap=True))
    Lexicon(["mate"]).save(path, trie=True)
    assert solver.solve("te/ma").words == ("tea", "team")
    assert list(Lexicon.load(path, mmap=True)) == ["mate"]


def test_the_stored_file_opens():
    assert Lexicon.load(STORED, mmap=True) == Lexicon.load(STORED) == LEXICONS["spanish"]()
    assert Lexicon.load(STORED, mmap=True).spellings("mas") == ("mas", "más")


def test_a_trie_of_another_layout_is_built_again(tmp_path):
    data = with_checksums(STORED.read_bytes().replace(b"trie 1", b"trie 9")[:-64] + bytes(64))
    assert Solver(mapped(data, tmp_path)).solve("te/ma").words == ("tea", "team")


@pytest.mark.parametrize(
    "data", [b"", b"tea\n", gzip.compress(STORED.read_bytes()), Lexicon(["a"]).__getstate__()], ids=len
)
def test_a_file_with_no_trie_is_not_mapped(data, tmp_path):
    with pytest.raises(InputError, match=r"mmap=True needs .* save\(path, trie=True\)"):
        mapped(data, tmp_path)


def test_a_damaged_or_cut_file_is_refused(tmp_path):
    data = STORED.read_bytes()
    for place in [*range(13, 200), *range(200, len(data), 997)]:
        with pytest.raises(InputError, match="is cut short"):
            mapped(data[:place], tmp_path)
        with pytest.raises(InputError, match="is damaged"):
            mapped(data[:place] + bytes([data[place] ^ 16]) + data[place + 1 :], tmp_path)


@pytest.mark.parametrize("name", LEXICONS)
def test_a_forged_file_is_refused_or_is_right(name, tmp_path):
    data, chance, refused = compiled_bytes(LEXICONS[name](), True), random.Random(1), 0
    places = [place for place in range(40, len(data)) if data[place & ~3 : (place | 3) + 1].strip(b"\0")]
    for _ in range(300):
        forged = bytearray(data)
        forged[chance.choice(places)] ^= 1 << chance.randrange(8)
        try:
            lexicon = mapped(with_checksums(forged), tmp_path)
        except InputError:
            refused += 1
            continue
        assert (
            Solver(lexicon).solve("t?/?a").ranked()
            == Solver(pickle.loads(pickle.dumps(lexicon))).solve("t?/?a").ranked()
        )
    assert refused > 150


def test_many_threads_check_it(monkeypatch, tmp_path):
    monkeypatch.setattr("fastboggle._api.lexicon._BYTES_A_WORKER", 1000)
    monkeypatch.setattr("fastboggle._api.lexicon.worker_count", lambda workers: 8)
    data = compiled_bytes(Lexicon.english(), True)
    assert mapped(data, tmp_path)._trie.length_counts() == Lexicon.english()._trie.length_counts()
    for word in (b"aardvark", b"mallets", b"zygotes"):
        with pytest.raises(InputError, match="its trie is not that of its words"):
            mapped(with_checksums(data.replace(b"\n%s\n" % word, b"\n%sx\n" % word[:-1])), tmp_path)
    with pytest.raises(InputError, match="its checksum is wrong"):
        mapped(data[:-9] + b"\xff" + data[-8:], tmp_path)


def test_a_branch_that_no_word_takes_is_refused(tmp_path):
    """At each node in turn, since the words on either side of it may be checked by different threads."""
    lexicon = Lexicon(a + b + c for a in "abc" for b in "bc" for c in ("", "a", "c"))
    data = compiled_bytes(lexicon, True)
    start = len(data) - len(trie_arrays(lexicon._trie))
    nodes = (len(data) - start - 4 * (len(lexicon) + 1)) // 12
    parents = [place for place in range(start, start + 8 * nodes, 8) if data[place : place + 4].strip(b"\0")]
    assert len(parents) == 1 + 3 + 6
    for place, symbol in itertools.product(parents, range(5)):
        forged = bytearray(data)
        struct.pack_into("=I", forged, place, struct.unpack_from("=I", data, place)[0] ^ 1 << symbol)
        with pytest.raises(InputError, match="its trie is not that of its words"):
            mapped(with_checksums(forged), tmp_path)


def test_the_commands_write_and_map_it(command, tmp_path):
    (tmp_path / "words.txt").write_text("tea\nteam\n")
    command("compile", tmp_path / "words.txt", "--trie", "-o", path := tmp_path / "words.lex")
    assert command("batch", "--words", path, input="te/ma\n").out == "2 team 2\n"
    path.write_bytes(with_checksums(path.read_bytes().replace(b"team", b"teat")))
    assert "its trie is not that of its words" in command("batch", "--words", path, "--mmap", input="te/ma\n").err


def test_only_spellings_that_differ_are_stored():
    one, other = Lexicon(["cote", "tea", "thé"], fold_accents=True), Lexicon(["côte", "the", "a"], fold_accents=True)
    assert one.__getstate__().endswith("cote\ntea\nthe\nthe thé\n".encode())
    both = one | other
    assert both == Lexicon(["cote", "tea", "thé", "côte", "the", "a"], fold_accents=True)
    assert list(map(both.spellings, both)) == [("a",), ("cote", "côte"), ("tea",), ("the", "thé")]
    assert list(Lexicon(both, fold={"c": "k"})) == ["a", "kote", "tea", "the"]
    assert Lexicon(both, fold={"c": "k"}).spellings("kote") == ("cote", "côte")
