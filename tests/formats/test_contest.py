import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import InputError
from fastboggle._formats.contest import read_contest

CAT, NONE = "CATX\nXXXX\nXXXX\nXXXX\n", "XXXX\n" * 4


def read(file):
    collector, boards = read_contest(io.BytesIO(file) if isinstance(file, bytes) else file)
    return b"".join(collector.words).decode().split(), [board.lower() for board in boards]


@pytest.mark.parametrize("word", ["cafe", "café"])
@pytest.mark.parametrize("gap", ["", "\n", "\n\n\n"])
def test_format(word, gap, saved):
    for file in saved(f"2\n{word}\n{gap}ca\n{gap}2\n{gap}{word}\nxxxx\nxxxx\nxxxx\n{gap}{NONE}"):
        assert read(file) == ([word, "ca"], [word + "x" * 12, "x" * 16])


def test_a_word_count_one_less_than_the_board_count(command):
    assert command("contest", input=f"1\nCAT\n\n2\n{CAT}\n{NONE}").out == "1 CAT 1\n0  0\n"


def test_a_repeated_word_counts_once(command):
    assert command("contest", input=f"3\nCAT\nCAT\nAT\n\n1\n{CAT}").out == "1 CAT 2\n"


def test_there_is_no_qu_rule(command):
    assert command("contest", input="2\nIRAQ\nAQU\n\n1\nIRAQ\nXXXX\nXXXX\nXXXX\n").out == "1 IRAQ 1\n"


def test_counts_of_zero(command):
    assert command("contest", input=f"0\n\n1\n{CAT}").out == "0  0\n"
    assert read(b"1\nCAT\n\n0\n") == (["cat"], [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: expected the word count"),
        (f"\nCAT\n\n1\n{CAT}", "line 2: expected the word count"),
        (f"2\nCAT\n\n1\n{CAT}", "line 1: the word count is 2, but 1 words come before line 4"),
        (f"1\nCAT\nAT\n\n1\n{CAT}", "line 1: the word count is 1, but 2 words"),
        (f"1\nCAT\n\n2\n{CAT}", "line 4: the board count is 2, but 1 boards"),
        (f"1\nCAT\n\n1\n{CAT}\n{CAT}", "line 4: the board count is 1, but 2 boards"),
        (f"1\nCAT\n\n1\n{CAT}XXXX\n", "from line 9"),
        (f"1\nCAT\n\n{CAT}", "no board count"),
        (f"1\nX-RAY\n\n1\n{CAT}", r"expected one word .*\(line 2\)"),
        ("1\nCAT\n\n1\nCATX\nXXX\nXXXX\nXXXX\n", "line 6: expected a row of 4 letters"),
        (f"1000000000\nCAT\n\n1\n{CAT}", "line 1: the word count is 1000000000, but 1 words"),
        (f"1\nCAT\n\n{'9' * 5000}\n{CAT}", "line 4: the board count"),
    ],
    ids=lambda text: text[:30],
)
def test_refusal(text, message, trickle):
    for step in (1, 10_000):
        with pytest.raises(InputError, match=message):
            read(trickle(text.encode(), step))


@given(st.integers(0, 30), st.integers(0, 3), st.binary(max_size=3))
def test_any_damage_gives_boards_or_an_input_error(at, removed, added):
    data = f"1\nCAT\n\n1\n{CAT}".encode()
    try:
        _, boards = read(data[:at] + added + data[at + removed :])
    except InputError:
        return
    assert len(boards) == 1
