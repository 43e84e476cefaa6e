import itertools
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
