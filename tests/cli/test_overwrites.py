"""No command writes over what it reads, or over what a stream already holds."""

import os
import sys

import pytest

from fastboggle import Lexicon

FILES = {"w.txt": "tea\n", "b.txt": "te/ma\n", "v.txt": "t:1,e:1,m:1,a:1\n", "g.txt": "dw -/- -\n", "d.svg": "a b\n"}
FILES |= {"h.dic": "1\ntea/S\n", "h.aff": "SET UTF-8\n"}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/fd and /dev/full")


@pytest.fixture(autouse=True)
def files(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    os.link(tmp_path / "w.txt", tmp_path / "link.svg")


@pytest.mark.parametrize(
    "words",
    [
        "solve te/ma --words w.txt --svg w.txt",
        "solve te/ma --words w.txt --svg ./link.svg",
        "solve te/ma --exclude w.txt --svg w.txt",
        "solve te/ma --words h.dic --svg h.aff",
        "solve --file b.txt --svg b.txt",
        "solve --svg b.txt",
        "solve te/ma --letter-values v.txt --svg v.txt",
        "solve te/ma --rules ruzzle --bonus g.txt --svg g.txt",
        "survey -n 1 --dice d.svg --plot d.svg",
        "survey -n 1 --words w.txt --plot link.svg",
        "compile w.txt -o w.txt",
        "compile - -o b.txt",
    ],
)
def test_an_input_is_not_an_output(command, tmp_path, words):
    with open(tmp_path / "b.txt") as board:
        result = command(*words.split(), input=None, stdin=board)
    assert (result.returncode, result.out, "another name" in result.err) == (2, "", True)
    assert {name: (tmp_path / name).read_text() for name in FILES} == FILES


def test_a_compiled_lexicon_may_be_added_to(command, tmp_path):
    Lexicon(["mate"]).save(tmp_path / "all.lex")
    assert command("compile", "w.txt", "--exclude", "all.lex", "-o", "all.lex").returncode == 2
    assert command("compile", "all.lex", "w.txt", "-o", "all.lex").returncode == 0
    assert list(Lexicon.load(tmp_path / "all.lex")) == ["mate", "tea"]


@pytest.mark.parametrize("words", ["batch b.txt", "batch"])
def test_batch_does_not_feed_itself(command, tmp_path, words):
    with open(tmp_path / "b.txt") as boards, open(tmp_path / "b.txt", "a") as output:
        result = command(*words.split(), input=None, stdin=boards, stdout=output)
    assert (result.returncode, "own rows" in result.err, (tmp_path / "b.txt").read_text()) == (2, True, "te/ma\n")


@linux_only
@pytest.mark.parametrize("name", ["/dev/stdout", "/dev/fd/1", "/dev/fd/{}", "log"])
def test_a_log_is_added_to(command, tmp_path, name):
    (log := tmp_path / "log").write_text("before\n")
    with open(log, "a") as output:
        words = "solve", "te/ma", "--words", "w.txt", "--format", "words", "--svg", name.format(output.fileno())
        command(*words, stdout=output, pass_fds=[output.fileno()])
    assert (log.read_text()[:11], log.read_text()[-11:]) == ("before\n<svg", "</svg>\ntea\n")


@linux_only
@pytest.mark.parametrize("words", ["solve te/ma --svg /dev/full", "compile w.txt -o /dev/full", "solve te/ma --svg ."])
def test_a_failed_write_names_its_file(command, words):
    result = command(*words.split())
    assert (result.returncode, result.err.split(": ")[1]) == (2, words.split()[-1])
