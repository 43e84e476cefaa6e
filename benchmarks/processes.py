"""Run a whole process for its output or its peak memory."""

import subprocess
import sys
from pathlib import Path


def output_of(command: list[str | Path], input_file: Path | None = None) -> str:
    with open(input_file or "/dev/null") as file:
        return subprocess.run(command, stdin=file, capture_output=True, text=True, check=True).stdout


def peak_megabytes(command: list[str | Path]) -> float:
    """Through a small parent, since a child's peak starts from its parent's size."""
    program = "import resource as r, subprocess as s, sys; s.run(sys.argv[1:], stdout=s.DEVNULL, check=True); "
    program += "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss)"
    return int(output_of([sys.executable, "-c", program, *command])) / (1e6 if sys.platform == "darwin" else 1e3)
