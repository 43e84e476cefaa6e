import gzip
import io
import pickle
import struct
from pathlib import Path
from zlib import crc32

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import Board, InputError, Lexicon, Rules, Solver

# Written by the first release. Never write them again: every later release must read these very bytes.
KEPT = Path(__file__).parent / "data"
WORDS = ["cat", "act", "côte", "côté", "quit", "süß", "οδός", "KIR"]


def craft(words, spellings=b"", version=1, flags=0, words_size=None):
    """A file made as docs/words.md describes it."""
    sizes = (len(words) if words_size is None else words_size, len(spellings))
    header = b"\x89FBLEX\r\n" + struct.pack("<5I", version, flags, *sizes, crc32(words + spellings))
    return header + struct.pack("<I", crc32(header)) + words + spellings


def load(data, **options):
    return Lexicon.load(io.BytesIO(data), **options)


@pytest.mark.parametrize("fold_accents", [False, True])
@pytest.mark.parametrize("turkish", [False, True])
def test_round_trip(fold_accents, turkish, tmp_path, trickle):
    lexicon = Lexicon(WORDS, fold_accents=fold_accents, turkish=turkish)
    lexicon.save(tmp_path / "words.txt")
    data = (tmp_path / "words.txt").read_bytes()
    assert data in pickle.dumps(lexicon)
    copies = [Lexicon.load(trickle(data, 1)), load(gzip.compress(data)), pickle.loads(pickle.dumps(lexicon))]
    for copy in (Lexicon.load(tmp_path / "words.txt"), *copies):
        assert (list(copy), copy.fold_accents, copy.turkish) == (list(lexicon), fold_accents, turkish)
        assert copy.spellings("côte") == lexicon.spellings("côte")


def test_the_bytes_are_as_documented(tmp_path):
    Lexicon(["été", "cat"], fold_accents=True).save(tmp_path / "words.lex")
    assert (tmp_path / "words.lex").read_bytes() == craft(b"cat\nete\n", "ete été\n".encode(), flags=1)


def test_only_a_language_or_its_means_need_version_2(tmp_path):
    Lexicon(["Maße"], language="de").save(tmp_path / "words.lex")
    expected = craft("de äöü ß:ss\nmasse\n".encode(), "masse maße\n".encode(), version=2, flags=1)
    assert (tmp_path / "words.lex").read_bytes() == expected
    assert Lexicon(["cat"], turkish=True, fold={}, keep="").__getstate__() == craft(b"cat\n", flags=2)


def test_a_file_keeps_its_own_table_of_letters():
    lexicon = load(craft("xx ñ j:i\niaña\n".encode(), "iaña jaña\n".encode(), version=2, flags=1))
    assert (lexicon.language, "JÁÑA" in lexicon, "jana" in lexicon) == ("xx", True, False)


def test_folding_can_be_added_on_loading():
    assert load(craft("été\n".encode()), fold_accents=True).spellings("ete") == ("été",)


def test_version_1_file():
    lexicon = Lexicon.load(KEPT / "version-1.lex")
    assert list(lexicon) == ["act", "cat", "cote", "kir", "quit", "suß", "οδος"]
    assert (lexicon.fold_accents, lexicon.turkish) == (True, True)
    assert (lexicon.spellings("cote"), lexicon.spellings("kir")) == (("côte", "côté"), ("kır",))


def test_version_1_pickles():
    lexicon, solver, rules, board = pickle.loads((KEPT / "version-1.pickle").read_bytes())
    assert lexicon == solver.lexicon == Lexicon(WORDS)
    assert rules == solver.rules == Rules(min_length=2, points={2: 1, 4: 7}, qu=False, diagonals=False)
    assert board == Board.parse("cat/.[qu]I")
    assert solver.solve(board).words == ("cat", "quit")
    assert solver.score(board) == 8


def test_every_truncation_is_refused():
    data = (KEPT / "version-1.lex").read_bytes()
    for size in range(1, len(data)):
        with pytest.raises(InputError, match="cut short"):
            load(data[:size])


def test_every_change_of_one_byte_is_refused():
    data = craft(b"at\n", b"at at\n", flags=1)
    for at, byte in enumerate(data):
        for other in set(range(256)) - {byte}:
            with pytest.raises(InputError, match="damaged|later" if 8 <= at < 12 else "damaged"):
                load(data[:at] + bytes([other]) + data[at + 1 :])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (craft(b"cat\n", version=4), "version 4, from a later fastboggle"),
        (craft(b"cat\n", version=0), "damaged"),
        *((craft(line + b"\ncat\n", version=2), "in its folding") for line in (b"es", b"es /", b"  a", b"  a:b b:a")),
        (craft(b"cat\n", flags=4), "damaged"),
        (craft(b"cat\n") + b"\n", "damaged"),
        (craft(b"cat\n", words_size=2**32 - 1), "limit of 1,073,741,824 bytes"),
        (craft(b"cat\n", words_size=2**30), "cut short"),
        (craft(b"cat\n", b"cat \xff\n", flags=1), "damaged"),
        *((craft(words), "damaged") for words in (b"c\0t\n", b"c\xfft\n", b"ca\xc3", b"\xed\xa0\x80\n")),
        *((craft(words.encode()), "damaged") for words in ("Cat", "c t", "Été", "c€t", "a\x9b", "a" * 256, "ας\nασ")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_crafted_file(data, message):
    with pytest.raises(InputError, match=message):
        load(data)


@given(
    st.binary() | st.text("abςσé\n", max_size=12).map(str.encode), st.text("ab \n").map(str.encode), st.integers(0, 3)
)
def test_any_contents_give_a_lexicon_or_an_input_error(words, spellings, flags):
    try:
        lexicon = load(craft(words, spellings, flags=flags))
    except InputError:
        return
    assert list(lexicon) == sorted(set(words.decode().split("\n")) - {""})
    assert set(Solver(lexicon, rules="contest").solve("ab/σé").words) <= set(lexicon)
