import csv
import json
import os
import re
import signal
import subprocess
import sys

import pytest
from checks import run_python, spelled

from fastboggle import Board, Solver, roll

WORDS = ("--words", "words.txt")


@pytest.fixture(autouse=True)
def words(tmp_path):
    (tmp_path / "words.txt").write_text("tea\nteam\nmate\nquit\nam\n")


def test_solve_for_a_person(command):
    assert command("solve", "te/ma", *WORDS).out == (
        "  T E\n  M A\n\nscore 3, 3 words, longest mate\n\n4 letters, 1 point each (2)\n  mate team\n\n"
        "3 letters, 1 point each (1)\n  tea\n"
    )


def test_solve_as_json(command):
    result = json.loads(command("solve", "--format", "json", input="4 4\nS N R T\nO I E L\nE Qu T T\nR S A T\n").out)
    board = Board.parse("snrt/oiel/e[qu]tt/rsat")
    assert [spelled(board.rows, list(map(tuple, word["path"]))) for word in result["words"]] == list(
        Solver().solve(board).words
    )
    assert (result["score"], result["count"]) == (sum(word["points"] for word in result["words"]), len(result["words"]))


def test_solve_draws_a_path(command, tmp_path):
    result = command("solve", "te/ma", "--show", "mate", "--svg", "board.svg", *WORDS)
    assert result.out.splitlines()[:3] == ["  T → E", "    ↖", " [M]→ A"]
    assert "Path: mate" in (tmp_path / "board.svg").read_text()
    missing = command("solve", "te/ma", "--show", "quit", *WORDS)
    assert (missing.returncode, missing.err) == (1, "fastboggle: cannot show quit: not-on-board\n")


@pytest.mark.parametrize(
    ("options", "row"),
    [
        ((), "4 mate 4"),
        (("--no-qu",), "3 mate 3"),
        (("--no-diagonals",), "3 quit 3"),
        (("--min-length", 2, "--points", "2:5,4:100"), "310 mate 5"),
        (("--rules", "word-hunt"), "900 mate 3"),
        (("--exclude", "out.txt", "--exclude", "empty.txt"), "3 quit 3"),
        (("--words", "out.txt", "--workers", 3), "5 mate 5"),
    ],
)
def test_shared_options(command, tmp_path, options, row):
    (tmp_path / "out.txt").write_text("MATE\neat\n")
    (tmp_path / "empty.txt").write_text("")
    assert command("batch", "--size", "2x4", *WORDS, *options, input="qite..ma").out == f"{row}\n"


def test_a_compiled_lexicon_brings_its_folding(command, tmp_path):
    (tmp_path / "mots.txt").write_text("mère\n", encoding="utf-8")
    assert command("compile", "mots.txt", "--fold-accents", "-o", "mots.lex").returncode == 0
    result = json.loads(command("solve", "met/era", "--words", "mots.lex", *WORDS, "--format", "json").out)
    assert {word["word"]: word["spellings"] for word in result["words"]} == {"mere": ["mère"], "tea": ["tea"]}
    assert "  mère\n" in command("solve", "me/er", "--words", "mots.lex").out
    assert json.loads(command("check", "me/er", "MERE", "--words", "mots.lex", "--format", "jsonl").out)[
        "spellings"
    ] == ["mère"]


def test_solve_notes_what_looks_like_a_batch_file(command):
    assert "give several to batch" in command("solve", *WORDS, input="perslatgsineters\nsnrtoieleqttrsat\n").err


def test_batch_stops_at_a_bad_board_after_the_earlier_ones(command):
    result = command("batch", *WORDS, input="te/ma\nxx/xx\nte/m\nte/ma\n")
    assert (result.returncode, result.out) == (2, "3 mate 3\n0 - 0\n")
    assert "standard input, line 3: row 2" in result.err


def test_batch_keeps_going_in_every_format(command):
    boards = 'te/ma\n=1+"x",/y\nXX XX\n'
    text, table, lines = (
        command("batch", *WORDS, "--keep-going", "--format", name, input=boards) for name in ("text", "csv", "jsonl")
    )
    assert (text.returncode, text.out, text.err.count("\n")) == (1, "3 mate 3\n- - -\n0 - 0\n", 1)
    assert list(csv.reader(table.out.splitlines())) == [
        ["board", "score", "longest", "count"],
        ["te/ma", "3", "mate", "3"],
        ['\'=1+"x",/y', "", "", ""],
        ["xx/xx", "0", "", "0"],
    ]
    assert list(map(json.loads, lines.out.splitlines()))[1:] == [
        {"board": '=1+"x",/y', "score": None, "longest": None, "count": None},
        {"board": "xx/xx", "score": 0, "longest": None, "count": 0},
    ]
    for written in (table, lines):
        assert command("batch", *WORDS, "--keep-going", input=written.out).out == text.out


def test_batch_answers_a_line_before_the_next_is_written(tmp_path):
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": tmp_path, "bufsize": 0}
    with subprocess.Popen([sys.executable, "-m", "fastboggle", "batch", *WORDS], **options) as process:
        process.stdin.write(b"te/ma\n")
        assert process.stdout.readline() == b"3 mate 3\n"


@pytest.mark.slow
@pytest.mark.unsanitized
@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_batch_runs_in_constant_memory(tmp_path):
    def peak(boards):
        (tmp_path / "boards.txt").write_text("xxxxxxxxxxxxxxxx\n" * boards)
        program = """
            import os, sys
            from fastboggle._cli.main import main
            report, sys.stdout = sys.stdout, open(os.devnull, "w")
            assert main(["batch", "boards.txt"]) == 0
            print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0], file=report)
        """
        return int(run_python(program, cwd=tmp_path))

    # In kB. The extra boards are 100 MB of text, and the allocator's leftovers move a peak by up to 30 MB.
    assert peak(8_000_000) < min(peak(2_000_000) + 50_000, 150_000)


def test_check(command):
    result = command("check", "te/ma", "Tea", *WORDS, "am", "quit", "a\x1b[2Jb")
    assert result.out == "tea ok 1 0,0 0,1 1,1\nam too-short 0\nquit not-on-board 0\na\\x1b[2jb not-a-word 0\n"
    assert (result.returncode, command("check", "te/ma", "tea", "--format", "jsonl").returncode) == (1, 0)


def test_contest_writes_upper_case_and_empty_boards(command):
    text = "3\nA\nIRAQ\nIRAQ\n\n3\nIRAQ\nXXXX\nXXXX\nXXXX\n\nAXXX\nXXXX\nXXXX\nXXXX\n\n" + "XXXX\n" * 4
    assert command("contest", input=text).out == "1 IRAQ 2\n0 A 1\n0  0\n"


def test_roll_writes_what_the_library_gives(command):
    assert command("roll", "-n", 5, "--seed", 9, "--dice", "super-big").out.split() == list(
        map(str, roll(5, seed=9, dice="super-big"))
    )
    unseeded = command("roll")
    assert command("roll", "--seed", unseeded.err.split()[-1]).out == unseeded.out


def test_roll_gives_up(command):
    result = command("roll", "--seed", 1, "--min-score", 10**6, "--ban", "words.txt", "--effort", 1000)
    assert (result.returncode, result.out, "--min-score refused" in result.err) == (1, "", True)


def test_survey(command, library, tmp_path):
    library("matplotlib")
    text = command("survey", "-n", 2000, "--seed", 1, "--plot", "scores.png", "--common-words", 2).out
    result = json.loads(command("survey", "-n", 2000, "--seed", 1, "--format", "json").out)
    assert (result["boards"], sum(result["histogram"].values()), len(result["best"])) == (2000, 2000, 10)
    assert f"mean {result['mean_score']:.2f}" in text
    assert ("█" in text, "\x1b" in text) == (True, False)
    assert (tmp_path / "scores.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_ctrl_c_prints_the_best_so_far():
    program = """
        import os, signal
        from fastboggle._cli import main, progress
        progress.Progress.add = lambda self, boards: os.kill(os.getpid(), signal.SIGINT)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        print(main.main(["optimize", "--seed", "1", "--top", "1", "--seconds", "1000", "--workers", "1"]))
    """
    score, board, status = run_python(program).split()
    assert (int(score), int(status)) == (Solver().score(board), 128 + signal.SIGINT)


@pytest.mark.slow
def test_bench_compares_answers(command):
    result = command("bench", "-", *WORDS, input="te/ma\nqi/tx\n")
    assert (result.returncode, "agree on all 2 boards" in result.out) == (0, True)


@pytest.mark.slow
def test_bench_times_a_large_batch_and_a_small_and_says_what_it_leaves_out(command):
    result = command("bench", "-", "-n", "30000", "--workers", "1", *WORDS, input="te/ma\n" * 30_001)
    assert re.findall(r"1 worker, batch of (\S+)", result.out) == ["3,000", "30,000"]
    assert "only the first 30,000 boards" in result.err
    result = command("bench", "-", "-n", "30000", "--workers", "1", *WORDS, input="te/ma\n" * 30_000)
    assert ("30,000 boards" in result.out, result.err) == (True, "")


def test_info(command, kernel):
    assert f"\nkernel: {kernel}\n" in command("info").out
