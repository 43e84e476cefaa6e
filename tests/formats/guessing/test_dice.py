import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import InputError
from fastboggle._formats.guessing.dice import read_dice_file

DICE = [list("aaéegn"), ["h", "o", "m", "n", "[qu]", "u"], list("abbj.o")]


@pytest.mark.parametrize(
    "text",
    [
        "a a é e g n\nh o m n qu u\na b b j . o\n",
        "aaéegn\n\nhomnquu\nabbj#o\n",
        "aaéegn\nhomn[qu]u\nabbj_o\n",
        "a,a,é,e,g,n\nh;o;m;n;Qu;u\na\tb\tb\tj\t-\to\n",
        "aaéegn, homnquu, abbj.o\n",
        '["a a é e g n", "homnquu", ["a", "b", "b", "j", "", "o"]]\n',
        '{"mine": ["aaéegn", "homnquu", "abbj.o"]}\n',
    ],
)
def test_form(text, saved):
    for file in saved(text):
        assert read_dice_file(file) == DICE


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\n", "no dice"),
        (b"abc\n\nab1\n", "line 3: '1' is not a letter"),
        (b"# my own dice\nabc\n", "line 1: .*no comments"),
        (b'["abc", 7]', "die 2"),
        (b'{"old": ["abc"], "new": ["def"]}', "one set of dice"),
        (b'["abc"', "not valid JSON"),
    ],
)
def test_refusal(data, message):
    with pytest.raises(InputError, match=message):
        read_dice_file(io.BytesIO(data))


@given(st.binary() | st.text('aqu \n,"[]{}:#', max_size=16).map(str.encode))
def test_any_bytes_give_dice_or_an_input_error(data):
    try:
        dice = read_dice_file(io.BytesIO(data))
    except InputError:
        return
    assert dice
    assert all(dice)
