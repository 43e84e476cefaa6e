import io
import itertools
import pickle
import time
from collections import Counter

import pytest

from fastboggle import Board, InputError, Solver, read_boards, roll

SOLVER = Solver()
BOARDS = list(map(str, roll(3000, seed=1)))
SCORES = list(map(SOLVER.score, BOARDS))


@pytest.mark.parametrize("workers", [1, 2, 7, -1])
def test_workers_do_not_change_the_results(workers):
    batch = SOLVER.solve_many(iter(BOARDS), workers=workers, words=True)
    assert batch.scores.tolist() == SCORES
    assert [batch.words(index) for index in (0, 1500, -1)] == [SOLVER.solve(BOARDS[i]).words for i in (0, 1500, -1)]


def test_an_empty_batch():
    batch = SOLVER.solve_many([], words=True, workers=2)
    assert (len(batch), list(batch.longest), batch.word_ids.tolist(), batch.word_offsets.tolist()) == (0, [], [], [0])


def test_the_sequences():
    batch = SOLVER.solve_many(["xx/xx", "TEMA", b"te ma"])
    assert batch.longest == [None, "mate", "mate"]
    assert batch.boards[1:] == [Board.parse("te/ma")] * 2
    assert (batch.scores.format, batch.counts.itemsize, batch.scores.readonly) == ("q", 8, True)
    with pytest.raises(IndexError):
        batch.longest[3]
    with pytest.raises(InputError, match="words=True"):
        batch.words(0)


def test_word_ids():
    batch = SOLVER.solve_many(BOARDS[:600], words=True, workers=2)
    counted = {SOLVER.lexicon[word]: boards for word, boards in Counter(batch.word_ids).items()}
    assert counted == Counter(word for board in BOARDS[:600] for word in SOLVER.solve(board).words)
    assert batch.word_offsets.tolist() == list(itertools.accumulate(batch.counts, initial=0))


@pytest.mark.parametrize("workers", [1, 3])
@pytest.mark.parametrize(("bad", "error"), [("abc", InputError), ("a" * 99, InputError), (None, TypeError)])
def test_the_first_bad_board_is_named(workers, bad, error):
    with pytest.raises(error, match=r"^board 1700: "):
        SOLVER.solve_many([*BOARDS[:1700], bad, "?", *BOARDS], workers=workers)


def test_a_generator_may_reuse_its_list():
    def boards():
        rows = []
        for board in BOARDS[:5]:
            rows[:] = board.split("/")
            yield rows

    assert (
        SOLVER.solve_many(boards()).scores.tolist() == next(SOLVER.solve_iter(boards())).scores.tolist() == SCORES[:5]
    )


@pytest.mark.parametrize(
    ("board", "change"),
    [
        (["te", "ma"], lambda board: board.reverse()),
        ([["t", "e"], ["m", "a"]], lambda board: board[0].reverse()),
        ([[b"t", "e"], ["m", "a"]], lambda board: board[0].reverse()),
        (bytearray(b"te/ma"), lambda board: board.reverse()),
    ],
)
def test_a_batch_keeps_the_board_that_was_solved(board, change):
    batch = SOLVER.solve_many([board])
    change(board)
    assert list(batch.boards) == [Board("te/ma")]


def test_lists_of_any_length():
    boards = [[["a"] * side] * side for side in (1, 30, 2, 700, 3)]
    assert [board.size[0] for board in SOLVER.solve_many(boards).boards] == [1, 30, 2, 700, 3]


def test_bad_boards_as_nulls():
    boards = [BOARDS[0], "abc", None, BOARDS[1], ["ab", 7]]
    batch = SOLVER.solve_many(boards, errors="null", words=True, cells=True)
    assert batch.scores.tolist() == [SCORES[0], -1, -1, SCORES[1], -1]
    assert (list(batch.errors), batch.words(1), batch.boards[1]) == ([1, 2, 4], (), None)
    assert "'abc' has 3 tiles" in batch.errors[1]
    assert [list(some.errors) for some in SOLVER.solve_iter(boards, errors="null", batch_size=2)] == [[1], [0], [0]]
    assert SOLVER.solve_many(BOARDS[:2]).errors == next(SOLVER.solve_iter(boards)).errors == {}
    with pytest.raises(InputError, match="'raise' or 'null'"):
        SOLVER.solve_many(boards, errors="skip")


@pytest.mark.parametrize("protocol", [0, pickle.HIGHEST_PROTOCOL])
@pytest.mark.parametrize("boards", [[], ["tema", lambda: 0, ["xx", "xx"], b"ca/ts"]])
@pytest.mark.parametrize("more", [False, True])
def test_a_batch_can_be_pickled(boards, more, protocol):
    def contents(batch):
        views = [batch.scores, batch.counts]
        views += [batch.word_ids, batch.word_offsets, batch.cell_counts, batch.start_counts] if more else []
        arrays = [(view.format, view.shape, view.readonly, view.tolist()) for view in views]
        return arrays, list(batch.longest), list(batch.boards), batch.errors, repr(batch)

    batch = Solver(["mate", "cats"]).solve_many(boards, errors="null", words=more, cells=more)
    assert contents(pickle.loads(pickle.dumps(batch, protocol))) == contents(batch)


class EndlessFile(io.RawIOBase):
    def read(self, size):
        time.sleep(0.001)
        return b"\n" * 10


def slowly():
    while True:
        time.sleep(0.001)
        yield "te/ma"


@pytest.mark.parametrize(
    "source", [lambda: itertools.repeat("te/ma"), slowly, lambda: read_boards(EndlessFile()), lambda: ["1"] * 10**6]
)
def test_reading_ends_at_the_timeout(source):
    with pytest.raises(TimeoutError):
        SOLVER.solve_many(source(), errors="null", timeout=0.05)


def test_a_timeout_changes_no_result():
    assert SOLVER.solve_many(iter(BOARDS), timeout=600).scores.tolist() == SCORES
    assert SOLVER.solve_many(BOARDS, timeout=600).scores.tolist() == SCORES


def test_an_endless_stream():
    batches = SOLVER.solve_iter(itertools.cycle(BOARDS), batch_size=1000)
    assert [score for batch in itertools.islice(batches, 6) for score in batch.scores] == SCORES * 2


def test_a_stream_loses_nothing_before_an_error():
    def failing():
        yield from BOARDS[:5]
        raise OSError("the line dropped")

    for boards, error, match in ((failing(), OSError, "dropped"), ([*BOARDS[:5], "abc"], InputError, "board 5")):
        batches = SOLVER.solve_iter(boards, batch_size=3, words=True)
        first, second = next(batches), next(batches)
        assert [*first.scores, *second.scores] == SCORES[:5]
        assert len(second.word_ids) == sum(second.counts)
        with pytest.raises(error, match=match):
            next(batches)


def test_boards_from_a_file(tmp_path):
    (tmp_path / "boards.txt").write_text("\n".join([*BOARDS, "", "abc/de"]))
    boards = read_boards(tmp_path / "boards.txt")
    assert next(boards) == Board.parse(BOARDS[0])
    batches = SOLVER.solve_iter(boards, batch_size=2999)
    batch = next(batches)
    assert (batch.scores.tolist(), str(batch.boards[-1])) == (SCORES[1:], BOARDS[-1])
    for solve in (lambda: next(batches), lambda: SOLVER.solve_many(read_boards(tmp_path / "boards.txt"))):
        with pytest.raises(InputError, match=r"boards\.txt, line 3002: row 2"):
            solve()
