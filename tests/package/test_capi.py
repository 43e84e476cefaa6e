"""Build a user's Cython module against the installed package, and run it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from checks import run_python

import fastboggle


@pytest.mark.slow
def test_another_module_scores_without_the_gil(tmp_path, library):
    library("Cython")
    shutil.copy(Path(__file__).with_name("client.pyx"), tmp_path)
    environment = {**os.environ, "PYTHONPATH": str(Path(fastboggle.__file__).parent.parent)}
    subprocess.run(
        [sys.executable, "-m", "Cython.Build.Cythonize", "-3i", "client.pyx"], cwd=tmp_path, env=environment, check=True
    )
    program = """
        from concurrent.futures import ThreadPoolExecutor
        import client
        from fastboggle import InputError, Solver

        solver = Solver()
        boards = [b"pers/latg/sine/ters", b"PERS LATG SINE TERS", b"p,e,r,s,l,a,t,g,s  ", b"qaic/drne/etas/nnil"] * 300
        with ThreadPoolExecutor(4) as pool:
            results = list(pool.map(lambda _: client.score_all(Solver(), boards), range(8)))
        print(results == [(list(map(solver.score, boards)),) * 2] * 8)
        print(client.score_all(solver, [b"tea" * 27])[0] == [solver.score("tea" * 27)])
        for wrong in ((solver, [b"te/ma", b"te/m!"]), ("solver", [b"te/ma"])):
            try:
                client.score_all(*wrong)
            except (InputError, TypeError) as error:
                print(type(error).__name__, str(error)[:8])
    """
    assert run_python(program, cwd=tmp_path).splitlines() == [
        "True",
        "True",
        "InputError board 1:",
        "TypeError expected",
    ]
