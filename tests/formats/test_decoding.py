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
    blocks = text_blocks((data[at : at + 1] for at in range(len(data))), "file")
    lines = [pair for first, block in blocks for pair in enumerate(block.splitlines(), first)]
    assert lines[-2:] == [(3, b"b"), (4, b"c")]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("blåbär", "latin-1"), ("œuf", "cp1252"), ("слово", "cp1251"), ("ねこ", "shift_jis"), ("слово", "utf-16-le")],
)
def test_named_encoding(text, encoding):
    assert read(text.encode(encoding), encoding) == f"{text}\n"


def test_one_encoding_option_serves_unicode_files_too():
    assert read("blåbär".encode(), "latin-1") == read("blåbär".encode("utf-16"), "latin-1") == "blåbär\n"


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
    with pytest.raises(InputError, match="binary mode"):
        Lexicon.load(io.TextIOWrapper(io.BytesIO(b"caf\xe9\n"), "utf-8"))


@pytest.mark.parametrize("step", [1, 3, 1 << 20])
def test_the_choice_of_utf_8_does_not_depend_on_arrival(step, trickle):
    data = "猫\n狗\n".encode("gbk")  # the first line alone is valid UTF-8
    assert read_whole(trickle(data, step), "gbk", 100).decode() == "猫\n狗\n"
    boards = read_boards(trickle("ét/ma\n".encode() + "èt/ma\n".encode("latin-1"), step), encoding="latin-1")
    assert next(boards) == Board("ét/ma")
    with pytest.raises(InputError, match="line 2"):
        next(boards)


@pytest.mark.parametrize("step", [1, 1 << 20])
def test_boards_before_broken_utf_16_are_read(step, trickle):
    boards = read_boards(trickle("\ufeffte/ma\r\nab\udc00/cd\n".encode("utf-16-be", "surrogatepass"), step))
    assert next(boards) == Board("te/ma")
    with pytest.raises(InputError, match="line 2: not valid utf-16"):
        next(boards)


def test_a_named_byte_order_outranks_a_guess_but_not_a_mark():
    assert (
        read("一二".encode("utf-16-le"), "utf-16-le") == read("\ufeff一二".encode("utf-16-be"), "utf-16-le") == "一二\n"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_a_board_in_bytes_reads_as_in_a_file(encoding):
    data = "té/ma".encode(encoding)
    assert Board(data) == next(read_boards(io.BytesIO(data))) == Board("té/ma")
