import math
import statistics
import threading
import time
from argparse import ArgumentParser, Namespace
from itertools import islice
from typing import Any

from fastboggle import reference
from fastboggle._api.batch import results_of
from fastboggle._api.lexicon import folded_like, table_of
from fastboggle._api.read_boards import read_boards
from fastboggle._api.solver import Solver
from fastboggle._arguments import Size, check_size, whole_number
from fastboggle._batch.workers import worker_count
from fastboggle._cli.commands.batch import add_layout
from fastboggle._cli.options.files import source_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.output import note, write
from fastboggle._errors import InputError, plural
from fastboggle._formats.text.chunks import name_of
from fastboggle._tools.filler import choose_filler

SUMMARY = "Time the native solver beside the pure-Python reference, and compare their answers."
USAGE = "[FILE] [-n N] [--size RxC] [--words FILE] [--rules NAME]"
EXAMPLE = "fastboggle bench --rules big --size 5x5 -n 100000"

_MOST_WORDS = 400_000
_SIEVED_CELLS, _OTHER_CELLS = 16_000_000, 400_000  # by default, in all the boards: a few seconds' work
_SMALL_BATCH = 10_000
_NATIVE_SECONDS = 1.5
_REFERENCE_SECONDS = 2.5
_REFERENCE_BOARDS = 25_000
_clock = time.perf_counter  # for both sides, so that a busy machine slows them alike


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("file", nargs="?", metavar="FILE", help="boards, as batch reads them (default: rolled ones)")
    add("-n", type=int, metavar="N", help="the most boards to use (default: a million of 4x4, and fewer of others)")
    add_layout(parser)
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    n = None if arguments.n is None else whole_number("n", arguments.n, 1)
    solver, size = _within_reach(solver_of(arguments)), check_size(size_of(arguments))
    boards = _rolled(solver, size, n) if arguments.file is None else _from_file(solver, size, n, arguments)
    write(f"{len(solver.lexicon):,} words, {len(boards):,} boards, {solver.kernel} kernel\n")
    small = boards[: max(1, min(_SMALL_BATCH, len(boards) // 10))]
    runs = [(1, small), *((workers, boards) for workers in sorted({1, worker_count(arguments.workers)}))]
    rates = {
        f"native, {plural(workers, 'worker')}, batch of {len(some):,}": _native_rate(solver, some, size, workers)
        for workers, some in runs
    }
    answers, reference_rate = _reference_answers(solver, boards[:_REFERENCE_BOARDS], size)
    if answers:
        rates = {"pure-Python reference": reference_rate, **rates}
    for name, rate in rates.items():
        write(f"{name:<40}{rate:>14,.1f} boards/s" + (f"{rate / reference_rate:>10,.0f}x\n" if answers else "\n"))
    if not answers:
        note(f"the reference finished no board in {_REFERENCE_SECONDS} s, so nothing was compared; try smaller boards")
        return 1
    large, listed = (
        solver.solve_many(boards, size=size),
        solver.solve_many(boards[: len(answers)], size=size, words=True),
    )
    for index, answer in enumerate(answers):
        totals = {(batch.scores[index], batch.longest[index], batch.counts[index]) for batch in (large, listed)}
        if totals != {answer[:3]} or listed.words(index) != answer.words:
            note(f"the answers differ on {listed.boards[index]}; please report it")
            return 1
    write(f"The answers agree on all {len(answers):,} boards that the reference solved.\n")
    return 0


def _within_reach(solver: Solver) -> Solver:
    lexicon = solver.lexicon
    step = math.ceil(len(lexicon) / _MOST_WORDS)
    if step == 1:
        return solver
    note(f"using one word in {step}, since the reference would take too long to load them all")
    words = (lexicon[index] for index in range(0, len(lexicon), step))
    return Solver(folded_like(words, lexicon), rules=solver.rules)


def _usual_count(solver: Solver, size: Size) -> int:
    cells = max(16, math.prod(size))
    return max(1, (_SIEVED_CELLS if cells <= 30 and not solver.rules.letter_values else _OTHER_CELLS) // cells)


def _rolled(solver: Solver, size: Size | None, n: int | None) -> list[Any]:
    filler = choose_filler(None if table_of(solver.lexicon).ascii_letters() else "frequency", size, None, solver)
    return filler.roller().roll(1, 0, n or _usual_count(solver, filler.template.size)).lines().split()


def _from_file(solver: Solver, size: Size | None, n: int | None, arguments: Namespace) -> list[Any]:
    source = source_of(arguments.file, arguments)
    reading = {name: getattr(arguments, name) for name in ("layout", "encoding", "column", "bonus_column")}
    file = read_boards(source, size=size, **reading)
    boards: list[Any] = list(islice(file, 1))
    if not boards:
        raise InputError(f"{arguments.file}: there are no boards")
    n = n or _usual_count(solver, boards[0].size)
    for batch in solver.solve_iter(file, batch_size=n):  # which makes no Board for each
        boards += map(results_of(batch).texts.item, range(len(batch)))
        if len(boards) > n:
            note(f"using only the first {n:,} boards of {name_of(source)}; -n gives another number")
            break
    return boards[:n]


def _native_rate(solver: Solver, boards: list[Any], size: Size | None, workers: int) -> float:
    times: list[float] = []
    end, repeats = _clock() + _NATIVE_SECONDS, 1
    while not times or _clock() < end:
        began = _clock()
        for _ in range(repeats):
            solver.solve_many(boards, size=size, workers=workers)
        if (seconds := _clock() - began) < 0.1:
            repeats *= 2
        else:
            times.append(seconds / repeats)
    return len(boards) / statistics.median(times)


def _reference_answers(solver: Solver, boards: list[Any], size: Size | None) -> tuple[list[reference.Solution], float]:
    """In a thread that can be left behind, because on some boards the reference never finishes."""
    twin = reference.Solver(solver.lexicon, rules=solver.rules)
    finished: list[tuple[reference.Solution, float]] = []
    began = _clock()

    def work() -> None:
        for board in boards:
            finished.append((twin.solve(board, size=size), _clock() - began))
            if finished[-1][1] > _REFERENCE_SECONDS:
                return

    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    thread.join(_REFERENCE_SECONDS + 0.5)
    done = finished[:]
    return [answer for answer, _ in done], len(done) / done[-1][1] if done else 0.0
