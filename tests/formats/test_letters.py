import io
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import InputError, Lexicon, Solver
from fastboggle._formats.text import letters


@pytest.mark.parametrize(
    ("board", "word", "spelling"),
    [
        ("SÜ/ßx", "süß", "süß"),
        ("sü/ẞx", "SÜẞ", "süß"),
        ("ΟΔ/ΟΣ", "οδος", "οδος"),
        ("οδ/ος", "ΟΔΟΣ", "οδος"),
        ("ςο/φη", "σοφη", "σοφη"),
        ("СЛО/.ОВ", "Слово", "слово"),
        ("[कि][ता]/ब.", "किताब", "किताब"),
        ("किता/ब.", "किताब", "किताब"),
        ("한국/어.", "한국어", "한국어"),
        ("がっ/こう", "がっこう", "がっこう"),
        ("ラー/メン", "ラーメン", "ラーメン"),
        ("𐐀𐐁/𐐂.", "𐐨𐐩𐐪", "𐐨𐐩𐐪"),
    ],
)
@pytest.mark.parametrize("board_form", ["NFC", "NFD"])
@pytest.mark.parametrize("word_form", ["NFC", "NFD"])
def test_script(board, word, spelling, board_form, word_form):
    board, word = unicodedata.normalize(board_form, board), unicodedata.normalize(word_form, word)
    solver = Solver([word])
    assert solver.solve(board).words == (spelling,)
    assert solver.check(board, word).word == spelling


def test_sharp_s_is_not_ss():
    assert Solver(["maße", "masse"]).solve("maß/.e.").words == ("maße",)


def test_turkish():
    solver = Solver(Lexicon(["KIR", "KİR"], turkish=True))
    assert [solver.solve(board).words for board in ("KI/RX", "Kİ/RX", "K I\nR X")] == [("kır",), ("kir",), ("kır",)]
    assert Solver(["kır", "kir"]).solve("KI/RX").words == ("kir",)


def test_accent_folding_keeps_spellings():
    lexicon = Lexicon(["mère", "Côté", "côte", "cœur"], fold_accents=True)
    assert list(lexicon) == ["coeur", "cote", "mere"]
    assert lexicon.spellings("COTE") == ("côte", "côté")
    assert Solver(lexicon).solve("mé/er").words == ("mere",)
    assert Solver(lexicon).solve("cœ/ur").words == ("coeur",)
    assert Solver(["mère"]).solve("me/er").words == ()


def test_accent_folding_leaves_marks_that_spell():
    words = ["किताब", "がっこう", "한국어"]
    assert list(Lexicon(words, fold_accents=True)) == words


def test_4096_letters():
    letters = [chr(0x4E00 + number) for number in range(4096)]
    rows = ["".join(letters[start : start + 64]) for start in range(0, 4096, 64)]
    words = [row[start : start + 4] for row in rows for start in range(0, 64, 4)]
    assert Solver([*words, rows[0][:5:2]]).solve(rows).words == tuple(words)


@given(st.text(st.characters(categories=["Lu", "Ll", "Lt", "Mn"], max_codepoint=0x2000), min_size=1), st.booleans())
def test_a_lexicon_has_the_word_that_it_was_given(word, turkish):
    lexicon = Lexicon.load(io.BytesIO(f"a{word}".encode()), turkish=turkish)
    assert f"a{word}" in lexicon
    assert lexicon[0] in lexicon


@pytest.mark.filterwarnings("ignore::fastboggle.InputWarning")
@pytest.mark.parametrize(
    ("name", "encoding", "least", "board", "word"),
    [
        ("american-english", None, 70_000, "to/mx", "tom"),
        ("ngerman", None, 300_000, "SÜ/ßx", "süß"),
        ("french", None, 300_000, "mè/er", "mère"),
        ("spanish", None, 80_000, "NI/ÑO", "niño"),
        ("swedish", "latin-1", 100_000, "bl/åx", "blå"),
        pytest.param("ukrainian", None, 1_400_000, "ЇЖ/АК", "їжак", marks=pytest.mark.slow),
    ],
)
def test_system_list(system_list, name, encoding, least, board, word):
    lexicon = Lexicon.load(system_list(name), encoding=encoding)
    assert len(lexicon) > least
    assert word in Solver(lexicon).solve(board).words


def test_swedish_names_the_option(system_list):
    with pytest.raises(InputError, match="encoding="):
        Lexicon.load(system_list("swedish"))


@pytest.mark.slow
@pytest.mark.unsanitized
def test_polish_fits_in_a_gigabyte(system_list, measured):
    found, megabytes = measured(f"'żółw' in Solver({str(system_list('polish'))!r}).solve('ŻÓ/ŁW').words")
    assert found == "True"
    assert megabytes < 1000


MANY_MARKS = "a" + "\u0301" * 200_000 + "\u0316" * 200_000  # minutes of work, if they were put in order


@pytest.mark.parametrize(
    "text", [MANY_MARKS, "a" + "\u0f73\u0301" * 200_000, "a" + "\u0301\u200b\u0316" * 200_000], ids=len
)
def test_a_long_run_of_marks_is_never_normalised(text, monkeypatch):
    def normalize(form, part):
        assert len(part) < 1000
        return unicodedata.normalize(form, part)

    monkeypatch.setattr(letters, "normalize", normalize)
    solver = Solver(["tea"])
    assert solver.check("te/ma", text).reason == "not-a-word"
    assert not solver.lexicon.has_prefix(text)
    for read in (lambda: Lexicon([text]), lambda: Lexicon.load(io.BytesIO(text.encode())), lambda: solver.solve(text)):
        with pytest.raises(InputError, match="limit of"):
            read()


def test_the_longest_run_of_marks_that_a_word_can_have_is_normalised():
    word = "α" + "\u0345\u0313\u0301" + "\u0316" * 254
    assert letters.compose(f"{MANY_MARKS[:300]} {word}").split()[1] == unicodedata.normalize("NFC", word)


@given(st.text(st.characters() | st.sampled_from("\0\n\ud800\udc80σ·")))
def test_any_string_gets_a_verdict(guess):
    assert Solver(Lexicon(["tea"], language="ca")).check("xx/xx", guess).reason
