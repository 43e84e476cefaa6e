"""A file inside a Markdown fence reads as the same file without it."""

import io

import pytest

from fastboggle import InputError, InputWarning, Lexicon, read_boards, roll
from fastboggle._formats.text.decoding import text_blocks

FENCES = ["```\n{}\n```", "\n```csv\n{}\n```\n", "\ufeff```text\r\n{}\r\n```\r\n", "~~~~ json\n{}\n~~~~\n\n"]


def fenced(fence, text):
    return io.BytesIO(fence.format(text).encode())


@pytest.mark.parametrize("fence", FENCES)
@pytest.mark.parametrize(
    "text",
    [
        "id,board\n7,te/ma",
        'board\n"te/ma"',
        "te/ma",
        "te\nma",
        '{"board": "te/ma"}',
        '[\n {"board": "te/ma"}\n]',
    ],
)
def test_boards(fence, text):
    assert list(map(str, read_boards(fenced(fence, text)))) == ["te/ma"]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("fence", FENCES)
@pytest.mark.parametrize("text", ["cat\nact", '["cat", "act"]', "cat, act"])
def test_words_get_no_note(fence, text):
    assert list(Lexicon.load(fenced(fence, text))) == ["act", "cat"]


def test_dice(tmp_path):
    (tmp_path / "dice").write_text("```\n" + "aaaaaa\n" * 4 + "```\n")
    assert str(roll(1, dice=tmp_path / "dice", size=(2, 2))[0]) == "aa/aa"


def test_a_title_may_come_first_and_lines_keep_their_numbers():
    boards = read_boards(io.StringIO("Your boards:\n\n```csv\nid,board\n7,te/ma\n8,te/m\n```\n"))
    with pytest.warns(InputWarning, match="the title"):
        assert str(next(boards)) == "te/ma"
    with pytest.raises(InputError, match="line 6: row 2"):
        next(boards)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (b'board,note\nte/ma,"see\n```\nx\n```\n"\n', None),
        (b"a\n" * 7 + b"```\n", b"a\n" * 7 + b"\n"),
        (b'````\n"\n```\n"\n````\n', b'\n"\n```\n"\n\n'),
    ],
)
def test_other_fences_stay_however_the_bytes_arrive(text, wanted):
    for chunks in [text], text.splitlines(keepends=True):
        assert b"".join(block for _, block in text_blocks(iter(chunks), "x", None)) == (wanted or text)
