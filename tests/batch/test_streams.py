"""Files and pipes are read ahead for the sieve, and nobody who waits for an answer is kept waiting."""

import gzip
import io
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from fastboggle import InputError, Solver, read_boards
from fastboggle._api.base_solver import engine_of

COUNT = 200_000
BOARDS = ["teamxxxxxxxxxxxx", "teaxxxxxxxxxxxxx", "xxxxxxxxxxxxxxxx", "xxxxxxxxxxxxmate"] * (COUNT // 4)
SCORES = [2, 1, 0, 0] * (COUNT // 4)
TEXT = "".join(f"{board}\n" for board in BOARDS).encode()


@pytest.fixture
def solver():
    return Solver(["tea", "team"])


def sieved(solver):
    return engine_of(solver).boards_by_search()["sieve"]


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda text: b"board\n" + text], ids=["plain", "gzip", "csv"])
@pytest.mark.parametrize("batch_size", [1000, 10**6])
def test_a_file_reaches_the_sieve_whatever_the_batch_size(solver, pack, batch_size, tmp_path):
    (path := tmp_path / "boards").write_bytes(pack(TEXT))
    batches = list(solver.solve_iter(read_boards(path), batch_size=batch_size, lengths=True))
    assert [score for batch in batches for score in batch.scores] == SCORES
    assert [row[3] for batch in batches for row in batch.length_counts.tolist()] == [1, 1, 0, 0] * (COUNT // 4)
    assert max(map(len, batches)) == min(batch_size, COUNT)
    assert str(batches[-1].boards[-1]) == "xxxx/xxxx/xxxx/mate"
    assert sieved(solver) > COUNT // 2  # the first read is solved alone, so that it comes soon


def test_a_bad_board_comes_after_all_the_results_before_it(solver):
    text, scores = TEXT[: 17 * 150_500] + b"te/m\n" + TEXT[17 * 150_500 :], []
    boards = read_boards(io.BytesIO(text))
    with pytest.raises(InputError, match="line 150501: "):
        scores.extend(score for batch in solver.solve_iter(boards, batch_size=1000) for score in batch.scores)
    assert scores + solver.solve_many(boards).scores.tolist() == SCORES
    batches = list(solver.solve_iter(read_boards(io.BytesIO(text)), batch_size=1000, errors="null"))
    has_error = [index in batch.errors for batch in batches for index in range(len(batch))]
    assert has_error == [False] * 150_500 + [True] + [False] * (COUNT - 150_500)


def test_boards_that_were_solved_ahead_stay_in_the_file(solver):
    boards = read_boards(io.BytesIO(TEXT))
    batches = solver.solve_iter(boards, batch_size=7)
    scores = [score for _ in range(3) for score in next(batches).scores]
    batches.close()
    assert [*scores, solver.score(next(boards)), *solver.solve_many(boards).scores] == SCORES


def test_a_failure_to_read_comes_after_the_results_before_it(solver):
    class Failing(io.BytesIO):
        def read1(self, size):
            return self.read(size) or os.read(-1, 1)

    batches = solver.solve_iter(read_boards(Failing(TEXT)), batch_size=10**6)
    assert len(next(batches)) == COUNT
    with pytest.raises(OSError, match="descriptor"):
        next(batches)


@pytest.mark.skipif(os.name == "nt", reason="select takes no pipe there")
@pytest.mark.parametrize("unfinished", [b"", b"\n", b"te", b"team\n"])
def test_a_pipe_is_read_while_it_is_ready_and_no_further(solver, unfinished):
    """Each small read finds more in the pipe, until the last, which ends no board. The pipe stays open."""

    class SmallReads(io.FileIO):
        def read(self, size):
            return super().read(17 * 300)

    reader, writer = os.pipe()
    with SmallReads(reader) as pipe, ThreadPoolExecutor() as pool, open(writer, "wb", buffering=0) as client:
        client.write(TEXT[: 17 * 3000] + unfinished)
        assert len(pool.submit(next, solver.solve_iter(read_boards(pipe))).result(60)) == 3000
