"""What start-up loads."""

import shutil
import sys
from pathlib import Path

import pytest
from checks import run_python

import fastboggle

PACKAGE = Path(fastboggle.__file__).parent
OPTIONAL = {"numpy", "tqdm", "nanoarrow", "pyarrow", "polars", "pandas", "dask", "distributed", "matplotlib"}


def modules_after(code):
    return set(run_python(f"import sys; {code}; print(*sys.modules)").splitlines()[-1].split())


def test_the_library_loads_no_tool_and_no_command():
    assert not modules_after("import fastboggle") & {"fastboggle._tools", "fastboggle._cli", "argparse", *OPTIONAL}


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="argparse itself may import them, for its colours")
@pytest.mark.parametrize("arguments", [["solve", "te/ma"], ["contest", "input.txt"]])
def test_a_short_command_loads_no_slow_module_that_it_does_not_use(arguments, tmp_path):
    (tmp_path / "input.txt").write_text("1\nCAT\n1\nCATX\nXXXX\nXXXX\nXXXX\n")
    code = (
        f"import os; os.chdir({str(tmp_path)!r}); from fastboggle._cli.main import main; assert main({arguments}) == 0"
    )
    assert not modules_after(code) & {"dataclasses", "inspect", "fastboggle._batch.files"}


def test_a_solver_imports_nothing_later(tmp_path):
    """If one thread forked while another was in such an import, the child would wait for its lock for ever."""
    program = """
        import gzip, io, pickle, sys, warnings
        from fastboggle import Board, Lexicon, Solver, read_boards
        warnings.simplefilter("ignore")
        before = set(sys.modules)
        for words in (b"tea\\nmeat\\n", b'{"tea": 1}', b"word,n\\ntea,1\\n", b"1\\ntea/S\\n", gzip.compress(b"tea")):
            Lexicon.load(io.BytesIO(words), language="fr").save("words.lex")
        solver = pickle.loads(pickle.dumps(Solver("words.lex", rules="wordament")))
        for board in ("TÉ MA", b"te/ma", "('te', 'ma')", '{"board": "te/ma"}', Board("te/ma", bonus="dw -/- -")):
            solution = solver.solve(board)
            solver.best_moves("te/m.", swaps=1)
            solution.to_dict(), solution.svg(), solution.follow([(0, 0)]), solver.check(board, "tea").to_dict()
        for text in (b"te/ma\\nte/m\\n", b"id,board\\r\\n1,te/ma\\r\\n", b'[{"board": "te/ma"}]'):
            solver.solve_many(read_boards(io.BytesIO(text)), errors="null", workers=2, timeout=60).boards[0]
        solver.solve_many(["te/ma"] * 9, workers=2, words=True, cells=True)
        print(sorted(set(sys.modules) - before))
    """
    assert run_python(program, cwd=tmp_path) == "[]\n"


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


@pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="the module for subinterpreters differs in each version")
def test_a_subinterpreter_is_refused_at_import():
    program = """
        import _xxsubinterpreters as interpreters
        try:
            interpreters.run_string(interpreters.create(isolated=False), "import fastboggle")
        except interpreters.RunFailedError as error:
            print(error)
    """
    assert "ImportError'>: fastboggle needs the main interpreter" in run_python(program)
