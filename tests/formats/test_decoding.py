import io

import pytest

from fastboggle import Board, InputError, Lexicon, read_boards
from fastboggle._formats.text.decoding import read_whole, text_blocks


def read(data, encoding=None):
    return read_whole(io.BytesIO(data), encoding, 1 << 20).decode()


def test_every_saving_gives_the_same_text(saved):
    for file in saved("café\nслово\n\nend\n"):
        assert read_whole(file, None, 1000).decode().lower().split() == ["café", "слово", "end"]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_line_numbers_do_not_depend_on_chunks(ending, encoding):
    data = ending.join(["a", "", "b", "c"]).encode(encoding)
    blocks = text_blocks((data[at : at + 1] for at in range(len(data))), "file", None)
    lines = [pair for first, block in blocks for pair in enumerate(block.splitlines(), first)]
    assert lines[-2:] == [(3, b"b"), (4, b"c")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("blåbär", "latin-1"), ("œuf", "cp1252"), ("слово", "cp1251"), ("ねこ", "shift_jis"), ("слово", "utf-16-le")],
)
def test_named_encoding(text, encoding):
    assert read(text.encode(encoding), encoding) == f"{text}\n"


def test_a_named_encoding_is_obeyed_whatever_the_bytes():
    assert read("blå".encode(), "latin-1") == "blÃ¥\n"
    assert read("猫\n毛".encode("gbk"), "gbk") == "猫\n毛\n"


def test_the_word_lists_may_have_an_encoding_of_their_own(command, tmp_path):
    (tmp_path / "ord.txt").write_bytes("blå\n".encode("latin-1"))
    assert command("batch", "--words", "ord.txt", "--words-encoding", "latin-1", input="bl/åx").out == "1 blå 1\n"


@pytest.mark.parametrize("encoding", ["klingon", "hex", "idna", "undefined", "unicode_escape", ""])
def test_unknown_encoding(encoding):
    with pytest.raises(InputError, match="unknown encoding"):
        read(b"\xe5\n", encoding)


def test_a_stray_zero_byte_is_not_taken_for_utf_16():
    with pytest.raises(InputError, match=r"line 1: .*zero byte"):
        Lexicon.load(io.BytesIO(b"cats\0\ndog\n"))


def test_broken_utf_16_names_the_line():
    with pytest.raises(InputError, match="line 2: not valid utf-16"):
        read("cat\ndog".encode("utf-16")[:-1])


def test_a_file_opened_as_text():
    assert list(Lexicon.load(io.StringIO("café\n"))) == ["café"]
    assert list(Lexicon.load(io.StringIO("café\n"), encoding="latin-1")) == ["café"]
    with pytest.raises(InputError, match="binary mode"):
        Lexicon.load(io.TextIOWrapper(io.BytesIO(b"caf\xe9\n"), "utf-8"))


@pytest.mark.parametrize("step", [1, 1 << 20])
def test_boards_before_broken_utf_16_are_read(step, trickle):
    boards = read_boards(trickle("\ufeffte/ma\r\nab\udc00/cd\n".encode("utf-16-be", "surrogatepass"), step))
    assert next(boards) == Board("te/ma")
    with pytest.raises(InputError, match="line 2: not valid utf-16"):
        next(boards)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_board_in_bytes_reads_as_in_a_file(encoding):
    data = "té/ma".encode(encoding)
    assert Board(data) == next(read_boards(io.BytesIO(data))) == Board("té/ma")
