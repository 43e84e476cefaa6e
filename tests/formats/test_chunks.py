import gzip
import io

import pytest

from fastboggle import InputError
from fastboggle._formats.text.chunks import read_chunks


def read(data):
    return b"".join(read_chunks(io.BytesIO(data))).decode()


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_chunks_do_not_depend_on_arrival(pack, trickle):
    data = pack(b"cat\n" * 400_000)
    assert list(read_chunks(trickle(data, 999))) == list(read_chunks(io.BytesIO(data)))


def test_a_stream_of_gzip_members_is_not_kept_waiting(trickle):
    first = gzip.compress(b"cat\n")
    file = trickle(first + gzip.compress(b"dog\n"), len(first))
    chunks = read_chunks(file, streaming=True)
    assert (next(chunks), file.tell(), list(chunks)) == (b"cat\n", len(first), [b"dog\n"])


def test_gzip_members_are_joined():
    assert read(gzip.compress(b"cat\n") + gzip.compress(b"dog\n") + b"\0\0") == "cat\ndog\n"


def test_faulty_gzip():
    data = gzip.compress(b"cat\ndog\n")
    for size in range(2, len(data)):
        with pytest.raises(InputError, match="cut short"):
            read(data[:size])
    with pytest.raises(InputError, match="damaged"):
        read(data[:-8] + bytes(8))
