"""The rules that every reader keeps, and inputs that a guess would get wrong."""

import csv
import io
import json
import re
import tempfile
import warnings
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fastboggle import Board, InputError, InputWarning, Lexicon, Solver, read_boards
from fastboggle._formats.words import columns, records

pytestmark = pytest.mark.filterwarnings("ignore::fastboggle.InputWarning")


def file_of(text):
    return io.BytesIO(text.encode()) if isinstance(text, str) else text


def boards(text, **options):
    return list(map(str, read_boards(file_of(text), **options)))


def words(text, **options):
    return list(Lexicon.load(file_of(text), **options))


@pytest.mark.parametrize("value", ["NA", "n/a", "NULL", "", "-", "?"])
@pytest.mark.parametrize("column", [None, 1])
def test_a_missing_value_does_not_make_the_first_word_a_heading(value, column):
    assert words(f"tea,{value}\ncat,12\ndog,3", column=column) == ["cat", "dog", "tea"]


@pytest.mark.parametrize("good", ["perslatgsineters", "pers/latg/sine/ters"])
@pytest.mark.parametrize("pattern", ["+--+", "--++", "-+-+", "+++-"])
def test_a_bad_line_among_lines_is_one_bad_board(good, pattern, command):
    result = command(
        "batch", "--keep-going", input="".join(f"{good[: None if sign == '+' else -1]}\n" for sign in pattern)
    )
    assert (result.returncode, [row == "- - -" for row in result.out.splitlines()]) == (1, [s == "-" for s in pattern])


@pytest.mark.parametrize("field", ["board", "Board", "N/A", "NULL", "null", "None", "NA", "NaN", "n/a", "<NA>", ""])
def test_a_field_that_is_no_board_keeps_its_row(field, command):
    text = f"id,board\n1,te/ma\n2,{field}\nid,board\n3,te/ma\n"
    with pytest.raises(InputError, match="line 3: "):
        boards(text)
    assert command("batch", "--keep-going", input=text).out == "11 mate 11\n- - -\n11 mate 11\n"


@pytest.mark.parametrize("space", "\x85\u2028\u2029\x0b\x0c\x1c")
@pytest.mark.parametrize("options", [[], ["--keep-columns"]])
def test_only_cr_and_lf_end_a_line(space, options, command):
    records = [{"board": "te/ma", "note": f"nice{space}star"}, {"board": "ea/ts", "note": "x"}]
    table = "board,note\n" + "".join(f"{record['board']},{record['note']}\n" for record in records)
    for text in (table, "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)):
        rows = command("batch", "--format", "jsonl", *options, input=text).out.split("\n")[:-1]
        assert [json.loads(row)["board"] for row in rows] == ["te/ma", "ea/ts"]


@pytest.mark.parametrize("delimiter", "\t,;")
@pytest.mark.parametrize("rows", [['1|te/ma|"', '2|ea/ts|"'] * 2, ['1|te/ma|"big', '2|ea/ts|5"'], ['"|te/ma|x'] * 2])
def test_a_quoted_field_that_holds_whole_rows_is_refused(delimiter, rows):
    text = "\n".join(["id|board|note", *rows]).replace("|", delimiter)
    with pytest.raises(InputError, match=r"line 2: .*holds whole rows"):
        boards(text)
    assert len(boards(text.replace('"', ""))) == len(rows)


def test_a_count_is_the_first_side_or_else_the_number_of_boards(command):
    text = "cat\nxsx\nxxx\n\njox\nxke\nxxx\n"
    assert (
        command("batch", input=f"2\n{text}").out == command("batch", input=f"3\n{text}").out == "8 cast 8\n3 joke 3\n"
    )
    assert boards("2\nstreaedlp\nte/ma\n") == ["str/eae/dlp", "te/ma"]
    assert boards("2\nab\ncd\n3\nabc\ndef\nghi\n") == ["ab/cd", "abc/def/ghi"]
    result = command("batch", input=f"5\n{text}")
    assert (result.returncode, len(result.out.splitlines()), "line 1: 5 is neither" in result.err) == (2, 2, True)


@pytest.mark.parametrize("name", ["solve", "batch"])
def test_a_tile_a_line_needs_the_size(name, command):
    text = "\n".join("catxsxxxx")
    assert "--size 3x3" in command(name, input=text).err
    assert "8" in command(name, "--size", 3, input=text).out
    assert Solver().score(text, size=3) == 8


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("# Monday\nca\nts", "'# monday' .* no titles or comments"),
        ("ca\nts\n# Monday", "'# monday' .* no titles or comments"),
        ("Board of the day\na b c d\ne f g h", "no titles or comments"),
        ("th e\nma", "could hold a row"),
        ("perslatgsineters snrtoieleqttrsat", r"(batch|read_boards), .*size.\(?2(x|, )16"),
        ("perslatgsineters\nsnrtoieleqttrsat", r"(batch|read_boards), .*size.\(?2(x|, )16"),
        ("c|tl a\nt s|dw", r"\[c:tl\]"),
        ("Ctl A\nT Sdw", r"\[c:tl\]"),
        ("TLc,A\nT,S", r"\[c:tl\]"),
        ("C/TL A\nT S/DW", r"\[c:tl\]"),
        ("CA*\nTS", r"\* is a wildcard, and a tile of its own"),
        ('{"board": "ca/ts", "bonus": "dw -/- -"}', "bonus.column"),
    ],
)
def test_the_library_and_the_command_refuse_alike(text, message, command):
    solver = Solver(rules="ruzzle")
    for read in (Board, solver.solve, lambda board: solver.solve_many(["te/ma"] * 200 + [board])):
        with pytest.raises(InputError, match=message):
            read(text)
    result = command("solve", "--rules", "ruzzle", input=text)
    assert result.returncode == 2
    with pytest.raises(ValueError, match=message):
        raise ValueError(result.err)


@pytest.mark.parametrize("style", ["csv", "jsonl"])
@pytest.mark.parametrize("name", ["bonus", "extra"])
def test_multipliers_are_never_left_out_unasked(style, name, command):
    grids = [""] * 2000 + ["dw -/- tl"]
    lines = [f"te/ma,{grid}" if style == "csv" else json.dumps({"board": "te/ma", name: grid}) for grid in grids]
    text, ruzzle = "\n".join([f"board,{name}"] * (style == "csv") + lines), Solver(rules="ruzzle")
    for collect in (iter, list):
        with pytest.raises(InputError, match=f"bonus_column='{name}'"):
            ruzzle.solve_many(collect(read_boards(file_of(text))))
        assert Solver().solve_many(collect(read_boards(file_of(text)))).scores[-1] == 11
    assert f"--bonus-column {name}" in command("batch", "--rules", "ruzzle", input=text).err
    plain = ruzzle.solve_many(read_boards(file_of(text), column="board")).scores[-1]
    assert plain == ruzzle.score("te/ma") < ruzzle.solve_many(read_boards(file_of(text), bonus_column=name)).scores[-1]


def test_the_manual_lists_every_heading_that_decides_a_reading():
    page = Path(__file__).parents[2].joinpath("docs", "words.md").read_text(encoding="utf-8")
    assert set(re.findall(r"`(\w+)`", page)) >= columns.HEADINGS | records._FIELDS


def test_dice_that_cannot_fill_the_board(command, tmp_path):
    (tmp_path / "dice.txt").write_text("abcdef\n" * 5)
    assert "one die for each cell" in command("roll", "--dice", "dice.txt", "--size", 2).err


def test_equal_boards_have_equal_results():
    capital, small = Board("IT/ae"), Board("it/ae")
    solver = Solver(Lexicon(["ıta", "tie", "ait"], turkish=True))
    assert capital != small == Board("iT/AE")
    assert solver.score(Board(str(capital))) == solver.score(capital) == 1 != solver.score(small)


def test_a_mapping_gives_its_keys_with_a_note():
    with pytest.warns(InputWarning, match="points come from the rules"):
        assert Solver({"team": 50}).score("te/ma") == 1


@pytest.mark.parametrize("mode", ["w+", "w+b"])
def test_a_spooled_file(mode):
    for text, read in (("tea\n", words), ("te/ma\n", boards)):
        with tempfile.SpooledTemporaryFile(mode=mode) as file:
            file.write(text if mode == "w+" else text.encode())
            file.seek(0)
            assert read(file) == text.split()


class Cut(io.RawIOBase):
    """A pipe whose reads end at the given places."""

    def __init__(self, data, cuts):
        ends = sorted({*(cut % (len(data) + 1) for cut in cuts), len(data)} - {0})
        self.reads = [data[start:end] for start, end in zip([0, *ends], ends, strict=False)]

    def read(self, size=-1):
        return self.reads.pop(0) if self.reads else b""


def outcome(read):
    """All that is read, then any refusal, then the notes."""
    found = []
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always")
        try:
            found.extend(read())
        except InputError as error:
            found.append(str(error))
    return found, [str(note.message) for note in notes]


LINES = ["te/ma", "te/m", "ab", "cd", "abcd", "abcdefghi", "abcdefghqu", "abcdefghij", "é a", "", "", "2", "2 2", "```"]
LINES += ["Best of", "board", "id,board", "1,te/ma", '1,"te', 'ma"', "word,n", "cat,5", '{"board": "te/ma"}', "[", "]"]
FILES = st.builds(
    lambda lines, end, encoding, noise: end.join(lines).encode(encoding) + noise,
    st.lists(st.sampled_from(LINES), max_size=12),
    st.sampled_from(["\n", "\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8", "utf-8-sig", "utf-16", "latin-1"]),
    st.sampled_from([b"", b"", b"\n", b"\xff"]),
)
SOLVER = Solver(["tea", "abc"])


@settings(max_examples=1000)
@given(FILES, st.lists(st.integers(0, 200)) | st.just(range(400)), st.sampled_from([None, 2]))
def test_any_way_of_cutting_the_bytes_gives_the_same_reading(data, cuts, size):
    def rows(file):
        for batch in SOLVER.solve_iter(read_boards(file, size=size), errors="null"):
            yield from (batch.errors.get(at, board) for at, board in enumerate(batch.boards))

    for read in (rows, Lexicon.load):
        assert outcome(lambda: read(Cut(data, cuts))) == outcome(lambda: read(io.BytesIO(data)))  # noqa: B023


TEXT = st.text(
    st.sampled_from("ab ,;\t\"'\\\n\r#/{[`=é\u2028") | st.characters(codec="utf-8", min_codepoint=1), max_size=8
)


@settings(max_examples=1000)
@given(
    st.lists(st.tuples(TEXT, TEXT), min_size=1, max_size=4),
    st.permutations(["id", "note", None]),
    st.sampled_from([",", ";", "\t", "json", "json lines"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_what_csv_and_json_write_reads_back(others, order, form, quoting):
    for name, read, values in (("board", boards, ["te/ma", "a./[qu]b", "x", "ab/cd"]), ("word", words, list("abcd"))):
        fields = [{"id": pair[0], "note": pair[1], None: value} for pair, value in zip(others, values, strict=False)]
        records = [{key or name: record[key] for key in order} for record in fields]
        if form == "json":
            text = json.dumps(records, ensure_ascii=False, indent=quoting or None)
        elif form == "json lines":
            text = "".join(json.dumps(record, ensure_ascii=not quoting) + "\n" for record in records)
        else:
            csv.writer(file := io.StringIO(), delimiter=form, quoting=quoting).writerows(
                [records[0], *(record.values() for record in records)]
            )
            text = file.getvalue()
        try:
            assert read(text) == values[: len(others)]
        except InputError as error:  # a line inside a field that has the delimiter may also be a whole row
            has_rows = any(form in field and re.search("[\r\n]", field) for pair in others for field in pair)
            if not (has_rows and "holds whole rows" in str(error)):
                raise
