"""A batch as a table, in Arrow, polars and pandas."""

import gc
import pickle
import subprocess
import sys

import pytest

from fastboggle import Board, InputError, Lexicon, Solver, reference, roll

WORDS = ["cat", "act", "tact", "été", "quit"]
BOARDS = ["CA/TT", None, "xx/xx", "c4/tx", "qi/tx", "ét/éx"]
EVERYTHING = {"words": True, "lengths": True, "cells": True, "errors": "null"}
NAMES = ["score", "longest", "count", "words", "length_counts", "cell_counts", "start_counts"]


@pytest.fixture
def pyarrow(library):
    library("nanoarrow")
    return library("pyarrow")


def test_each_column_that_was_asked_for(pyarrow):
    table = Solver(WORDS).solve_many(BOARDS, **EVERYTHING).to_arrow(boards=True)
    gc.collect()  # the batch and the solver are gone, and their memory is used again
    Solver(["dog"]).solve_many(["do/gx"] * 6, **EVERYTHING)
    table.validate(full=True)
    assert table.column_names == ["board", *NAMES]
    nulls = [None] * 8
    assert [list(row.values()) for row in table.to_pylist()] == [
        ["ca/tt", 3, "tact", 3, ["act", "cat", "tact"], [0, 0, 0, 2, 1], [3, 3, 3, 3], [1, 1, 1, 1]],
        nulls,
        ["xx/xx", 0, None, 0, [], [0] * 5, [0] * 4, [0] * 4],
        nulls,
        ["qi/tx", 1, "quit", 1, ["quit"], [0, 0, 0, 0, 1], [1, 1, 1, 0], [1, 0, 0, 0]],
        ["ét/éx", 1, "été", 1, ["été"], [0, 0, 0, 1, 0], [1, 1, 1, 0], [1, 0, 1, 0]],
    ]


def test_types(pyarrow):
    schema = pyarrow.table(Solver(WORDS).solve_many(BOARDS, **EVERYTHING)).schema
    assert schema.names == NAMES
    words = schema.field("words").type
    assert pyarrow.types.is_large_list(words)  # so that more than 2**31 words do not overflow the offsets
    assert pyarrow.types.is_dictionary(words.value_type)
    assert schema.field("length_counts").type == pyarrow.list_(pyarrow.int32(), 5)
    assert schema.field("cell_counts").type == pyarrow.list_(pyarrow.int32(), 4)


@pytest.mark.parametrize("boards", [[], [None, None]])
def test_no_boards(pyarrow, library, boards):
    library("pandas")
    batch = Solver(WORDS).solve_many(boards, **EVERYTHING)
    assert batch.to_arrow(boards=True).to_pydict() == dict.fromkeys(["board", *NAMES], boards)
    assert batch.to_pandas(boards=True).isna().all(axis=None)


def test_words_are_the_references(pyarrow, library):
    solver, boards = Solver(), roll(40, seed=3)
    expected = [sorted(solver.solve(board).words) for board in boards]
    assert expected[0] == sorted(reference.Solver(solver.lexicon).solve(boards[0]).words)
    batch = solver.solve_many(boards, words=True)
    assert library("polars").DataFrame(batch)["words"].to_list() == expected
    assert pickle.loads(pickle.dumps(batch)).to_arrow()["words"].to_pylist() == expected
    parts = solver.solve_iter(boards, words=True, batch_size=7)
    assert [words for part in parts for words in part.to_arrow()["words"].to_pylist()] == expected


def test_boards_are_written_as_str_writes_them(pyarrow):
    boards = ["C A\nT X", "[th]e/[q].", "QuA/ta", [["c", "a"], ["t", "x"]], Board("ca/ts"), "catx"]
    batch = Solver(WORDS).solve_many(boards)
    assert batch.to_arrow(boards=True)["board"].to_pylist() == list(map(str, batch.boards))


def test_pandas_rows_line_up_after_a_filter_and_a_sort(library):
    pandas = library("pandas")
    frame = pandas.DataFrame({"board": ["xx/xx", "ca/tt", None, "ca/tx", "qi/tx"], "rank": [9, 4, 3, 2, 1]})
    frame = frame[frame["rank"] < 9].sort_values("rank")
    solver = Solver(WORDS)
    batch = solver.solve_many(frame["board"])
    parts = pandas.concat(part.to_pandas() for part in solver.solve_iter(frame["board"], batch_size=3))
    for results in (batch.to_pandas(), pickle.loads(pickle.dumps(batch)).to_pandas(), parts):
        joined = frame.join(results)
        assert joined["score"].fillna(-1).tolist() == [1, 2, -1, 3]
        assert joined["longest"].fillna("-").tolist() == ["quit", "act", "-", "tact"]


def test_pandas_lists(pyarrow, library):
    boards = library("pandas").Series(["ca/tx", None], index=["b", "a"])
    frame = Solver(WORDS).solve_many(boards, **EVERYTHING).to_pandas(boards=True)
    assert list(frame) == ["board", *NAMES]
    assert (list(frame.loc["b", "words"]), frame.loc["a", "words"]) == (["act", "cat"], None)
    assert list(frame.loc["b", "length_counts"]) == [0, 0, 0, 2, 0]


def test_pandas_alone_is_enough_for_totals(library):
    library("pandas")
    script = """
import sys
sys.modules["pyarrow"] = sys.modules["nanoarrow"] = None
from fastboggle import Solver
print(Solver(["cat"]).solve_many(["ca/tx"]).to_pandas(boards=True).values.tolist())
Solver(["cat"]).solve_many(["ca/tx"], words=True).to_pandas()
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout == "[['ca/tx', 1, 'cat', 1]]\n"
    assert "fastboggle[arrow]" in result.stderr.splitlines()[-1]


def test_solve_iter_takes_columns_tables_and_streams_of_arrays(pyarrow, library):
    polars, boards = library("polars"), ["ca/tx", None, "ca/tt", "xx/xx", "qi/tx"]
    table = pyarrow.table({"board": boards})
    for source in (
        table,
        table["board"],
        polars.Series(boards),
        polars.DataFrame({"board": boards}),
        iter(table.to_batches(2)),
        [pyarrow.array(boards[:1]), pyarrow.array(boards[1:2]), pyarrow.array(boards[2:])],
    ):
        batches = list(Solver(WORDS).solve_iter(source, batch_size=2))
        assert [score for batch in batches for score in batch.scores] == [2, -1, 3, 0, 1]
        assert max(map(len, batches)) <= 2


def test_a_stream_of_arrays_is_not_read_whole(pyarrow):
    arrays = (pyarrow.array(["ca/tx"] * 10) for _ in range(1000))
    next(Solver(WORDS).solve_iter(arrays, batch_size=10))
    assert sum(1 for _ in arrays) > 990


def test_a_bad_board_in_a_later_array_has_its_index_in_the_whole(pyarrow):
    with pytest.raises(InputError, match="board 2"):
        list(Solver(WORDS).solve_iter([pyarrow.array(["ca/tx", "ca/tx"]), pyarrow.array(["c4/tx"])]))


def test_a_column_of_only_nulls_is_missing_boards(pyarrow, library):
    for column in (pyarrow.nulls(2), library("polars").Series([None, None])):
        assert Solver(WORDS).solve_many(column).scores.tolist() == [-1, -1]


def test_a_polars_object_column_is_refused(pyarrow, library):
    polars = library("polars")
    column = polars.Series([Board("ca/tx")], dtype=polars.Object)
    for source in (column, column.to_frame()):
        with pytest.raises(TypeError, match="Object"):
            Solver(WORDS).solve_many(source)


def test_an_empty_lexicon_has_a_table(pyarrow):
    table = Solver(Lexicon([])).solve_many(["ca/tx"], **EVERYTHING).to_arrow()
    assert list(table.to_pylist()[0].values()) == [0, None, 0, [], [0], [0] * 4, [0] * 4]
