import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from fastboggle._core.driver.native import SEARCHES, runnable_kernels

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:  # as in a background job, whose children would ignore Ctrl-C too
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(params=["portable", "avx2", "avx512", "neon"])
def kernel(request, monkeypatch):
    """Each kernel by name, for every solver that the test makes, in this process or a child."""
    if request.param not in runnable_kernels():
        pytest.skip(f"this CPU lacks the {request.param} kernel")
    monkeypatch.setenv("FASTBOGGLE_KERNEL", request.param)
    return request.param


@pytest.fixture(params=SEARCHES)
def search(request, monkeypatch):
    """Each search by name, in the same way."""
    monkeypatch.setenv("FASTBOGGLE_SEARCH", request.param)
    return request.param


def missing(reason):
    """Skip, unless FASTBOGGLE_NO_SKIPS is set, as it is in CI."""
    (pytest.fail if os.environ.get("FASTBOGGLE_NO_SKIPS") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def data():
    """The folder with enable2k.txt, yawl.txt, answers.tsv and princeton/."""
    if not os.environ.get("FASTBOGGLE_DATA"):
        missing("set FASTBOGGLE_DATA to the folder of public word lists")
    return Path(os.environ["FASTBOGGLE_DATA"])


@pytest.fixture(scope="session")
def system_list():
    """system_list("french") is the path of one of Debian's word lists."""

    def find(name):
        path = Path("/usr/share/dict", name)
        return path if path.exists() else missing(f"{path} is not installed")

    return find


@pytest.fixture(scope="session")
def library():
    """library("polars") imports an optional library."""

    def load(name):
        try:
            return __import__(name, fromlist=["_"])
        except ImportError:
            return missing(f"{name} is not installed")

    return load


@pytest.fixture
def command(tmp_path):
    """command("solve", "te/ma", input=b"") runs the real command line in the test's folder."""

    def run(*words, input=b"", **options):
        result = subprocess.run(
            [sys.executable, "-m", "fastboggle", *map(str, words)],
            input=input.encode() if isinstance(input, str) else input,
            **{"cwd": tmp_path, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 300, **options},
        )
        result.out = (result.stdout or b"").decode(errors="replace")
        result.err = result.stderr.decode("mbcs" if os.name == "nt" else "utf-8").replace(os.linesep, "\n")
        assert "Traceback" not in result.err
        return result

    return run
