import io
import re
import warnings

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fastboggle import Board, InputError, Solver, read_boards

BOARDS = ["snrt/oiél/e[qu]tt/rsat", "str/eae/dlp", "pers/latg/sine/ters"]
A, B, C = BOARDS
LAYOUTS = {
    "lines": f"{A}\n{B}\n{C}\n",
    "flat lines": "snrtoiélequttrsat\nstreaedlp\nperslatgsineters\n",
    "mixed lines": 'snrt oiél e[qu]tt rsat\n\ns t r e a e d l p\n["pers", "latg", "sine", "ters"]\n',
    "blocks": "snrt\noiél\nequtt\nrsat\n\nstr\neae\ndlp\n\npers\nlatg\nsine\nters\n",
    "blocks of tiles": "s n r t\no i é l\ne qu t t\nr s a t\n\ns,t,r\ne,a,e\nd,l,p\n,,\npers\nlatg\nsine\nters\n",
    "princeton": "4 4\nS N R T\nO I É L\nE Qu T T\nR S A T\n3 3\n\nstr\neae\n\ndlp\n4 4\npers\nlatg\nsine\nters\n",
    "csv": f"board,score,longest,count\n{A},1,a,1\n{B},0,,0\n{C},1,a,1\n",
    "csv files joined": f"board,score\n{A},1\nboard,score\n{B},0\n{C},1\n",
    "csv with empty rows": f"\n\nid;Board\n1;{A}\n;\n2;{B}\n3;{C}\n",
    "csv with quotes": f'id, board\n1, "{A}"\n2,"str\neae\ndlp"\n3,"pers,latg,sine,ters"\n',
    "tsv": f"\tboard\n0\t{A}\n1\t{B}\n2\t{C}\n",
    "one column": f'board\n{A}\ns,t,r,e,a,e,d,l,p\n"pers,latg,sine,ters"\n',
    "json lines": "".join(f'{{"board": "{board}", "score": 1}}\n' for board in BOARDS),
}


def read(file, **options):
    boards = read_boards(io.BytesIO(file.encode()) if isinstance(file, str) else file, **options)
    return [str(board).replace("I", "i") for board in boards]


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
        ("pers\nlate\nsind\n" * 3, {"size": (3, 4)}, ["pers/late/sind"] * 3),
        ("c\na\nt\ns\n" * 2, {"size": 2}, ["ca/ts"] * 2),
        ("ab\ncd\n\n" + "abcdefghi\n" * 9, {}, ["ab/cd", "/".join(["abcdefghi"] * 9)]),
        ("abcdefghi\n" + "a" * 49, {}, ["abc/def/ghi", "/".join(["a" * 7] * 7)]),
        ("किकिकिकिकिकिकिकिकि\n" * 2, {}, ["/".join(["[कि]" * 3] * 3)] * 2),
        ("abcd\n\nefgh\n\nijkl\n\nmnop\n\n" * 2, {"size": (4, 4)}, ["abcd/efgh/ijkl/mnop"] * 2),
        ("board\n" + "abcde\n" * 4, {}, ["board" + "/abcde" * 4]),
        ("tema\n\n", {}, ["te/ma"]),
        ("team axxx\n", {}, ["team/axxx"]),
        ("tea mxx\n" * 2, {}, ["tea/mxx"] * 2),
        ("te ma\nмя ха\nTea mxx xxx\n", {}, ["te/ma", "мя/ха", "tea/mxx/xxx"]),
        ("ab\ncd\n\n" + "a" * 49, {}, ["ab/cd", "/".join(["a" * 7] * 7)]),
        ('2 2 abcd\n""\nab/cd\n', {"size": 2}, ["ab/cd"] * 2),
        ("board\nab/cd\n", {}, ["ab/cd"]),
        ("\tb\tc\nd\te\t\n", {}, [".bc/de."]),
        ("snrtoielequttrsat\n" * 5, {}, ["snrt/oiel/e[qu]tt/rsat"] * 5),
    ],
)
def test_lines_or_rows(text, options, expected, trickle):
    assert read(text, **options) == read(trickle(text.encode(), 1), **options) == expected


FEW = "catxxxxxx\nxxsxxxxxx\nxxxxxxxxx\nxxxxxxxxx\n"


@pytest.mark.parametrize(
    ("text", "advice", "options", "count"),
    [
        ("perslatesind\n" * 1000, "line 1: .*--size 3x4", {"size": (3, 4)}, 1000),
        ("perslatesind\n" * 5, "--size 5x12 for one", {"size": (5, 12)}, 1),
        ("pers\nlatg\nsine\nters\n" * 2, "--size 4x4", {"size": 4}, 2),
        ("abcd\nefgh\n", "--size 2x4", {"size": (2, 4)}, 1),
        (("abcdefghi\n" * 9 + "\n") * 3, "line 1: .*--layout lines or --size 9", {"size": 9}, 3),
        ("abcd\n\nefgh\n\nijkl\n\nmnop\n", "line 1: .*--layout lines or --size", {"size": 4}, 1),
        ("te/ma\nabcd\nefgh\n", "line 2: .*boards alike.*--layout lines", {"layout": "lines"}, 3),
        ("tema\n\neats\n", "line 1: .*--layout lines", {"layout": "lines"}, 2),
        ("abcd efgh\nijkl mnop\n", "line 1: .*--layout lines or --size", {"size": (2, 4)}, 2),
        ("Per\nlat\nsin\nter\n", "line 1: .*--size 4x3", {"size": (4, 3)}, 1),
        ("ab\ncd\n\nte/ma\n", "line 4: .*first board.*--layout blocks", {"layout": "blocks"}, 2),
    ],
)
def test_lines_that_fit_two_layouts_are_refused_with_advice_that_works(text, advice, options, count, command):
    result = command("batch", input=text)
    assert result.returncode == 2
    assert re.search(advice, result.err)
    with pytest.raises(InputError):
        read(text)
    assert len(read(text, **options)) == count


@pytest.mark.parametrize(
    ("text", "options", "count"),
    [
        (FEW * 100, {}, 400),
        (FEW, {"layout": "lines"}, 4),
        (FEW, {"size": (3, 3)}, 4),
        (FEW, {"layout": "blocks"}, 1),
        (FEW, {"size": (4, 9)}, 1),
        ("4 9\n" + FEW, {}, 1),
        ("perslatesind\n" * 1000, {"size": (3, 4)}, 1000),
        ("perslatesind\n" * 12, {}, 1),
        ("pers\nlate\nsind\n\n" * 3, {}, 3),
        ("pers latg sine ters\n" * 4, {}, 4),
    ],
)
def test_an_unambiguous_reading_gets_no_note(text, options, count):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert len(read(text, **options)) == count


def test_the_solvers_size_splits_the_file(solver):
    text = b"plas\nterx\nxxxx\n" * 2 + b"plas\nxret\nxxxx\n"
    by_solver = solver.solve_many(read_boards(io.BytesIO(text)), size=(3, 4))
    (by_batches,) = solver.solve_iter(read_boards(io.BytesIO(text)), size=(3, 4))
    assert list(by_solver.boards) == list(by_batches.boards) == list(read_boards(io.BytesIO(text), size=(3, 4)))
    assert list(by_solver.longest) == [None, None, "plaster"]


@pytest.mark.parametrize("collect", [iter, list])
def test_inline_qu_is_read_by_the_solvers_rules(collect):
    boards = read_boards(io.BytesIO(b"quat/xxx\n"))
    with pytest.raises(InputError, match=r"row 2 .* has 3 tiles"):
        Solver(["quat"], rules="word-hunt").solve_many(collect(boards))
    boards = read_boards(io.BytesIO(b"quat/xxx\n"))
    assert Solver(["quat"]).solve_many(collect(boards)).longest == ["quat"]


@pytest.mark.parametrize("style", ["csv", "jsonl"])
@pytest.mark.parametrize(
    ("board", "options", "word"),
    [("K I/R X", ["--turkish"], "kır"), ("K I/R X\u0301", ["--turkish"], "kır"), ("[q] a/t x", [], "qat")],
)
def test_what_batch_writes_gives_the_same_answer(board, options, word, style, command, tmp_path):
    (tmp_path / "words").write_text("kır\nkir\nqat\n", encoding="utf-8")
    written = command("batch", "--words", "words", *options, "--format", style, input=board).out
    assert command("batch", "--words", "words", *options, input=written).out == f"1 {word} 1\n"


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
    written = command("batch", "--format", style, input=LAYOUTS["blocks"] + "\n1 4\nabcd\n\n.a\n[q]b\n").out
    assert read(written) == [*BOARDS, "abcd/", ".a/[q]b"]


@pytest.mark.parametrize(
    ("first", "size"),
    [
        ("ab/cd\n", None),
        ("board,id\nab/cd,1\n", None),
        ("ab\ncd\n", (2, 2)),
        ("ab\n##\ncd\n", (3, 2)),
        ("3 2\nab\n__\ncd\n", None),
    ],
)
def test_a_board_does_not_wait_for_more_input(first, size, trickle):
    file = trickle(f"{first}ef/gh\n".encode(), 1)
    assert str(next(read_boards(file, size=size))).replace("../", "") == "ab/cd"
    assert file.tell() == len(first)


PIECES = [b"a", b"abc", b"abcd", b"abcdefghi", b"qu", "é".encode(), b"\n", b"\n", b" ", b"/", b".", b",", b"[th]"]
NOISE = [*PIECES, *(bytes([byte]) for byte in b'";\t{}[]2\0\x0b\xff'), b"board", b'"board":', b"2 2\n"]
SIZES = st.sampled_from([None, (2, 2), (3, 3), (1, 3)])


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
    assert boards == [Board(str(board)) for board in boards]
