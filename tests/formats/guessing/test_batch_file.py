import io

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fastboggle import InputError, InputWarning, Solver, read_boards
from fastboggle._formats.guessing import batch_lines
from fastboggle._formats.guessing.batch_file import split_boards

BOARDS = ["snrt/oiél/e[qu]tt/rsat", "str/eae/dlp", "pers/latg/sine/ters"]
A, B, C = BOARDS
LAYOUTS = {
    "lines": f"{A}\n{B}\n{C}\n",
    "flat lines": "snrtoiélequttrsat\nstreaedlp\nperslatgsineters\n",
    "mixed lines": 'snrt oiél e[qu]tt rsat\n\ns t r e a e d l p\n["pers", "latg", "sine", "ters"]\n',
    "blocks": "snrt\noiél\nequtt\nrsat\n\nstr\neae\ndlp\n\npers\nlatg\nsine\nters\n",
    "blocks of tiles": "s n r t\no i é l\ne qu t t\nr s a t\n\ns,t,r\ne,a,e\nd,l,p\n,,\npers\nlatg\nsine\nters\n",
    "blocks among lines": f"{A}\nstr\neae\ndlp\n{C}\n",
    "princeton": "4 4\nS N R T\nO I É L\nE Qu T T\nR S A T\n3 3\n\nstr\neae\n\ndlp\n4 4\npers\nlatg\nsine\nters\n",
    "csv": f"board,score,longest,count\n{A},1,a,1\n{B},0,,0\n{C},1,a,1\n",
    "csv files joined": f"board,score\n{A},1\nboard,score\n{B},0\n{C},1\n",
    "csv with a title": f"Best of 2024\n\nid;Board\n1;{A}\n;\n2;{B}\n3;{C}\n",
    "csv with quotes": f'id, board\n1, "{A}"\n2,"str\neae\ndlp"\n3,"pers,latg,sine,ters"\n',
    "tsv": f"\tboard\n0\t{A}\n1\t{B}\n2\t{C}\n",
    "one column": f'board\n{A}\ns,t,r,e,a,e,d,l,p\n"pers,latg,sine,ters"\n',
    "json lines": "".join(f'{{"board": "{board}", "score": 1}}\n' for board in BOARDS),
}


def read(file, **options):
    return list(map(str, read_boards(io.BytesIO(file.encode()) if isinstance(file, str) else file, **options)))


@pytest.fixture(scope="module")
def solver():
    return Solver(["quit", "léi", "plaster", "sing"])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layout(layout, saved, solver):
    for file, again in zip(saved(LAYOUTS[layout]), saved(LAYOUTS[layout]), strict=True):
        assert read(file) == BOARDS
        assert list(solver.solve_many(read_boards(again)).longest) == ["quit", "plaster", "plaster"]


@pytest.mark.parametrize(
    ("text", "options", "expected"),
    [
        ("", {}, []),
        ("abcd\nefgh\nijkl\nmnop\n", {}, ["abcd/efgh/ijkl/mnop"]),
        ("abcd\nefgh\n", {"layout": "lines"}, ["ab/cd", "ef/gh"]),
        ("abcd\nefgh\n", {"size": (2, 2)}, ["ab/cd", "ef/gh"]),
        ("abcdefghi\njklmnoprs\n", {"layout": "blocks"}, ["abcdefghi/jklmnoprs"]),
        ("perslatesind\npers\nlate\nsind\npers\nlate\nsind\n", {"size": (3, 4)}, ["pers/late/sind"] * 3),
        ("abcd\n\nefgh\n\nijkl\n\nmnop\n\n" * 2, {"size": (4, 4)}, ["abcd/efgh/ijkl/mnop"] * 2),
        ("board\n" + "abcde\n" * 4, {}, ["board" + "/abcde" * 4]),
        ("board\nab/cd\n", {}, ["ab/cd"]),
        ("\tb\tc\nd\te\t\n", {}, [".bc/de."]),
        ("snrtoielequttrsat\n" * 5, {}, ["snrt/oiel/e[qu]tt/rsat"] * 5),
    ],
)
def test_lines_or_rows(text, options, expected, trickle):
    assert read(text, **options) == read(trickle(text.encode(), 1), **options) == expected


@pytest.mark.parametrize(
    ("text", "count", "option"),
    [
        ("abcdefghi\n" * 9, 9, "layout"),
        (("abcdefghijklmnop\n" * 16 + "\n") * 3, 48, "layout"),
        ("abcd\n\nefgh\n\nijkl\n\nmnop\n", 4, "size"),
    ],
)
def test_lines_that_look_like_rows_get_a_warning(text, count, option, saved):
    for file in saved(text):
        with pytest.warns(InputWarning, match=option) as caught:
            assert len(read(file)) == count
        assert len(caught) == 1


@pytest.mark.parametrize(
    ("text", "line"),
    [("ab/cd\n\nab/c\n", 3), ("ab\ncd\n\nabc\nde\nfgh\n", 5), ("id,board\n1,ab/cd\n2,\n", 3), ("2 2\n\nab\n\nc!\n", 5)],
)
def test_an_error_has_the_line(text, line, trickle):
    for step in (1, 1000):
        with pytest.raises(InputError, match=f"line {line}: "):
            read(trickle(text.encode(), step))


@pytest.mark.parametrize(("bad", "options"), [("strea\nst1eaedlp\n", []), ("streaedl\nstreaedl\n", ["--size", "3x3"])])
def test_bad_lines_keep_their_rows(bad, options, command):
    result = command("batch", "--keep-going", *options, input=f"xxxxxxxxx\n{bad}xxxxxxxxx\n")
    assert (result.out, result.returncode) == ("0 - 0\n- - -\n- - -\n0 - 0\n", 1)


@pytest.mark.parametrize("style", ["csv", "jsonl"])
def test_batch_reads_what_it_writes(style, command):
    written = command("batch", "--format", style, input=LAYOUTS["blocks"] + "\nabcd/\n.a/[q]b\n").out
    assert read(written) == [*BOARDS, "abcd/", ".a/[q]b"]


@pytest.mark.parametrize(("first", "size"), [("ab/cd\n", None), ("board,id\nab/cd,1\n", None), ("ab\ncd\n", (2, 2))])
def test_a_board_does_not_wait_for_more_input(first, size, trickle):
    file = trickle(f"{first}ef/gh\n".encode(), 1)
    assert str(next(read_boards(file, size=size))) == "ab/cd"
    assert file.tell() == len(first)


def split(data, size, layout="auto"):
    """Each board's line and text, and then the message if the file itself is refused."""
    found = []
    try:
        for chunk in split_boards(io.BytesIO(data), size, layout, None):
            found += [(chunk.line_of(at), chunk.texts.item(at).strip()) for at in range(len(chunk.texts))]
    except InputError as error:
        found.append(str(error))
    return found


PIECES = [b"a", b"abc", b"abcd", b"abcdefghi", b"qu", "é".encode(), b"\n", b"\n", b" ", b"/", b".", b",", b"[th]"]
NOISE = [*PIECES, *(bytes([byte]) for byte in b'";\t{}[]2\0\x0b\xff'), b"board", b'"board":', b"2 2\n"]
SIZES = st.sampled_from([None, (2, 2), (3, 3), (1, 3)])


@pytest.mark.filterwarnings("ignore::fastboggle.InputWarning")
@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES), max_size=16).map(b"".join), SIZES)
@example(b"a /\na", None)
def test_the_native_splitter_agrees(data, size):
    native = split(data, size)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(batch_lines, "add_whole_lines", lambda texts, block, start, cells: start)
        assert split(data, size) == native


@pytest.mark.filterwarnings("ignore::fastboggle.InputWarning")
@settings(max_examples=300)
@given(
    st.binary() | st.lists(st.sampled_from(NOISE), max_size=20).map(b"".join),
    SIZES,
    st.sampled_from(["auto", "lines", "blocks"]),
)
def test_any_bytes_give_boards_or_an_input_error(data, size, layout):
    try:
        boards = list(read_boards(io.BytesIO(data), size=size, layout=layout))
    except InputError:
        return
    assert len(boards) == len(split(data, size, layout))
