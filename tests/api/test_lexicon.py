import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import Lexicon, Solver

words = st.sets(st.text("abéσ", min_size=1, max_size=4), min_size=1, max_size=12)


@given(words, st.text("abéσ", max_size=4))
def test_has_prefix(some, prefix):
    assert Lexicon(some).has_prefix(prefix.upper()) == any(word.startswith(prefix) for word in some)


def test_has_prefix_folds_and_takes_any_string():
    lexicon = Lexicon(["straße", "cat"], language="de")
    assert all(map(lexicon.has_prefix, ["", "Stras", "STRAẞ", "cát"]))
    assert not any(map(lexicon.has_prefix, ["cats", "cat\nstr", "\ud800", "\0", "zz"]))
    with pytest.raises(TypeError, match="must be a str"):
        lexicon.has_prefix(b"cat")


@given(words, words)
def test_intersection(first, second):
    assert Lexicon(first) & Lexicon(second) == Lexicon(first & second)


def test_intersection_keeps_the_folding_and_spellings_of_the_left():
    both = Lexicon(["côte", "côté", "cotes", "mère"], fold_accents=True) & Lexicon(["coté", "mer"])
    assert both == Lexicon(["côte", "côté"], fold_accents=True)


def test_index_is_the_id_in_word_ids():
    lexicon = Lexicon(["tact", "cat", "Été", "act"], fold_accents=True)
    assert [lexicon.index(word) for word in lexicon] == [0, 1, 2, 3]
    assert Solver(lexicon).solve_many(["et/ex"], words=True).word_ids.tolist() == [lexicon.index("ÉTÉ")]
    for absent in ("ca", "cats", "", "c4t", 5):
        with pytest.raises(ValueError, match="not in the lexicon"):
            lexicon.index(absent)


def test_index_of_a_word_with_a_final_sigma():
    lexicon = Lexicon(["σας", "και"])
    assert {lexicon[lexicon.index(word)] for word in ("σας", "ΣΑΣ")} == {lexicon[1]}
