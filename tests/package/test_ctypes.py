"""capi through ctypes, and through Numba, which calls ctypes functions."""

import array
import os
import re
from pathlib import Path

import pytest
from checks import endless_game, run_python

from fastboggle import InputError, Solver, capi

call = capi.ctypes_function
SOLVER = Solver(["tea", "team", "mate"], rules="ruzzle")


@pytest.fixture
def workspace():
    handle = call("open_solver")(SOLVER)
    made = call("new_workspace")(handle)
    yield made
    call("free_workspace")(made)
    call("close_solver")(handle)


@pytest.mark.parametrize(("board", "score"), [(b"te/ma", 15), (b"t[e:dw]/ma", 30), (b"[t-][e|i]/m?", 7), (b"x", 0)])
def test_values_and_special_tiles(workspace, board, score):
    assert [call(name)(workspace, board, len(board), 0, 0) for name in ("score", "try_score")] == [score] * 2


@pytest.mark.parametrize(
    ("board", "message"),
    [(b"te/m", "row 2"), (b"", "empty"), (b"te/m\xff", "0xff"), ("te/mñ".encode(), "'ñ' has no value")],
)
def test_a_bad_board_is_a_code_or_an_exception(workspace, board, message):
    assert call("try_score")(workspace, board, len(board), 0, 0) == -1
    assert message in call("last_error")(workspace).decode()
    assert (call("try_score")(workspace, b"tema", 4, 2, 2), call("last_error")(workspace)) == (15, b"")
    with pytest.raises(InputError, match=message):
        call("score")(workspace, board, len(board), 0, 0)


def test_the_other_boards_are_solved(workspace):
    boards = [b"te!a" if index % 700 == 600 else b"tema" for index in range(2100)]
    scores, counts = array.array("q", [0] * 2100), array.array("q", [0] * 2100)
    arguments = workspace, b"".join(boards), 2100, 4, 2, 2, scores.buffer_info()[0], counts.buffer_info()[0]
    assert call("try_score_many")(*arguments) == 3
    assert list(zip(scores, counts, strict=True)) == [(15, 3) if board == b"tema" else (-1, -1) for board in boards]
    assert call("last_error")(workspace).startswith(b"board 600: ")
    with pytest.raises(InputError, match="board 600: "):
        call("score_many")(*arguments)


def test_bad_arguments(workspace):
    assert call("try_score")(workspace, b"tema", 4, 2, 0) == -2
    assert b"columns must be at least 1" in call("last_error")(workspace)
    with pytest.raises(TypeError, match="Solver"):
        call("open_solver")("solver")
    with pytest.raises(InputError, match="try_score_many"):
        call("solve")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_ends_the_call_and_still_reaches_python():
    program = """
        import os, signal, sys, threading
        from fastboggle import Rules, Solver, capi
        signal.signal(signal.SIGINT, signal.default_int_handler)
        call, board = capi.ctypes_function, sys.argv[2].encode()
        workspace = call("new_workspace")(call("open_solver")(Solver([sys.argv[1]], rules=Rules(diagonals=False))))
        try_score = call("try_score")
        threading.Timer(0.5, os.kill, (os.getpid(), signal.SIGINT)).start()
        try:
            try_score(workspace, board, len(board), 0, 0)
            threading.Event().wait(5)
        except KeyboardInterrupt:
            print(call("last_error")(workspace).decode(), try_score(workspace, b"a", 1, 0, 0))
    """
    (word,), board = endless_game()
    assert run_python(program, word, board) == "KeyboardInterrupt 0\n"


@pytest.mark.slow
@pytest.mark.unsanitized
def test_numba_runs_the_manuals_example_and_a_parallel_loop(library):
    library("numba")
    page = Path(__file__).resolve().parents[2] / "docs" / "native.md"
    (example,) = re.findall(r"^```python\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)
    parallel = """
try_score_many = call("try_score_many")

@numba.njit(parallel=True)
def score_blocks(workspaces, blocks, scores, columns):
    codes = numpy.zeros(len(blocks), numpy.int64)
    for i in numba.prange(len(blocks)):
        workspace = workspaces[numba.get_thread_id()]
        codes[i] = try_score_many(workspace, blocks[i].ctypes.data, 50, 16, 4, columns, scores[i].ctypes.data, 0)
    return codes

solver = Solver()
handle = call("open_solver")(solver)
workspaces = numpy.array([call("new_workspace")(handle) for _ in range(numba.get_num_threads())], numpy.uintp)
blocks = numpy.random.default_rng(1).integers(97, 123, (8, 50, 16), numpy.uint8)
expected = numpy.array(solver.solve_many(blocks.reshape(-1, 4, 4)).scores).reshape(8, 50)
blocks[:, 7, 0], expected[:, 7] = ord("!"), -1
scores = numpy.zeros((8, 50), numpy.int64)
print(set(score_blocks(workspaces, blocks, scores, 4).tolist()), (scores == expected).all())
print(set(score_blocks(workspaces, blocks, scores, -4).tolist()))
"""
    assert run_python(example + parallel).splitlines() == [example.split("  # ")[1].split("\n")[0], "{1} True", "{-2}"]
