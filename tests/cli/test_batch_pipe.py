"""A client that writes a line, and waits for its answer before it writes the next."""

import subprocess
import sys
import threading

import pytest

GOOD, BAD, QU = ("xx/xx", "0 - 0"), "- - -", ("xxxxxxxxxquxxxxxx", "0 - 0")


@pytest.mark.parametrize(
    ("options", "dialogue"),
    [
        ([], [("abc/de", BAD), GOOD]),
        ([], [GOOD, ("not a board", BAD), ("oops!", BAD), ("12345", BAD), ("1234", BAD), GOOD]),
        ([], [QU, QU, GOOD]),
        ([], [('{"board": 5}', BAD), ('{"board": "xx/xx"}', "0 - 0")]),
        ([], [('note,board\n5" tile,xx/xx', "0 - 0"), ('7" tile,abc', BAD), ("x,xx/xx", "0 - 0")]),
        (["--layout", "lines"], [("perslatgsineter", BAD), QU]),
        (["--size", "4x4"], [("perslatgsineter", BAD), ("perslatgsineter", BAD), QU]),
    ],
)
def test_each_line_is_answered(options, dialogue):
    words = [sys.executable, "-m", "fastboggle", "batch", "--keep-going", *options]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(words, text=True, **pipes) as process:
        watchdog = threading.Timer(60, process.kill)  # so that a held answer fails the test, and does not hang it
        watchdog.start()
        try:
            for line, answer in dialogue:
                print(line, file=process.stdin, flush=True)
                assert process.stdout.readline() == f"{answer}\n"
            process.stdin.close()
            assert process.stdout.read() == ""
        finally:
            watchdog.cancel()
