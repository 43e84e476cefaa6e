"""What start-up loads, and which way imports point."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from checks import run_python

import fastboggle

PACKAGE = Path(fastboggle.__file__).parent
LAYERS = ["_cli", "_tools", "_api", "_formats", "_core"]
SLOW = {"argparse", "collections", "concurrent", "csv", "dataclasses", "enum", "functools", "inspect", "json", "re"}
SLOW |= {"threading", "typing", "unicodedata", "pathlib", "importlib.metadata", "importlib.resources"}
OPTIONAL = {"numpy", "tqdm", "nanoarrow", "pyarrow", "polars", "pandas", "dask", "distributed", "matplotlib"}


def modules_after(code, *flags):
    program = f"import sys; sys.path.insert(0, {str(PACKAGE.parent)!r}); {code}; print(*sys.modules, file=sys.stderr)"
    contest = "1\nCAT\n\n1\n" + "CATX\n" * 4
    result = subprocess.run(
        [sys.executable, *flags, "-c", program], input=contest, capture_output=True, text=True, check=True
    )
    return set(result.stderr.split())


@pytest.mark.parametrize(
    "code",
    [
        "import fastboggle; fastboggle.Solver().solve('te/ma').words",
        "from fastboggle._cli.main import main; assert main(['solve', 'te/ma']) == 0",
        "from fastboggle._cli.main import main; assert main(['contest']) == 0",
    ],
)
def test_start_up_loads_nothing_slow(code):
    assert not modules_after(code, "-S") & (SLOW | OPTIONAL)  # -S, since site's hooks may load some of them


def test_optional_libraries_are_never_loaded_unasked():
    code = "from fastboggle import *; Solver().solve_many(roll(9), workers=2).longest[0]; survey(9); "
    code += "from fastboggle._cli.main import main; assert main(['survey', '--seed', '1']) == 0"
    assert not modules_after(code) & OPTIONAL


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_downwards(layer):
    files = [path for path in (PACKAGE / layer).iterdir() if path.suffix in (".py", ".pyx", ".pxd", ".pxi")]
    named = {
        name for path in files for name in re.findall(r"fastboggle\.(_[a-z]+)\b", path.read_text(encoding="utf-8"))
    }
    assert named
    assert not named & set(LAYERS[: LAYERS.index(layer)])


def test_a_missing_extension_is_an_import_error(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "fastboggle", ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    program = """
        try:
            import fastboggle
        except ImportError as error:
            print(error.name)
    """
    assert run_python(program, cwd=tmp_path).startswith("fastboggle._")
