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
NEEDS = {"library.md": ["numpy", "polars", "pyarrow", "nanoarrow", "dask.dataframe"], "commands.md": ["matplotlib"]}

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
