"""The library's messages name arguments, and the command's name flags."""

import ast
import pickle
import re
from pathlib import Path

import pytest

import fastboggle
from fastboggle import InputError, Lexicon, Solver, roll
from fastboggle._cli.main import main

SOLVER = Solver(["tea"])


@pytest.mark.parametrize(
    ("call", "argument", "words", "flag"),
    [
        (lambda: SOLVER.solve("abcdefghijkl"), "size=(3, 4)", "solve abcdefghijkl", "--size 3x4"),
        (
            lambda: roll(1, min_words=-1),
            "min_words must",
            "roll --min-words -1",
            "--min-words must",
        ),
        (lambda: roll(-1), "n must", "roll -n -1", "-n must"),
        (
            lambda: roll(1, min_words=9999, effort=9),
            "raise effort",
            "roll --min-words 9999 --effort 9",
            "--effort",
        ),
        (lambda: Lexicon.load("latin"), "encoding='latin-1'", "solve te/ma --words latin", "--encoding latin-1"),
        (
            lambda: SOLVER.solve_many(["te/ma"] * 5000 + ["abcdefghijkl"], workers=2),
            "size=(3, 4)",
            "batch boards --layout lines --workers 2",
            "--size 3x4",
        ),
    ],
)
def test_each_reader_gets_the_name_to_type(call, argument, words, flag, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    Path("latin").write_bytes(b"caf\xe9\n")
    Path("boards").write_text("te/ma\n" * 5000 + "abcdefghijkl\n")
    assert main(words.split()) != 0
    said = capfd.readouterr().err
    assert flag in said
    assert "=" not in said
    with pytest.raises((InputError, fastboggle.EffortError)) as caught:
        call()
    said = str(pickle.loads(pickle.dumps(caught.value)))
    assert argument in said
    assert "--" not in said


def test_text_that_looks_like_an_option_is_quoted_as_given(command):
    assert "'size=(3, 4)'" in command("solve", "te/ma", "--rules", "size=(3, 4)").err
    with pytest.raises(InputError, match="'--size 3x4'"):
        Solver(["tea"], rules="--size 3x4")


def test_no_flag_is_written_out_below_the_command():
    package, found = Path(fastboggle.__file__).parent, []
    for path in package.rglob("*.py"):
        if "_cli" in path.parts or path.name == "charts.py":  # only the command draws charts
            continue
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        docstrings = [node.value for node in nodes if isinstance(node, ast.Expr)]
        for_commands = [node.value for node in nodes if isinstance(node, ast.keyword) and node.arg == "command"]
        allowed = {part for node in docstrings + for_commands for part in ast.walk(node)}
        texts = [str(node.value) for node in nodes if isinstance(node, ast.Constant) and node not in allowed]
        found += [(path.name, text) for text in texts if re.search(r"(^|\s)--[a-z]{2}", text)]
    assert not found
