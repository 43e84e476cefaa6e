"""Boards in one field of CSV or JSON records, and the other fields beside them."""

import csv
import io
import json
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fastboggle import InputError, InputWarning, read_boards
from fastboggle._cli.main import main

GRIDS = [{"id": 7, "grid": [["t", "e"], ["m", "a"]]}, {"id": 8, "grid": "str/eae/dlp"}]
BOARDS = ["te/ma", "str/eae/dlp"]
FILES = {
    "csv": "id,grid\n7,te/ma\n8,str/eae/dlp\n",
    "csv of flat boards": "name,grid\nann,streaedlp\nbob,streaedlp\n",
    "tsv": "id\tGrid\n7\tte/ma\n8\tstr eae dlp\n",
    "json lines": "".join(json.dumps(record) + "\n" for record in GRIDS),
    "json array": json.dumps(GRIDS) + "\n",
    "indented array": json.dumps(GRIDS, indent=2) + "\n",
    "indented objects": "".join(json.dumps(record, indent="\t") + "\n" for record in GRIDS),
    "escaped slashes": '{"id":7,"gr\\u0069d":"t\\u0065\\/ma"}\n{"id":8,"grid":"str\\neae\\ndlp"}\n',
}


def read(text, **options):
    return list(map(str, read_boards(io.BytesIO(text.encode()) if isinstance(text, str) else text, **options)))


def expected(form):
    return BOARDS[1:] * 2 if "flat" in form else BOARDS


@pytest.mark.parametrize("form", FILES)
@pytest.mark.parametrize("column", ["grid", 2])
def test_column_by_name_or_number(form, column, trickle):
    for step in (1, 1000):
        assert read(trickle(FILES[form].encode(), step), column=column) == expected(form)


@pytest.mark.parametrize("form", ["csv", "tsv", "json lines", "indented array"])
def test_column_in_any_saving(form, saved):
    for file in saved(FILES[form]):
        assert read(file, column="grid") == BOARDS


@pytest.mark.parametrize("form", FILES)
def test_an_unknown_column_is_named(form, command):
    with pytest.raises(InputError, match=r"(?i)line \d: .*column='grid'"):
        read(FILES[form])
    result = command("batch", input=FILES[form])
    assert (result.returncode, result.out) == (2, "")
    assert "--column grid" in result.err.lower()


def test_a_column_that_is_not_there():
    for form in ("csv", "json lines"):
        with pytest.raises(InputError, match=r"no .*tiles.*column='grid'"):
            read(FILES[form], column="tiles")
    with pytest.raises(InputError, match=r"line 1: .*column='grid'"):
        read("te/ma\n", column="grid")
    with pytest.raises(InputError, match="column must be at least 1"):
        read(FILES["csv"], column=0)


def test_a_table_with_no_header():
    with pytest.raises(InputError, match="column=2"):
        read("7,te/ma\n8,str/eae/dlp\n")
    assert read("7,te/ma\n8,str/eae/dlp\n", column=2) == read("te/ma;a\nstreaedlp;b\n", column=1) == BOARDS


@pytest.mark.parametrize("boards", [BOARDS, [board.split("/") for board in ("pers/latg", "str/eae")], GRIDS[0]["grid"]])
def test_an_indented_array(boards):
    rows = {"te/ma": BOARDS, "pers": ["pers/latg", "str/eae"], "t": ["te/ma"]}
    first = boards[0] if isinstance(boards[0], str) else boards[0][0]
    assert read(json.dumps(boards, indent=1)) == rows[first]


def test_errors_in_indented_json_have_their_line():
    with pytest.raises(InputError, match="line 5: row 2"):
        read('[\n {\n  "board": "te/ma"\n },\n {\n  "board": "te/m"\n }\n]\n')
    with pytest.raises(InputError, match="line 3: not valid JSON"):
        read('{\n "board": "te/ma"\n "id": 7\n}\n')


@pytest.mark.parametrize("form", ["csv", "indented objects"])
def test_every_command_takes_the_column(form, command, tmp_path):
    first = "id,grid\n7,te/ma\n" if form == "csv" else json.dumps(GRIDS[0], indent=2)
    (tmp_path / "one").write_text(first)
    (tmp_path / "two").write_text(FILES[form])
    assert "--column" in command("solve", "--file", "one").err
    assert command("solve", "--file", "one", "--column", "grid").out == command("solve", "te/ma").out
    assert "batch" in command("solve", "--file", "two", "--column", "grid").err
    assert command("batch", "two", "--column", "2").out == command("batch", input="\n".join(BOARDS)).out


@pytest.mark.parametrize("title", ["Best of 2024", "Boggle boards", "Favorites", "// exported on Monday", "# v2"])
@pytest.mark.parametrize("text", ["id,board\n7,te/ma\n", "board\nte/ma\n", '{"board": "te/ma"}\n'])
def test_a_title_is_left_out_with_a_note(title, text, trickle):
    for step in (1, 1000):
        with pytest.warns(InputWarning, match="line 1: left out the title"):
            assert read(trickle(f"{title}\n\n{text}".encode(), step)) == ["te/ma"]


def test_a_header_comes_before_the_boards():
    with pytest.raises(InputError, match="line 2: "):
        read("ab/cd\nid,board\n7,te/ma\n")


def test_a_field_with_an_unquoted_delimiter_is_never_taken_for_the_board():
    with pytest.raises(InputError, match="line 2: the row has 3 fields, not 2"):
        read("name,board\nSmith, John,te/ma\n")


TEXT = st.text(st.sampled_from('ab ,;\t"\\\n=é😀\x01'), max_size=6)
VALUES = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=4,
)


@settings(max_examples=500)
@given(VALUES, st.integers(0, 30), st.sampled_from(["", "", *'{}[],:"\\-.e0u ']), st.integers(0, 1))
def test_a_json_line_is_valid_just_when_the_library_says_so(value, at, typed, dropped):
    other = json.dumps(value)
    line = f'{{"other": {other[:at]}{typed}{other[at + dropped :]}, "board": "te/ma"}}'
    try:
        is_valid = json.loads(line)["board"] == "te/ma"
    except ValueError:
        is_valid = False
    try:
        assert read(line, layout="lines") == ["te/ma"]
    except InputError:
        assert not is_valid
    else:
        assert is_valid


def rows_of(result):
    assert (result.returncode, result.err) == (0, "")
    return list(csv.reader(io.StringIO(result.out, newline="")))


NOTES = ["plain", 'a "b", c', "two\nlines", " x;y", "", "-5", "-1.5e3", "a\xa0b", "👩\u200d🚀", "e\u0301", "\\\x01"]
FORMULAS = ["=1+1", "+44+20", "-2-3", "@SUM(A1)", "\t=cmd|x"]


@pytest.mark.parametrize("source", ["csv", "jsonl"])
def test_kept_columns(source, command):
    records = [{"=note": note, "board": "TE MA", "score": "old"} for note in NOTES + FORMULAS]
    file = io.StringIO()
    if source == "csv":
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows([records[0], *(record.values() for record in records)])
    else:
        file.writelines(json.dumps(record) + "\n" for record in records)
    text, plain = "\ufeff" + file.getvalue(), command("batch", "--format", "jsonl", input="te/ma").out
    header, *rows = rows_of(command("batch", "--keep-columns", "--format", "csv", input=text))
    assert header == ["'=note", "input_score", "board", "score", "longest", "count"]
    assert [row[0] for row in rows] == NOTES + [f"'{formula}" for formula in FORMULAS]
    assert {tuple(row[1:]) for row in rows} == {("old", *map(str, json.loads(plain).values()))}
    lines = command("batch", "--keep-columns", "--format", "jsonl", input=text).out.split("\n")[:-1]
    assert list(map(json.loads, lines)) == [
        {"=note": note, "input_score": "old", **json.loads(plain)} for note in NOTES + FORMULAS
    ]


def test_kept_json_values_keep_their_types(command):
    record = {"id": 10**30, "tags": [1.5, {"a": None}], "none": None, "board": ["te", "ma"]}
    for text in (json.dumps(record), json.dumps([record], indent=2)):
        assert (
            json.loads(command("batch", "--keep-columns", input=text).out).items()
            >= {**record, "board": "te/ma"}.items()
        )
    rows = rows_of(command("batch", "--keep-columns", "--format", "csv", input=json.dumps(record)))
    assert rows[1][:4] == [str(10**30), '[1.5, {"a": null}]', "", "te/ma"]


def test_a_bad_board_keeps_its_columns(command):
    result = command("batch", "--keep-columns", "--keep-going", input="board,id,x\nte/m,7\nxx/xx,8,y\n")
    assert result.out == 'id,x,board,score,longest,count\n7,,"te/m",,,\n8,y,xx/xx,0,,0\n'
    result = command("batch", "--keep-columns", "--keep-going", input='{"id": 7, "board": 5}\n{"id": 8\n')
    assert [json.loads(line).get("id") for line in result.out.splitlines()] == [7, None]


@pytest.mark.parametrize(
    ("text", "options", "status", "note"),
    [
        ("id,board\n7,te/ma\n", ["--format", "csv"], 0, "left out 'id'; --keep-columns"),
        ('{"id": 7, "board": "te/ma"}\n', ["--format", "jsonl"], 0, "left out 'id'; --keep-columns"),
        ("id,board\n7,te/ma,more\n", ["--keep-columns"], 2, "has 3 fields, not 2"),
        (
            '{"board": "te/ma"}\n{"board": "te/ma", "id": 8}\n',
            ["--keep-columns", "--format", "csv"],
            2,
            "no column for",
        ),
        ("id,board\nJos\xe9,te/ma\n".encode("latin-1"), ["--keep-columns"], 2, "--encoding"),
        ("board,score,longest,count\nte/ma,1,a,1\n", ["--format", "csv"], 0, ""),
        ("id,board\n7,te/ma\n", [], 0, ""),
    ],
)
def test_no_field_is_lost_in_silence(text, options, status, note, command):
    result = command("batch", *options, input=text)
    assert result.returncode == status
    assert note in result.err
    assert bool(note) == bool(result.err)


def test_a_table_with_no_rows_keeps_its_header(command):
    assert command("batch", "--keep-columns", input="id,board\n").out == "id,board,score,longest,count\n"


WRAPPED = {
    "before the board": 'id,"Time\n(s)",board\nab/cd,ea/ts,te/ma\n',
    "after the board": 'board,"my\nnote"\nte/ma,1\n',
    "first": '"Time\n\n(s)";board\nea/ts;te/ma\n',
    "on a line that says board": '"not the\nboard,\nbut"\tBoard\nea/ts\tte/ma\n',
    "over more lines than the top": '"a\nb",' * 9 + "board\n" + "ea/ts," * 9 + "te/ma\n",
}


@pytest.mark.parametrize("form", WRAPPED)
def test_a_heading_that_a_spreadsheet_wrapped(form, saved):
    for file in saved(WRAPPED[form]):
        assert read(file) == ["te/ma"]


def test_a_wrapped_heading_by_number_kept_or_unknown(command):
    assert read(WRAPPED["before the board"], column=3) == ["te/ma"]
    rows = rows_of(command("batch", "--keep-columns", input=WRAPPED["before the board"]))
    assert [row[:3] for row in rows] == [["id", "Time\n(s)", "board"], ["ab/cd", "ea/ts", "te/ma"]]
    with pytest.raises(InputError, match=r"line 3: .*column='grid'"):
        read('"Time\n(s)",grid\n5,te/ma\n')


@pytest.mark.parametrize("header", ["board\n", ""])
def test_a_null_in_a_table_of_one_column_keeps_its_row(header, command):
    result = command("batch", "--keep-going", input=f'{header}xx/xx\n""\n\nxxxxxxxxx\n')
    assert (result.out, result.returncode) == ("0 - 0\n- - -\n0 - 0\n", 1)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_kept_field_is_kept_whole(end, command):
    text = end.join(["n,board,m", " a ,te/ma, b ", '"c\r\nd\re\n",te/ma,  ', '1,"te/ma" ,"f, g"', ""])
    fields = [[" a ", " b "], ["c\r\nd\re\n", "  "], ["1", "f, g"]]
    assert [row[:2] for row in rows_of(command("batch", "--keep-columns", input=text))[1:]] == fields
    lines = command("batch", "--keep-columns", "--format", "jsonl", input=text).out.split("\n")[:-1]
    assert [[record["n"], record["m"]] for record in map(json.loads, lines)] == fields
    assert "line 8: row 2" in command("batch", "--keep-columns", input=text + "1,te/m").err


def test_a_space_that_the_header_has_too_is_part_of_the_delimiter(command):
    assert rows_of(command("batch", "--keep-columns", input="board, n\nte/ma, a\n"))[1][0] == "a"


def test_a_column_with_no_heading_may_have_an_empty_board():
    with pytest.raises(InputError, match="line 3: the board is empty"):
        read("id,\na,te/ma\nb,\n", column=2)


def test_columns_of_one_name_get_distinct_keys(command):
    output = command("batch", "--keep-columns", "--format", "jsonl", input="n,n,n_2,n,board\n1,2,3,4,te/ma\n").out
    assert list(json.loads(output).items())[:4] == [("n", "1"), ("n_3", "2"), ("n_2", "3"), ("n_4", "4")]


def test_kept_numbers_keep_their_digits_and_stay_json(command):
    numbers = f'"a": 1.10, "b": [1e400, 0.12345678901234567890123], "c": {"9" * 4000}, "d": "\\ud83d"'
    output = command(
        "batch", "--keep-columns", input=f'{{{numbers}, "e": NaN, "f": [-Infinity], "board": "te/ma"}}'
    ).out
    assert output.startswith(f'{{{numbers}, "e": null, "f": [null], "board": ')


def test_a_deep_record_is_kept_or_refused(command):
    text = "".join(f'{{"x": {"[" * depth}1{"]" * depth}, "board": "xx/xx"}}\n' for depth in range(900, 1100))
    assert len(command("batch", "--keep-columns", "--keep-going", input=text).out.splitlines()) == 200


@pytest.mark.parametrize(("style", "escaped"), [("csv", "\\x1b[2J\\x9bé"), ("jsonl", "\\u001b[2J\\u009bé")])
def test_kept_fields_are_escaped_for_a_terminal(style, escaped, tmp_path, monkeypatch, capsysbinary):
    (tmp_path / "boards").write_text("\x1b[2J\x9bé,board\n\x1b[2J\x9bé,te/ma\n", encoding="utf-8")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert main(["batch", str(tmp_path / "boards"), "--keep-columns", "--format", style]) == 0
    assert capsysbinary.readouterr().out.decode().count(escaped) == 2
