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


@pytest.mark.parametrize("index", ["int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64"])
@pytest.mark.parametrize("layout", ["string", "large_string", "string_view"])
def test_dictionary_columns(pyarrow, layout, index):
    entries = pyarrow.array(["unused", *BOARDS[:7], "never read!"], layout)[1:]
    rows = [6, None, 2, 1, 0, 0, 4, 2, 3]  # entry 1 is a null too
    array = pyarrow.DictionaryArray.from_arrays(pyarrow.array(rows, index), entries)
    expected = [-1 if row is None else SCORES[row] for row in rows]
    assert SOLVER.solve_many(array).scores.tolist() == expected
    other = pyarrow.DictionaryArray.from_arrays(pyarrow.array([0], index), entries[2:])
    batches = list(SOLVER.solve_iter(pyarrow.chunked_array([array[2:], array[:0], other]), batch_size=3))
    del array, other, entries
    gc.collect()
    assert [score for batch in batches for score in batch.scores] == [*expected[2:], SCORES[2]]
    assert str(batches[0].boards[0]) == BOARDS[2]


@pytest.mark.parametrize("row", [-1, -128, 200])
def test_an_index_outside_the_dictionary(pyarrow, row):
    indices = pyarrow.array([row], "int8" if row < 0 else "uint8")
    entries = pyarrow.array(["te/ma"] * (256 if row < 0 else 200))
    with pytest.raises(InputError, match="damaged"):
        SOLVER.solve_many(pyarrow.DictionaryArray.from_arrays(indices, entries, safe=False))


def test_polars_categories(pyarrow, library):
    polars = library("polars")
    for kind in (polars.Categorical, polars.Enum(sorted(set(filter(None, BOARDS))))):
        assert SOLVER.solve_many(polars.Series(BOARDS, dtype=kind)[1:]).scores.tolist() == SCORES[1:]
        assert SOLVER.solve_many(polars.Series([None], dtype=kind)).scores.tolist() == [-1]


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
    table = pyarrow.table({"id": [1], "board": ["te/ma"]})
    for wrong in (pyarrow.array([1]), table, pyarrow.array([1]).dictionary_encode()):
        with pytest.raises(TypeError, match="column"):
            SOLVER.solve_many(wrong)
    with pytest.raises(InputError, match=r"^board 2: "):
        SOLVER.solve_many(pyarrow.chunked_array([["te/ma", None], [""]]))


def test_a_batch_keeps_the_boards_that_were_solved(library):
    arrow, data = library("pyarrow"), bytearray(b"te/ma")
    offsets = arrow.array([0, 5], arrow.int32()).buffers()[1]
    batch = Solver().solve_many(arrow.Array.from_buffers(arrow.string(), 1, [None, offsets, arrow.py_buffer(data)]))
    data[:2] = b"xx"
    assert str(batch.boards[0]) == "te/ma"
