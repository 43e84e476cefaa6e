import gzip
import io

import pytest

from fastboggle import InputError, Lexicon
from fastboggle._formats.decoding import read_whole, text_blocks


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
    assert list(blocks)[-2:] == [(3, b"b\n"), (4, b"c\n")]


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


def test_gzip_members_are_joined():
    assert read(gzip.compress(b"cat\n") + gzip.compress(b"dog\n") + b"\0\0") == "cat\ndog\n"


def test_faulty_gzip():
    data = gzip.compress(b"cat\ndog\n")
    for size in range(2, len(data)):
        with pytest.raises(InputError, match="cut short"):
            read(data[:size])
    with pytest.raises(InputError, match="damaged"):
        read(data[:-8] + bytes(8))
