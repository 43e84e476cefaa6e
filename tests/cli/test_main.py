"""Exit statuses, messages and the terminal."""

import os
import re
import subprocess
import sys

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and terminals")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("solve abc/de", "row 2"),
        ("solve abcdefghijkl", "--size 3x4"),
        ("solve board", "is a file"),
        ("check board tea", "is a file"),
        ("solve te/ma --file board", "not both"),
        ("solve --file board", "board, line 2"),
        ("solve te/ma --words nothing.txt", "nothing.txt: No such file"),
        ("solve te/ma --rules huge", "classic, big"),
        ("solve te/ma --size big", "3x4"),
        ("solve te/ma --points 3", "3:1,5:2"),
        ("solve te/ma --min-length 0", "at least 1"),
        ("solve te/ma --workers 0", "at least 1"),
        ("solve te/ma --svg nowhere/a.svg", "nowhere/a.svg"),
        ("solve te/ma --encoding klingon --words board", "unknown encoding"),
        ("solve te/ma --fast", "--fast"),
        ("batch nothing.txt --format csv", "nothing.txt"),
        ("batch --words -", "standard input"),
        ("compile board -o board", "another name"),
        ("contest board", "line 1"),
        ("roll --dice fancy", "classic, new"),
        ("roll -n -1", "at least 0"),
        ("optimize --seconds -1", "positive"),
        ("solve te/ma --svg -", "name of a file"),
        ("solve te/ma --no-answers", "--svg"),
        ("solve te/ma --top -1", "--top must be at least 0"),
        ("solve te/ma --bonus dw,-/-,-", "--rules ruzzle"),
        ("solve te/ma --bonus dw", "--bonus must have the board's shape"),
        ("solve te/ma --bonus grid.txt", "grid.txt: No such file"),
        ("solve te/ma --letter-values t:1", "'e' has no value; add it to --letter-values"),
        ("solve te/ma --letter-values t:1,e", "--letter-values: 't 1 e' is not"),
        ("solve te/ma --letter-values values.txt", "values.txt: No such file"),
        ("solve te/ma --letter-values board", "board, line 1"),
        ("roll --length-multipliers 5:2", "give --letter-values"),
        ("survey --rules ruzzle --length-multipliers 5", "5:1.5,6:2"),
        ("check te/ma", "give a WORD"),
        ("check te/ma --path 0,0,1", "row,column pairs"),
        ("survey -n 0", "at least 1"),
        ("solve te/ma team", "for a word use --show"),
        ("sovle te/ma", "did you mean solve?"),
        ("help optimise", "did you mean optimize?"),
        ("version", "did you mean --version?"),
        ("te/ma", "fastboggle solve 'te/ma'"),
        ("solve te/ma --word w.txt", "did you mean --words?"),
        ("roll -n 1.5e0", "invalid int value"),
        ("roll -n 1,5", "invalid int value"),
        ("roll -n 1e99", "at most"),
        ("unscramble", "invalid choice"),
    ],
)
def test_bad_input_gets_one_line(command, tmp_path, words, message):
    (tmp_path / "board").write_text("abc\nde\nfgh\n")
    result = command(*words.split(), input="tea\n")
    assert (result.returncode, result.out, result.err.count("\n")) == (2, "", 1)
    assert message in result.err


def test_warnings_are_notes(command):
    result = command("check", "te/ma", "tea", "--words", "-", input="tea\nx-ray\n")
    assert (result.returncode, result.err.startswith("fastboggle: note: standard input: skipped 1")) == (0, True)


@pytest.mark.parametrize("name", ["solve", "best", "batch", "check", "roll", "optimize", "survey", "bench"])
def test_help_starts_with_the_options_of_its_usage_line(command, name):
    text = command(name, "--help").out
    first = text.partition("\noptions:\n")[2].partition("\nmore options:\n")[0]
    assert set(re.findall(r"(?m)^  (-[\w-]+)", first)) == {"-h", *re.findall(r"\[(-[\w-]+)", text.splitlines()[0])}


@pytest.mark.parametrize("words", ["roll -n 1000000 --seed 1", "solve te/ma", "batch", "--help"])
def test_a_closed_pipe_ends_quietly(command, words):
    reader, writer = os.pipe()
    os.close(reader)
    result = command(*words.split(), input="te/ma\n", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.err) == (0, "")


@linux_only
@pytest.mark.parametrize(
    "words", ["roll --seed 1", "solve te/ma", "batch", "info", "--help", "compile - -o /dev/stdout"]
)
def test_a_full_disk_is_an_error(command, words):
    with open("/dev/full", "wb") as full:
        result = command(*words.split(), input="te/ma\n" if words == "batch" else "tea\n", stdout=full)
    assert (result.returncode, result.err.count("\n"), "No space left" in result.err) == (2, 1, True)


def on_a_terminal(words, typed=b"", **environment):
    """What a terminal shows of a command, with no quiet second before its progress bar."""
    import pty
    import struct
    from fcntl import ioctl
    from termios import TIOCSWINSZ

    screen, terminal = pty.openpty()
    ioctl(terminal, TIOCSWINSZ, struct.pack("4H", 24, 100, 0, 0))
    program = "from fastboggle._cli import main, progress; progress._QUIET_SECONDS = 1e-9; main.run()"
    at_once = "import functools as f, tqdm; tqdm.tqdm.__init__ = f.partialmethod(tqdm.tqdm.__init__, mininterval=0)"
    program = f"{at_once}; {program}"
    environment = {
        **os.environ,
        "TERM": "xterm",
        "NO_COLOR": "",
        "LINES": "",
        "COLUMNS": "",
        **environment,
    }
    shown = b""
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], terminal)
    os.write(screen, typed)
    with subprocess.Popen([sys.executable, "-c", program, *words], env=environment, **streams):
        os.close(terminal)
        try:
            while more := os.read(screen, 1 << 16):
                shown += more
        except OSError:  # how Linux says that the other end has closed
            os.close(screen)
    return shown.decode()


@linux_only
def test_colour_is_for_terminals_that_want_it():
    assert "\x1b[1;36m" in on_a_terminal(["solve", "te/ma", "--show", "tea"])
    assert "\x1b" not in on_a_terminal(["solve", "te/ma", "--show", "tea"], NO_COLOR="1")


@linux_only
@pytest.mark.parametrize("words", ["roll --seed 1", "survey --seed 1", "optimize --seed 1 --seconds 0.3", "batch FILE"])
def test_progress_shows_rate_and_time_left(tmp_path, words):
    (tmp_path / "boards.txt").write_text("te/ma\n")
    shown = on_a_terminal([str(tmp_path / "boards.txt") if word == "FILE" else word for word in words.split()])
    assert " boards/s]" in shown
    assert "<00:0" in shown


@linux_only
def test_a_slow_roll_shows_the_boards_that_it_has_tried():
    assert "768 tried" in on_a_terminal(["roll", "--seed", "1", "--min-words", "900", "--effort", "2000"])


@linux_only
def test_progress_counts_whole_boards():
    assert "| 7/7 [" in on_a_terminal(["roll", "-n", "7", "--seed", "1"])
    assert "| 12,345/12,345 [" in on_a_terminal(["survey", "-n", "12345", "--seed", "1"])
    assert "\r1 boards [" in on_a_terminal(["batch"], b"te/ma\n\x04")


@linux_only
def test_solve_says_what_to_type_and_reads_it():
    shown = on_a_terminal(["solve"], b"te\nma\n\x04")
    assert "type a board, such as pers/latg/sine/ters" in shown
    assert "score 11, 11 words" in shown


@linux_only
@pytest.mark.parametrize("options", [[], ["--rules", "ruzzle"], ["--top", "100"]])
def test_the_totals_and_the_best_words_stay_on_the_screen(command, options):
    words = ["solve", "pers/latg/sine/ters", *options]
    lines, piped = on_a_terminal(words, NO_COLOR="1").splitlines(), command(*words).out.splitlines()
    assert sorted(lines) == sorted(piped)
    assert set(piped[:9]) <= set(lines[-23:])
    assert lines[-1].startswith("score ")


@linux_only
def test_what_fits_the_screen_is_in_the_usual_order(command):
    assert on_a_terminal(["solve", "te/ma"], NO_COLOR="1").splitlines() == command("solve", "te/ma").out.splitlines()
