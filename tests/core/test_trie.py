"""The word table and the symbols."""

from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from fastboggle._core.trie.native import WordTable
from fastboggle._core.trie.symbols import assign_symbols

word_lists = st.lists(st.text("abé語", max_size=12), max_size=300)


def table_of(words):
    return WordTable(["\n".join(words).encode()])


def listed(table):
    return [table.word(index) for index in range(len(table))]


@given(word_lists, word_lists)
def test_a_table_is_a_sorted_set(words, others):
    assert listed(table_of(words)) == sorted(set(words) - {""})
    assert listed(table_of(words).without(table_of(others))) == sorted(set(words) - set(others) - {""})


def test_long_shared_prefixes_do_not_overflow_the_stack():
    words = ["語" * 254 + chr(0x4E00 + index * 7 % 500) for index in range(500)]
    assert listed(table_of(words)) == sorted(words)


@given(st.integers(1, 5000), st.sampled_from([0, 1, 3]))
def test_spellings_sort_as_their_letters_and_none_begins_another(letters, skew):
    counts = {chr(0x4E00 + index): 1 + (index * 7919 % letters) ** skew for index in range(letters)}
    spellings = [spelling for _, spelling in sorted(assign_symbols(counts).items())]
    assert all(len(spelling) <= (3 if letters > 32 else 1) and max(spelling) < 32 for spelling in spellings)
    assert all(a < b and not b.startswith(a) for a, b in pairwise(spellings))


def test_common_letters_get_one_symbol():
    counts = dict.fromkeys("abcdefghijklmnopqrstuvwxyzé", 1000) | dict.fromkeys("àâçèêëîïôöùúûü", 1)
    assert {len(spelling) for letter, spelling in assign_symbols(counts).items() if counts[letter] == 1000} == {1}
