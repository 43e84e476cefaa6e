"""batch with several files, -o, words, lengths and Parquet."""

import csv
import datetime
import gzip
import io
import json
import subprocess
import sys
from decimal import Decimal

import pytest


@pytest.fixture
def batch(command, tmp_path):
    (tmp_path / "words.txt").write_text("cat\nact\ntact\n")
    (tmp_path / "a.txt").write_text("ca/tt\nxx/xx\n")
    return lambda *words, **options: command("batch", *words, "--words", "words.txt", **options)


@pytest.fixture
def parquet(library, tmp_path):
    """parquet(name, column=values) writes a file, and parquet(name) reads one."""
    pyarrow, module, _ = library("pyarrow"), library("pyarrow.parquet"), library("nanoarrow")

    def use(name, /, **columns):
        path = tmp_path / name
        return (
            module.write_table(pyarrow.table(columns), path, row_group_size=2) if columns else module.read_table(path)
        )

    return use


def test_several_files_in_order_each_in_its_own_layout(batch, tmp_path):
    (tmp_path / "b.csv.gz").write_bytes(gzip.compress(b"board\nca/tx\n"))
    (tmp_path / "c.txt").write_text("c a\nt t\n\nx x\nx x\n")
    result = batch("a.txt", "b.csv.gz", "-", "c.txt", "--format", "csv", input='{"board": "ac/tx"}')
    assert [row[1] for row in csv.reader(io.StringIO(result.out))] == ["score", "3", "0", "2", "2", "3", "0"]


def test_an_error_names_its_file(batch, tmp_path):
    (tmp_path / "b.txt").write_text("ca/tx\nc4/tx\n")
    result = batch("a.txt", "b.txt")
    assert (result.returncode, "b.txt, line 2" in result.err) == (2, True)


def test_words_and_lengths_in_each_text_format(batch):
    asked = "--with-words", "--with-lengths", "--keep-going"
    boards = "ca/tt\nxx/xx\nc4/tx\n"
    assert batch("--with-words", input="ca/tt\nxx/xx\n").out == "3 tact 3 act cat tact\n0 - 0\n"
    assert list(csv.reader(io.StringIO(batch(*asked, "--format", "csv", input=boards).out))) == [
        ["board", "score", "longest", "count", "words", "length_counts"],
        ["ca/tt", "3", "tact", "3", "act cat tact", "0 0 0 2 1"],
        ["xx/xx", "0", "", "0", "", "0 0 0 0 0"],
        ["c4/tx", "", "", "", "", ""],
    ]
    records = map(json.loads, batch(*asked, "--format", "jsonl", input=boards).out.splitlines())
    assert [(record["words"], record["length_counts"]) for record in records] == [
        (["act", "cat", "tact"], [0, 0, 0, 2, 1]),
        ([], [0] * 5),
        (None, None),
    ]


def test_contest_lists_words_under_each_line(command):
    result = command("contest", "--with-words", input="2\nCAT\nACT\n\n2\nCATX\nXXXX\nXXXX\nXXXX\n\n" + "XXXX\n" * 4)
    assert result.out.splitlines()[:2] == ["1 CAT 1", "CAT"]


@pytest.mark.parametrize(("name", "start"), [("o.csv", "board,"), ("o.JSONL", '{"board"'), ("o.txt", "3 tact")])
def test_the_ending_chooses_the_format(batch, tmp_path, name, start):
    assert batch("a.txt", "-o", name).out == ""
    assert (tmp_path / name).read_text().startswith(start)


def test_a_kept_number_has_no_quote_mark(batch):
    result = batch("--keep-columns", input="n,board\n+1.5e3,ca/tx\n+1+2,ca/tx\n")
    assert [line.split(",")[0] for line in result.out.splitlines()] == ["n", "+1.5e3", "'+1+2"]


def test_parquet_to_parquet_keeps_types(batch, parquet):
    kept = {
        "day": [datetime.date(2020, 1, day) for day in (1, 2, 3)],
        "price": [Decimal("1.50"), None, Decimal("2.25")],
        "tags": [[1], [], None],
    }
    parquet("in.data", grid=["ca/tt", None, "ca/tx"], **kept)
    result = batch("in.data", "--column", "grid", "--keep-columns", "--with-words", "--keep-going", "-o", "o.parquet")
    table = parquet("o.parquet")
    assert (result.returncode, "in.data, row 2" in result.err) == (1, True)
    assert table.select(list(kept)).equals(parquet("in.data").select(list(kept)))
    assert table["score"].to_pylist() == [3, None, 2]
    assert table["words"].to_pylist() == [["act", "cat", "tact"], None, ["act", "cat"]]
    result = batch("in.data", "--column", "1", "--keep-columns", "--keep-going", "--format", "csv")
    assert result.out.splitlines()[1] == "2020-01-01,1.50,[1],ca/tt,3,tact,3"


def test_parquet_among_other_files(batch, parquet, tmp_path):
    parquet("b.parquet", board=["ca/tx"] * 5, id=list("vwxyz"))
    (tmp_path / "c.csv").write_text("id,board\n007,ca/tt\n")
    assert batch("b.parquet", "c.csv", "a.txt", "--keep-columns", "-o", "o.parquet").returncode == 0
    table = parquet("o.parquet")
    assert table["id"].to_pylist() == [*"vwxyz", "007", None, None]
    assert table["score"].to_pylist() == [2] * 5 + [3, 3, 0]


def test_multipliers_from_a_parquet_column(batch, parquet, tmp_path):
    parquet("b.parquet", board=["ca/tx"], bonus=["tw -/- -"])
    (tmp_path / "b.csv").write_text("board,bonus\nca/tx,tw -/- -\n")
    results = [batch(name, "--bonus-column", "bonus", "--rules", "ruzzle") for name in ("b.parquet", "b.csv")]
    assert results[0].out == results[1].out != batch("b.csv", "--rules", "ruzzle").out
    assert results[0].returncode == 0, results[0].err


def test_parquet_with_no_rows_or_only_nulls(batch, parquet, library):
    parquet("none.parquet", board=library("pyarrow").array([], "string"), n=library("pyarrow").array([], "int8"))
    batch("none.parquet", "--keep-columns", "-o", "o.parquet")
    assert parquet("o.parquet").column_names == ["n", "board", "score", "longest", "count"]
    parquet("nulls.parquet", board=[None, None])
    batch("nulls.parquet", "--keep-going", "-o", "o.parquet")
    assert parquet("o.parquet")["score"].to_pylist() == [None, None]


@pytest.mark.parametrize("output", ["old.parquet", "old.csv"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("cut.parquet", "cut short"),
        ("other.parquet", "no column 'board'"),
        ("numbers.parquet", "int64, not text"),
        ("bad.parquet", "row 3"),
        ("missing.txt", "No such file"),
    ],
)
def test_bad_input_leaves_the_old_file(batch, parquet, tmp_path, output, name, cause):
    parquet("other.parquet", grid=["ca/tx"])
    parquet("numbers.parquet", board=[1])
    parquet("bad.parquet", board=["ca/tx", "ca/tx", "c4/tx"])
    (tmp_path / "cut.parquet").write_bytes((tmp_path / "bad.parquet").read_bytes()[:-20])
    (tmp_path / output).write_text("old")
    files = set(tmp_path.iterdir())
    result = batch("a.txt", name, "-o", output)
    assert (result.returncode, name in result.err, cause.lower() in result.err.lower()) == (2, True, True), result.err
    assert ((tmp_path / output).read_text(), set(tmp_path.iterdir())) == ("old", files)


@pytest.mark.parametrize("words", [["in.parquet"], ["a.txt", "-o", "in.parquet"]])
def test_parquet_without_the_extra(batch, tmp_path, words):
    (tmp_path / "in.parquet").write_bytes(b"PAR1 and more")
    script = "import runpy, sys; sys.modules['pyarrow'] = None; runpy.run_module('fastboggle', run_name='__main__')"
    result = subprocess.run(
        [sys.executable, "-c", script, "batch", *words], cwd=tmp_path, capture_output=True, text=True
    )
    assert (result.returncode, "in.parquet" in result.stderr, "fastboggle[arrow]" in result.stderr) == (2, True, True)
    assert (tmp_path / "in.parquet").read_bytes() == b"PAR1 and more"


def test_an_input_is_refused_as_the_output(batch, tmp_path):
    result = batch("words.txt", "a.txt", "-o", "./a.txt")
    assert (result.returncode, "one of this command's inputs" in result.err) == (2, True)
    assert (tmp_path / "a.txt").read_text() == "ca/tt\nxx/xx\n"


def test_parquet_needs_a_file(batch, parquet, tmp_path):
    assert "needs -o" in batch("a.txt", "--format", "parquet").err
    parquet("b.parquet", board=["ca/tx"])
    result = batch(input=(tmp_path / "b.parquet").read_bytes())
    assert (result.returncode, "Parquet" in result.err) == (2, True)


@pytest.mark.slow
def test_millions_of_words_go_into_several_row_groups(command, parquet, library, tmp_path):
    command("batch", "--with-words", "-o", "o.parquet", input="pers/latg/sine/ters\nte/ma\n" * 6_000)
    table = parquet("o.parquet")
    assert library("pyarrow.parquet").read_metadata(tmp_path / "o.parquet").num_row_groups > 1
    assert library("pyarrow.compute").list_value_length(table["words"]).to_pylist() == table["count"].to_pylist()
    assert (len(table), table["words"][-2:].to_pylist()) == (12_000, table["words"][:2].to_pylist())
