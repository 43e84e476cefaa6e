"""What start-up loads."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from checks import run_python

import fastboggle

PACKAGE = Path(fastboggle.__file__).parent
SLOW = {"argparse", "collections", "concurrent", "csv", "dataclasses", "enum", "functools", "inspect", "json", "re"}
SLOW |= {"threading", "typing", "gzip", "pathlib", "importlib.metadata", "importlib.resources"}
OPTIONAL = {"numpy", "tqdm", "nanoarrow", "pyarrow", "polars", "pandas", "dask", "distributed", "matplotlib"}


def modules_after(code, *flags):
    program = f"import sys; sys.path.insert(0, {str(PACKAGE.parent)!r}); {code}; print(*sys.modules, file=sys.stderr)"
    contest = "1\nCAT\n\n1\n" + "CATX\n" * 4
    result = subprocess.run(
        [sys.executable, *flags, "-c", program], input=contest, capture_output=True, text=True, check=True
    )
    return set(result.stderr.split())


def test_the_library_loads_nothing_slow():
    code = "import fastboggle; solver = fastboggle.Solver(); solver.solve('te/ma').words; solver.score('T E/M A')"
    loaded = modules_after(code, "-S")  # -S, since site's hooks may load some of them
    assert not loaded & {*SLOW, *OPTIONAL, "fastboggle._formats.decoding"}
    assert "fastboggle._api.board" not in loaded


@pytest.mark.parametrize("words", [["solve", "te/ma"], ["check", "te/ma", "tea"], ["contest"]])
def test_a_quick_command_loads_no_other(words):
    loaded = modules_after(f"from fastboggle._cli.main import main; assert main({words}) == 0", "-S")
    assert not loaded & {"fastboggle._tools", "fastboggle._cli.commands.batch", *OPTIONAL}
    bare = (
        "import argparse; argparse.ArgumentParser(formatter_class=lambda prog: argparse.HelpFormatter(prog, width=9))"
    )
    ours = loaded - modules_after(bare, "-S")  # on Python 3.14, argparse itself loads dataclasses
    assert not ours & {"concurrent", "csv", "dataclasses", "html", "shutil", "typing"}


def test_optional_libraries_are_never_loaded_unasked():
    code = "from fastboggle import *; Solver().solve_many(roll(9), workers=2).longest[0]; survey(9); "
    code += "from fastboggle._cli.main import main; assert main(['survey', '--seed', '1']) == 0"
    assert not modules_after(code) & OPTIONAL


def test_a_missing_extension_is_an_import_error(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "fastboggle", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    program = """
        try:
            import fastboggle
        except ImportError as error:
            print(error.name)
    """
    assert run_python(program, cwd=tmp_path).startswith("fastboggle._")
