import io
import warnings

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fastboggle import InputError, InputWarning, roll, survey
from fastboggle._formats.dice import read_dice_file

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
        (b'{"old": ["abc"], "new": ["def"]}', "2 sets, .*leave only one"),
        (b'["abc"', "not valid JSON"),
    ],
)
def test_refusal(data, message):
    with pytest.raises(InputError, match=message):
        read_dice_file(io.BytesIO(data))


def read(text, size=None):
    return read_dice_file(io.BytesIO(text.encode()), size=size)


FOUR = "aaeegn\nabbjoo\nachops\naffkps\n"


@pytest.mark.parametrize(
    ("die", "faces"),
    [
        ("AnErHeInQuTh", "[an] [er] [he] [In] [qu] [th]"),
        ("HLMNQuU", "h l m n [qu] u"),
        ("ChLlRrABÑ", "[ch] [ll] [rr] a b ñ"),
    ],
)
def test_capitals_start_faces_when_that_gives_the_usual_number(die, faces):
    assert read(FOUR.replace("achops", die))[2] == faces.split()


@pytest.mark.parametrize(
    "title", ["New dice", "My own dice", "Boggle dice", "Dice", "Boggle", "BOGGLE", "A,B,C,D,E,F", "ANERHEINQUTH"]
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_title_is_not_a_die(title, gap):
    with pytest.raises(InputError, match="line 1: "):
        read(title + gap + FOUR * 4)


@pytest.mark.parametrize("die", ["achop", "achopsx"])
def test_an_odd_die_is_refused_unless_its_faces_are_set_apart(die):
    with pytest.raises(InputError, match=r"line 3: .* faces, but most dice have 6"):
        read(FOUR.replace("achops", die))
    assert read(FOUR.replace("achops", " ".join(die)))[2] == list(die)
    assert roll(dice=["aaeegn", "abbjoo", list("achop"), "affkps"])


@pytest.mark.parametrize(
    "text", ["H I M N Qu U\nA A E E G N", "HIMNQuU\nAAEEGN\nABBJOO", "Qu\na\nb", "Qu a b\nc d e", "Aaeegn\nAbbjoo"]
)
def test_a_first_die_with_capitals_that_is_no_title(text):
    assert len(read(text)) == len(text.splitlines())


def test_the_size_chooses_the_set():
    text = "aaaaaa\n" * 16 + "\n" + "bbbbbb\n" * 25
    for file in (text, f'{{"small": {["aaaaaa"] * 16}, "big": {["bbbbbb"] * 25}}}'.replace("'", '"')):
        assert read(file, (4, 4)) == [list("aaaaaa")] * 16
        assert read(file, (5, 5)) == [list("bbbbbb")] * 25
        for size in (None, (3, 3)):
            with pytest.raises(InputError, match=r"2 sets, of 16, 25 dice; .*choose it, as in size=\(4, 4\)"):
                read(file, size)
    with pytest.raises(InputError, match=r"leave only one$"):
        read(f"{FOUR}\n{FOUR}", (2, 2))


def test_blank_lines_inside_one_set():
    assert read("\n".join([FOUR] * 4)) == read((FOUR * 4).replace("\n", "\n\n")) == read(FOUR * 4)
    assert read("\n".join([FOUR] * 3)) == read("\n".join([FOUR] * 3), (3, 4)) == read(FOUR * 3)
    with pytest.raises(InputError, match="2 sets, of 16, 9 dice"):
        read("aaaaaa\n" * 16 + "\n" + "bbbbbb\n" * 9)


def test_the_encoding_and_size_reach_the_dice_file(command, tmp_path):
    path = tmp_path / "dice.txt"
    path.write_bytes(("ñ ñ\n" * 4 + "\n" + "a a\n" * 9).encode("latin-1"))
    assert str(roll(dice=path, encoding="latin-1", size=(2, 2))[0]) == "ññ/ññ"
    assert survey(1, dice=path, encoding="latin-1", size=(3, 3)).boards == 1
    assert command("roll", "--dice", path, "--encoding", "latin-1", "--size", "2x2").out == "ññ/ññ\n"
    assert command("survey", "-n", 1, "--dice", path, "--encoding", "latin-1", "--size", "3x3").returncode == 0
    assert "--encoding latin-1" in command("roll", "--dice", path).err


def test_a_comment_that_is_not_utf_8():
    with pytest.raises(InputError, match="line 1: the byte 0xfc is not valid here"):
        read_dice_file(io.BytesIO("# Würfel\na a e e g n\n".encode("latin-1")))


@given(st.binary() | st.text('aqu \n,"[]{}:#', max_size=16).map(str.encode))
def test_any_bytes_give_dice_or_an_input_error(data):
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", InputWarning)
            dice = read_dice_file(io.BytesIO(data))
    except InputError:
        return
    assert dice
    assert all(dice)
