import io
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import InputError, InputWarning, Lexicon

WORDS = ["café", "cat", "qi", "the"]
DROPPED, SKIPPED = "left out", "skipped"
FORMS = {
    "unsorted": ("the\ncat\nCAT\ncafé\nqi\ncat\n", None),
    "comments": ("# v2\nthe\ncat # a pet\n// more\ncafé\nqi\n", None),
    "title": ("My word list\n\nthe\ncat\ncafé\nqi\n", SKIPPED),
    "title with a year": ("# v2\nWords 2024\nthe\ncat\ncafé\nqi\n", SKIPPED),
    "title with a comma": ("Words, second edition\nthe\ncat\ncafé\nqi\n", SKIPPED),
    "quoted": ('"the"\n"cat"\n\'café\'\n“qi”\n', None),
    "trailing commas": ('"the",\n"cat",\ncafé,\nqi\n', None),
    "header": ("word,count\nthe,2313\ncat,5\ncafé,4\nqi,1\n", DROPPED),
    "title and header": ("Counts of 2024\n\nrank;word;count\n1;the;2313\n2;cat;5\n3;café;4\n4;qi;1\n", DROPPED),
    "unknown header": ("name\tseen\nthe\t2313\ncat\t5\ncafé\t4\nqi\t1\n", DROPPED),
    "header over text": ("word,translation\nthe,le\ncat,chat\ncafé,café\nqi,qi\n", DROPPED),
    "quoted header": ('"id","word"\n"1","the"\n"2","cat"\n"3","café"\n"4","qi"\n', DROPPED),
    "count after": ("the 2313\ncat 5\ncafé 4\nqi 1\n", DROPPED),
    "count before": ("   5423 qi\n     12 the\n      5 cat\n      4 café\n", DROPPED),
    "definitions": ("cat a small, furry animal [n]\nqi a force [n]\nthe an article\ncafé a place [n -s]\n", DROPPED),
    "definitions after colons": ("cat: small animal\nqi: vital force\nthe: an article\ncafé: coffee house\n", DROPPED),
    "definition on two lines": (
        'word,clue\ncat,"small,\nfurry, and\nproud"\nqi,force\nthe,x\ncafé,"a ""b"""\n',
        DROPPED,
    ),
    "a quote in a definition": ('cat\tsmall pet\nqi\tvital force\nthe\tarticle\ncafé\t"a" place\n', DROPPED),
    "one line with more": ("the\ncat,a pet\ncafé\nqi\n", DROPPED),
    "title over counts": ("Counts of 2024\nthe 2313\ncat 5\ncafé 4\nqi 1\n", DROPPED),
    "json": ('["the","cat","café","qi"]\n', None),
    "json on lines": ('[\n  "the",\n  "cat",\n  "café",\n  "qi"\n]\n', None),
    "json in an object": ('{"name": "mine", "list": ["the","cat","café","qi"]}\n', None),
    "json keys": ('{"the": 1, "cat": 1, "café": 1, "qi": 1}\n', None),
    "json lines": ('{"word": "the"}\n{"word": "cat"}\n{"word": "café"}\n{"word": "qi"}\n', None),
    "python list": ("['the', 'cat', 'café', 'qi']\n", None),
    "python list on lines": ("['the',\n 'cat',\n 'café',\n 'qi']\n", None),
    "one line under a title": ("My word list\nthe, cat, café, qi\n", "the title 'M"),
    "one line": ("the, cat, café, qi\n", None),
    "one line of spaces": ("# v2\nthe cat café qi\n", None),
    "hunspell": ("4\ncat/S\ncafé/SM po:noun\nqi\nthe\n", "inflected forms"),
    "system list": ("Cat\nmop's\nx-ray\nice cream\ncafé\nqi\nthe\n", "skipped 3 entries"),
}


def load(file, **options):
    """The words, and the warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        words = list(Lexicon.load(io.BytesIO(file) if isinstance(file, bytes) else file, **options))
    return words, [str(warning.message) for warning in caught]


@pytest.mark.parametrize("form", FORMS)
def test_form(form, saved):
    text, note = FORMS[form]
    for file in saved(text):
        words, notes = load(file)
        assert words == WORDS
        assert [note in found for found in notes] == ([True] if note else [])


@pytest.mark.parametrize("form", [form for form in FORMS if form != "definition on two lines"])
def test_double_spacing(form):
    assert load(FORMS[form][0].replace("\n", "\n\n").encode())[0] == WORDS


def test_one_column_has_no_header():
    assert load(b"word\ncount\n") == (["count", "word"], [])


def test_one_line_with_a_definition():
    assert load(b"cat a small animal [n]\n")[0] == ["cat"]


def test_word_is_a_word_among_columns():
    assert load(b"word,7\ncat,5\n")[0] == load(b"word,a unit of speech\ncat,a pet\n")[0] == ["cat", "word"]


def test_other_text_far_into_a_clean_list_is_reported():
    words, notes = load(b"cat\n" * 400_000 + b'"dog"\nemu,7\n')
    assert words == ["cat", "dog", "emu"]
    assert "'emu,7' (line 400002)" in notes[0]


def test_drop_capitalized():
    assert load("Tom\ncat\nÄpfel\n".encode(), drop_capitalized=True)[0] == ["cat"]
    assert load(b"Tom\ncat\n")[0] == ["cat", "tom"]


def test_latin_1_needs_the_option(command, tmp_path):
    (tmp_path / "ord.txt").write_bytes("bok\nblå\n".encode("latin-1"))
    refused = command("solve", "bl/åx", "--words", "ord.txt")
    assert refused.returncode == 2
    assert "ord.txt, line 2" in refused.err
    assert "--encoding" in refused.err
    assert "1 word" in command("solve", "bl/åx", "--words", "ord.txt", "--encoding", "latin-1").out


@pytest.mark.parametrize("text", ["", "\n\n", "# nothing\n", "[]", "{}", "12\n34\n", "x-ray\nmop's\n"])
def test_no_usable_word(text, saved):
    for file in saved(text):
        with pytest.raises(InputError, match="no usable word"):
            load(file)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'[\n"cat",\n"dog"', "line 4: not valid JSON"),
        (b'["cat", null]', "entry 2: found no word in None"),
        (b'{"nouns": ["cat"], "verbs": ["act"]}', "could be the JSON object's keys"),
    ],
)
def test_refusal(data, message):
    with pytest.raises(InputError, match=message):
        load(data)


def test_entries_from_python():
    with pytest.warns(InputWarning, match="skipped 1 entry"):
        assert list(Lexicon(["Cat\n", " cafe\u0301\xa0", b"qi", "two\nlines", "", "the"])) == WORDS


PIECES = [*(bytes([byte]) for byte in b"\n\n\r\t ,;|:\"'[]{}#/1\0\x0b\xff\\"), b"cat", b"Word", b"count", "é".encode()]


@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=30).map(b"".join), st.booleans())
def test_any_bytes_give_words_or_an_input_error(data, fold_accents):
    try:
        words, _ = load(data, fold_accents=fold_accents)
    except InputError:
        return
    assert list(Lexicon(words, fold_accents=fold_accents)) == words
