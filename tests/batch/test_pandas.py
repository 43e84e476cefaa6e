"""pandas columns, on whichever pandas is installed, with and without pyarrow."""

import subprocess
import sys

import pytest

from fastboggle import Board, InputError, Solver

SOLVER = Solver()
BOARDS = ["te/ma", None, "pers/latg/sine/ters", "xx/xx", "S N R T; O I E L", None, "pérslatgsineters"] * 3
SCORES = [-1 if board is None else SOLVER.score(board) for board in BOARDS]


@pytest.fixture
def pandas(library):
    return library("pandas")


@pytest.fixture(params=[None, "object", "string", "string[python]", "category", "string[pyarrow]", "dictionary"])
def column(request, pandas, library):
    kind = request.param
    if kind in ("string[pyarrow]", "dictionary"):
        pyarrow = library("pyarrow")
    if kind == "dictionary":
        return pandas.Series(pandas.arrays.ArrowExtensionArray(pyarrow.array(BOARDS).dictionary_encode()))
    return pandas.Series(BOARDS, range(len(BOARDS), 0, -1), kind)


def test_every_kind_of_column(pandas, column):
    for boards in (column, column.array, pandas.Index(column)):
        assert SOLVER.solve_many(boards).scores.tolist() == SCORES
    assert SOLVER.solve_many(column.iloc[::-2], workers=2).scores.tolist() == SCORES[::-2]
    assert SOLVER.solve_many(column.dropna()).scores.tolist() == [score for score in SCORES if score >= 0]
    assert len(SOLVER.solve_many(column.iloc[:0])) == len(list(SOLVER.solve_iter(column.iloc[:0]))) == 0


def test_in_batches(column):
    batches = list(SOLVER.solve_iter(column, batch_size=8, words=True))
    assert [batch.scores.tolist() for batch in batches] == [SCORES[:8], SCORES[8:16], SCORES[16:]]
    assert (batches[1].boards[0], batches[1].words(0), batches[1].boards[1]) == (None, (), Board(BOARDS[9]))


def test_every_kind_of_null_among_every_kind_of_board(pandas):
    boards = [None, float("nan"), pandas.NA, pandas.NaT, Board("te/ma"), ["te", "ma"], b"te/ma"]
    assert SOLVER.solve_many(pandas.Series(boards, dtype=object)).scores.tolist() == [-1] * 4 + [11] * 3
    assert SOLVER.solve_many(pandas.Series([float("nan")] * 2)).scores.tolist() == [-1, -1]  # as read_csv gives blanks


def test_a_batch_does_not_follow_its_column(pandas):
    column = pandas.Series(["te/ma", None], dtype=object)
    batch = SOLVER.solve_many(column)
    column[:] = "xx/xx"
    assert list(batch.boards) == [Board("te/ma"), None]


def test_wrong_columns(pandas):
    with pytest.raises(TypeError, match="one column"):
        SOLVER.solve_many(pandas.DataFrame({"team": ["te/ma"]}))  # the column's name would pass for a board
    for kind in ("int64", "Int64", "category"):
        with pytest.raises(TypeError, match=r"^board 0: "):
            SOLVER.solve_many(pandas.Series([1234], dtype=kind))
    with pytest.raises(InputError, match=r"^board 2: "):
        list(SOLVER.solve_iter(pandas.Series(["te/ma", None, ""]), batch_size=2))


@pytest.mark.parametrize("absent", ["pyarrow", "nanoarrow"])
def test_without_the_arrow_libraries(pandas, absent):
    program = f"""if True:
        from importlib.machinery import PathFinder
        find = PathFinder.find_spec  # None in sys.modules would not do, as pandas 2 looks there
        PathFinder.find_spec = lambda name, *rest: None if name == {absent!r} else find(name, *rest)
        import pandas, fastboggle
        for kind in (None, "object", "string", "category"):
            print(*fastboggle.Solver().solve_many(pandas.Series(["te/ma", None], dtype=kind)).scores)
    """
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "11 -1\n" * 4
