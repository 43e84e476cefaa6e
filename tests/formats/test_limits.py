import gzip
import io

import pytest

from fastboggle import Board, InputError, Lexicon, Rules, Solver, _limits, read_boards
from fastboggle._formats.dice import read_dice_file


def test_letters_in_a_word():
    assert Solver(["é" * 255]).solve("é" * 255 + "/").count == 1
    with pytest.raises(InputError, match=r"line 2: .* limit of 255"):
        Lexicon.load(io.BytesIO(b"cat\n" + b"a" * 256))


def test_distinct_letters():
    letters = [chr(0x4E00 + number) for number in range(16_385)]
    assert len(Lexicon(letters[1:])) == 16_384
    with pytest.raises(InputError, match="limit of 16,384"):
        Lexicon(letters)


def test_letters_in_a_tile():
    solver = Solver(["abcdefgh"])
    assert solver.solve("[abcdefgh]").count == 1
    with pytest.raises(InputError, match="limit of 8 letters"):
        solver.solve("[abcdefghi]")


def test_cells():
    assert Board.parse("a" * 4096**2).size == (4096, 4096)
    for text, size in (("a" * 4097**2, None), ("a", (4097, 4096)), ("4097 4096\na", None)):
        with pytest.raises(InputError, match="limit of 16,777,216 cells"):
            Board.parse(text, size)


def test_score():
    with pytest.raises(InputError, match=r"limit of 2\*\*63 - 1"):
        Solver(["cat", "act"], rules=Rules(points={3: 2**62}))


@pytest.mark.parametrize("rows", [b"abcd\n", b"a,b,c,d\n,b,c,d\n"])
def test_a_block_that_never_ends_is_refused_early(rows):
    file = io.BytesIO(rows * 1_000_000)
    with pytest.raises(InputError, match=r"65536 lines of 4 tiles .*size=\(4, 4\)"):
        list(read_boards(file))
    assert file.tell() < 2_000_000


@pytest.mark.parametrize(("header", "options"), [(b"", {"layout": "blocks"}), (b"70000 2\n", {})])
def test_a_tall_block_that_is_asked_for(header, options):
    assert [board.size for board in read_boards(io.BytesIO(header + b"ab\n" * 70_000), **options)] == [(70_000, 2)]


def test_dice_file():
    with pytest.raises(InputError, match="limit of 1,048,576 bytes"):
        read_dice_file(io.BytesIO(b"abcdef\n" * 200_000))


def first_board(file):
    return next(read_boards(file))


@pytest.mark.parametrize("read", [Lexicon.load, first_board, read_dice_file, lambda file: Board.parse(file.read())])
def test_deep_json(read):
    with pytest.raises(InputError, match="nested past the limit"):
        read(io.BytesIO(b"[" * 100_000 + b'"a"' + b"]" * 100_000))


@pytest.mark.parametrize("read", [Lexicon.load, read_dice_file, lambda file: Board.parse(file.read())])
def test_json_that_is_nearly_too_deep(read):
    for depth in range(800, 1010):
        with pytest.raises(InputError):
            read(io.BytesIO(b"[" * depth + b'"a"' + b"]" * depth))


@pytest.mark.parametrize(
    ("limit", "read", "data"),
    [
        ("WORD_LIST_BYTES", Lexicon.load, b"cat\n" * 300),
        ("LINE_BYTES", Lexicon.load, b"[" + b'"cat",\n' * 300),
        ("BOARD_BYTES", first_board, b"\n" * 1200),
        ("BOARD_BYTES", lambda file: Board.parse(file.read()), b"a" * 1600),
    ],
    ids=["list", "json", "batch", "board"],
)
def test_large_limits_made_small(limit, read, data, monkeypatch):
    monkeypatch.setattr(_limits, limit, 1000)
    with pytest.raises(InputError, match="limit of 1,000 bytes"):
        read(io.BytesIO(data))


@pytest.mark.unsanitized
@pytest.mark.parametrize(
    ("code", "limit"),
    [
        ("Lexicon.load(Endless(b'', b'a'))", "67,108,864 bytes a line"),
        ("next(read_boards(Endless(b'', b'a')))", "67,108,864 bytes a line"),
        ("read_contest(Endless(b'', b'a'))", "67,108,864 bytes a line"),
        ("Lexicon.load(Endless(b'', b'cat\\n'))", "16,777,215 entries"),
        ("next(read_boards(Endless(b'', b'\\n')))", "268,435,456 bytes"),
        ("read_contest(Endless(b'1000000000\\n', b'CAT\\n'))", "16,777,215"),
        ("Board.parse('1000000000 4\\nabcd')", "16,777,216 cells"),
        ("next(read_boards(Endless(b'1000000000 4\\nabcd\\n\\n', b'ab/cd\\n')))", "16,777,216 cells"),
    ],
)
def test_refused_in_little_memory(code, limit, measured):
    message, megabytes = measured(code)
    assert f"limit of {limit}" in message
    assert megabytes < 150


@pytest.mark.unsanitized
@pytest.mark.parametrize(
    ("code", "start", "repeated"),
    [
        ("Lexicon.load('bomb')", b"", b"cat\n"),
        ("read_contest('bomb')", b"1\n", b"CAT\n"),
        ("next(read_boards('bomb'))", b"", b"aaaa"),
    ],
)
def test_gzip_that_unpacks_to_gigabytes(code, start, repeated, measured, tmp_path):
    (tmp_path / "bomb").write_bytes(gzip.compress(start) + gzip.compress(repeated * 2**20) * 1000)
    message, megabytes = measured(code)
    assert "limit of" in message
    assert megabytes < 150


@pytest.mark.slow
@pytest.mark.unsanitized
def test_a_batch_file_takes_constant_memory(measured, tmp_path):
    (tmp_path / "boards").write_bytes(gzip.compress(b"catxxxxxxxxxxxxx\n" * 100_000) * 100)
    count, megabytes = measured("sum(map(len, Solver(['cat']).solve_iter(read_boards('boards'))))")
    assert count == "10000000"
    assert megabytes < 80


@pytest.mark.slow
def test_ten_million_words():
    endings = "".join(f"@{number:04}\n" for number in range(10_000))
    text = "".join(endings.replace("@", f"{number:03}") for number in range(1000))
    lexicon = Lexicon.load(io.BytesIO(text.translate(str.maketrans("0123456789", "abcdefghij")).encode()))
    assert len(lexicon) == 10_000_000
    assert Solver(lexicon).solve("jjjjjjj/").words == ("jjjjjjj",)
