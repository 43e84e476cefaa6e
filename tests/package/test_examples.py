"""Run every example: in the manual, in docstrings and in --help."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import fastboggle
from fastboggle import reference
from fastboggle._cli.parser import COMMANDS

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PUBLIC = {name: getattr(fastboggle, name) for name in fastboggle.__all__}
# Each page's examples need these, and the page skips without them.
NEEDS = {
    "library.md": ["numpy", "polars", "pyarrow", "nanoarrow", "dask.dataframe"],
    "analysis.md": ["pandas", "polars", "pyarrow", "nanoarrow", "duckdb"],
    "README.md": ["pandas", "pyarrow", "nanoarrow"],
    "commands.md": ["matplotlib"],
}

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the examples use a POSIX shell")


@pytest.fixture(autouse=True)
def _empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def shell(script):
    script = f'fastboggle() {{ "{sys.executable}" -m fastboggle "$@"; }}\n{script}'
    return subprocess.run(["sh", "-c", script], capture_output=True, text=True, encoding="utf-8", timeout=300)


def blocks_of(page):
    return re.findall(r"^```(pycon|console)\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.slow
@pytest.mark.parametrize("page", list(filter(blocks_of, PAGES)), ids=lambda page: page.name)
def test_manual(page, library):
    for name in NEEDS.get(page.name, []):
        library(name)
    names = {}
    for kind, text in blocks_of(page):
        if kind == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, str(page), 0)
            assert not doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed
            names = test.globs
        for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:] if kind == "console" else ():
            line, _, expected = step.partition("\n")
            result = shell(line)
            assert result.returncode in (0, 1), result.stderr
            assert doctest.OutputChecker().check_output(expected, result.stdout, FLAGS), f"{line}\n{result.stdout}"


def test_docstrings():
    runner = doctest.DocTestRunner(optionflags=FLAGS)
    for thing in (fastboggle, reference, *filter(callable, PUBLIC.values())):
        finder = doctest.DocTestFinder(recurse=isinstance(thing, type))
        for test in finder.find(thing, module=False, globs={**PUBLIC, "Path": Path}):
            runner.run(test)
    assert (runner.failures, runner.tries > 30) == (0, True)


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.slow
def test_help_shows_an_example_that_runs(name):
    _, example = shell(f"fastboggle {name} --help").stdout.split("\nexample:\n")
    result = shell(f"set -e\n{example}")
    assert (result.returncode, bool(result.stdout or result.stderr)) == (0, True), result.stderr


MISTAKES = """
from fastboggle import Solver, roll
Solver().solve_many([], errors="ignore")
Solver().check("te/ma", "at").reason == "too short"
roll(2)[0].score
roll(min_word=3)
"""


def type_errors(checker, *files):
    """The file and the line of each."""
    Path("pyrightconfig.json").write_text('{"reportUnusedExpression": false, "reportUnnecessaryComparison": true}')
    options = {
        "mypy": ["--strict", "--config-file=", "--disable-error-code=import-untyped"],
        "pyright": ["--pythonpath", sys.executable],
    }
    output = subprocess.run([sys.executable, "-m", checker, *options[checker], *files], capture_output=True, text=True)
    return re.findall(r"(?m)(\w+)\.py:(\d+)(?::\d+ -|:) error: (.*)", output.stdout)


@pytest.mark.slow
@pytest.mark.parametrize("checker", ["mypy", "pyright"])
def test_the_manual_passes_a_type_checker_and_mistakes_do_not(checker, library):
    for name in (checker, *NEEDS["library.md"], *NEEDS["analysis.md"]):
        library(name)
    for page in PAGES:
        examples = doctest.DocTestParser().get_examples(
            "\n".join(text for kind, text in blocks_of(page) if kind == "pycon")
        )
        Path(f"page_{page.stem}.py").write_text("".join(example.source for example in examples), encoding="utf-8")
    Path("mistakes.py").write_text(
        MISTAKES + "import numpy\nSolver().lexicon[numpy.int64(1)], Solver().score('team', size=2)\n"
    )
    errors = type_errors(checker, *map(str, Path().glob("*.py")))
    assert [error for error in errors if error[0] != "mistakes"] == []
    assert {int(line) for _, line, _ in errors} == {3, 4, 5, 6}
