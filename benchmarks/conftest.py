"""Shared machines change speed from second to second, so each round times a yardstick right before its subject.

The summary gives the median of the rounds' ratios. pytest-benchmark's own table has the subjects' times.
"""

import math
import os
import shlex
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from fastboggle import Lexicon, Solver

RATIOS = pytest.StashKey[list[str]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--words", help="a list of a-z words, one a line (default: the built-in one)")
    parser.addoption("--rival", help="the command that runs boggle-zoo's boggle.perf; see docs/performance.md")
    parser.addoption("--contest-rival", help="another program for the contest, which reads standard input")
    parser.addoption("--rounds", type=int, default=99, help="the most rounds that a benchmark takes")
    parser.addoption("--quick", action="store_true", help="one round on small inputs, only to check the answers")


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    terminalreporter.section("speed as a multiple of the yardstick's: median (lowest to highest)")
    for line in config.stash.get(RATIOS, []):
        terminalreporter.line(line)


@pytest.fixture(scope="session")
def scaled(pytestconfig: pytest.Config) -> Callable[[int], int]:
    return lambda count: count // 20 if pytestconfig.getoption("quick") else count


@pytest.fixture(scope="session")
def words(pytestconfig: pytest.Config, tmp_path_factory: pytest.TempPathFactory) -> Path:
    if pytestconfig.getoption("words"):
        return Path(pytestconfig.getoption("words")).resolve()
    path = tmp_path_factory.mktemp("words") / "english.txt"
    path.write_text("".join(f"{word}\n" for word in Lexicon.english()))
    return path


@pytest.fixture(scope="session")
def solver(words: Path) -> Solver:
    return Solver(words)


class Program:
    """A solver that is run as COMMAND WORDS BOARDS, and reports the rate of its own search."""

    def __init__(self, command: list[str], words: Path, folder: Path) -> None:
        self.command, self.words, self.boards_file = command, words, folder / "boards.txt"
        self.answers: list[str] = []

    def seconds_a_board(self, boards: list[str]) -> float:
        self.boards_file.write_text("\n".join(boards) + "\n")
        result = subprocess.run(
            [*self.command, self.words, self.boards_file], capture_output=True, text=True, check=True
        )
        self.answers = result.stdout.splitlines()
        return 1 / float(result.stderr.split()[-1])


@pytest.fixture(scope="session")
def baseline(words: Path, tmp_path_factory: pytest.TempPathFactory) -> Program:
    folder = tmp_path_factory.mktemp("baseline")
    source, program = Path(__file__).with_name("baseline.c"), str(folder / "baseline")
    subprocess.run([os.environ.get("CC", "cc"), "-O3", "-march=native", source, "-o", program], check=True)
    return Program([program], words, folder)


class Rival:
    """The public solver's own benchmark, which prints the sum of the scores and the rate of its search."""

    def __init__(self, command: list[str], folder: Path) -> None:
        self.command, self.boards_file, self.total_score = command, folder / "boards.txt", 0

    def seconds_a_board(self, boards: list[str]) -> float:
        self.boards_file.write_text("\n".join(boards) + "\n")
        options = ["--size", 2 * str(math.isqrt(len(boards[0]))), "--input_file", str(self.boards_file)]
        total, _, rate, _ = subprocess.check_output([*self.command, *options], text=True).split()[-4:]
        self.total_score = int(total.removeprefix("total_score="))
        return 1 / float(rate)


@pytest.fixture(scope="session")
def rival(pytestconfig: pytest.Config, tmp_path_factory: pytest.TempPathFactory) -> Rival:
    if not pytestconfig.getoption("rival"):
        pytest.skip("no --rival was given")
    return Rival(shlex.split(pytestconfig.getoption("rival")), tmp_path_factory.mktemp("rival"))


class Race:
    """race(subject, yardstick) returns the subject's result. `units` is how many boards, say, the subject does."""

    def __init__(self, benchmark: Any, request: pytest.FixtureRequest) -> None:
        self.benchmark, self.request = benchmark, request

    @staticmethod
    def timed(work: Callable[[], object], units: float = 1) -> Callable[[], float]:
        """A yardstick: a function that gives seconds a unit."""

        def yardstick() -> float:
            began = time.perf_counter()
            work()
            return (time.perf_counter() - began) / units

        return yardstick

    def __call__(
        self, subject: Callable[[], Any], yardstick: Callable[[], float], units: float = 1, rounds: int = 9
    ) -> Any:
        theirs: list[float] = []
        rounds = 1 if self.request.config.getoption("quick") else min(rounds, self.request.config.getoption("rounds"))
        self.benchmark.group = self.request.node.path.stem
        result = self.benchmark.pedantic(subject, setup=lambda: theirs.append(yardstick()), rounds=rounds)
        ours = [seconds / units for seconds in self.benchmark.stats.stats.data]
        ratios = [their / our for their, our in zip(theirs, ours, strict=True)]
        ratio, rate = statistics.median(ratios), 1 / statistics.median(ours)
        self.benchmark.extra_info.update(ratio=ratio, rate=rate)
        pace = f"{rate:>12,.0f} a second" if units > 1 else f"{1000 / rate:>12,.1f} ms"
        self.note(f"{ratio:8.2f} ({min(ratios):.2f} to {max(ratios):.2f})".ljust(30) + pace)
        return result

    def note(self, text: str) -> None:
        self.request.config.stash.setdefault(RATIOS, []).append(f"{self.request.node.name[5:]:<58}{text}")


@pytest.fixture
def race(benchmark: Any, request: pytest.FixtureRequest) -> Race:
    return Race(benchmark, request)
