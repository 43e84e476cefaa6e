"""Against the real libraries."""

import gc

import pytest

from fastboggle import InputError, Solver

SOLVER = Solver()
BOARDS = ["te/ma", None, "pers/latg/sine/ters", "xx/xx", "S N R T; O I E L", None, "pérslatgsineters"] * 3
SOLUTIONS = [board and SOLVER.solve(board) for board in BOARDS]
COLUMNS = {name: [found and getattr(found, name) for found in SOLUTIONS] for name in ("score", "longest", "count")}
SCORES = [-1 if score is None else score for score in COLUMNS["score"]]


@pytest.fixture
def pyarrow(library):
    library("nanoarrow")
    return library("pyarrow")


@pytest.mark.parametrize("layout", ["string", "large_string", "string_view", "binary"])
def test_layouts_chunks_slices_and_nulls(pyarrow, layout):
    array = pyarrow.array(BOARDS, getattr(pyarrow, layout)())
    assert SOLVER.solve_many(array).scores.tolist() == SCORES
    chunked = pyarrow.chunked_array([array[9:], array[:0], array[1:3], array[3:4]])
    expected = SCORES[9:] + SCORES[1:4]
    assert SOLVER.solve_many(chunked, workers=2).scores.tolist() == expected
    assert [batch.scores.tolist() for batch in SOLVER.solve_iter(chunked, batch_size=5)] == [
        expected[start : start + 5] for start in (0, 5, 10)
    ]


def test_pyarrow_out(pyarrow):
    table = pyarrow.table(SOLVER.solve_many(pyarrow.array(BOARDS)))
    gc.collect()
    table.validate(full=True)
    assert table.to_pydict() == COLUMNS


def test_polars_in_and_out(pyarrow, library):
    polars = library("polars")
    column = polars.concat([polars.Series(BOARDS[:8]), polars.Series(BOARDS)[8:]], rechunk=False)
    assert polars.DataFrame(SOLVER.solve_many(column)).to_dict(as_series=False) == COLUMNS
    assert polars.DataFrame(SOLVER.solve_many(column[:0])).columns == ["score", "longest", "count"]


@pytest.mark.parametrize("kind", ["str", "string", "object"])
def test_pandas_in(pyarrow, library, kind):
    column = library("pandas").Series(BOARDS, dtype="string").astype(kind)
    assert SOLVER.solve_many(column).scores.tolist() == SCORES
    assert SOLVER.solve_many(column.dropna()).scores.tolist() == [score for score in SCORES if score >= 0]


def test_a_batch_keeps_its_column_alive(pyarrow):
    batch = SOLVER.solve_many(pyarrow.array(BOARDS * 100, pyarrow.string_view()), words=True)
    gc.collect()
    litter = [pyarrow.array(["z" * 19] * 2100, pyarrow.string_view()) for _ in range(20)]
    assert (str(batch.boards[2]), batch.boards[1], batch.words(1), len(litter)) == (BOARDS[2], None, (), 20)


def test_views_into_many_buffers_or_none(pyarrow, library):
    for boards in (["te/ma", None] * 5, [], ["x" * 100**2, "pers/latg/sine/ters"] * 40):
        expected = [-1 if board is None else SOLVER.score(board) for board in boards]
        for column in (pyarrow.array(boards, pyarrow.string_view()), library("polars").Series(boards, dtype=str)):
            assert SOLVER.solve_many(column).scores.tolist() == expected


def test_a_column_of_nulls(pyarrow):
    assert SOLVER.solve_many(pyarrow.nulls(2)).counts.tolist() == [-1, -1]


def test_wrong_columns(pyarrow):
    for wrong in (pyarrow.array([1]), pyarrow.table({"board": ["te/ma"]}), pyarrow.array(["a"]).dictionary_encode()):
        with pytest.raises(TypeError, match="column"):
            SOLVER.solve_many(wrong)
    with pytest.raises(InputError, match=r"^board 2: "):
        SOLVER.solve_many(pyarrow.chunked_array([["te/ma", None], [""]]))
