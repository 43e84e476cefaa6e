import math
import statistics
import threading
import time
from argparse import ArgumentParser, Namespace
from itertools import islice

from fastboggle import reference
from fastboggle._api.board import Board
from fastboggle._api.lexicon import folded_like, table_of
from fastboggle._api.read_boards import read_boards
from fastboggle._api.solver import Solver
from fastboggle._batch.workers import worker_count
from fastboggle._cli.commands.batch import add_layout
from fastboggle._cli.options.files import source_of
from fastboggle._cli.options.solver import add_solver_options, size_of, solver_of
from fastboggle._cli.output import note, write
from fastboggle._core.board.native import canonical_text
from fastboggle._errors import InputError, plural
from fastboggle._tools.roll import roll

SUMMARY = "Time the native solver beside the pure-Python reference, and compare their answers."
EXAMPLE = "fastboggle bench --rules big --size 5x5"

# These keep a run under 15 seconds.
_MOST_WORDS = 400_000
_MOST_CELLS = 400_000
_NATIVE_SECONDS = 0.7
_REFERENCE_SECONDS = 2.5


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="boards, as batch reads them (default: rolled ones)")
    add_layout(parser)
    add_solver_options(parser)


def run(arguments: Namespace) -> int:
    solver = _within_reach(solver_of(arguments))
    boards = _boards(solver, arguments)
    texts = [canonical_text(board) for board in boards]
    write(f"{len(solver.lexicon):,} words, {len(boards):,} boards, {solver.kernel} kernel\n")
    workers = sorted({1, worker_count(arguments.workers)})
    rates = {f"native, {plural(count, 'worker')}": _native_rate(solver, texts, count) for count in workers}
    answers, reference_rate = _reference_answers(solver, boards)
    if answers:
        rates = {"pure-Python reference": reference_rate, **rates}
    for name, rate in rates.items():
        write(f"{name:<24}{rate:>14,.1f} boards/s" + (f"{rate / reference_rate:>10,.0f}x\n" if answers else "\n"))
    if not answers:
        note(f"the reference finished no board in {_REFERENCE_SECONDS} s, so nothing was compared; try smaller boards")
        return 1
    batch = solver.solve_many(texts[: len(answers)], words=True)
    for index, answer in enumerate(answers):
        if answer != (batch.scores[index], batch.longest[index], batch.counts[index], batch.words(index)):
            note(f"the answers differ on {boards[index]}; please report it")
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


def _boards(solver: Solver, arguments: Namespace) -> list[Board]:
    size = size_of(arguments)
    if arguments.file is None:
        dice = None if table_of(solver.lexicon).ascii_letters() else "frequency"
        count = max(1, _MOST_CELLS // max(16, math.prod(size or ())))
        return roll(count, dice=dice, size=size, seed=1, words=solver.lexicon, rules=solver.rules)
    source = source_of(arguments.file, arguments)
    file = read_boards(source, size=size, layout=arguments.layout, encoding=arguments.encoding, column=arguments.column)
    boards, cells = [], 0
    for board in islice(file, _MOST_CELLS // 16):
        boards.append(board)
        if (cells := cells + math.prod(board.size)) >= _MOST_CELLS:
            break
    if not boards:
        raise InputError(f"{arguments.file}: there are no boards")
    return boards


def _native_rate(solver: Solver, texts: list[str], workers: int) -> float:
    times: list[float] = []
    while sum(times) < _NATIVE_SECONDS and len(times) < 1000:
        began = time.perf_counter()
        solver.solve_many(texts, workers=workers)
        times.append(time.perf_counter() - began)
    return len(texts) / statistics.median(times)


def _reference_answers(solver: Solver, boards: list[Board]) -> tuple[list[reference.Solution], float]:
    """In a thread that can be left behind, because on some boards the reference never finishes."""
    twin = reference.Solver(solver.lexicon, rules=solver.rules)
    finished: list[tuple[reference.Solution, float]] = []
    began = time.perf_counter()

    def work() -> None:
        for board in boards:
            finished.append((twin.solve(board), time.perf_counter() - began))
            if finished[-1][1] > _REFERENCE_SECONDS:
                return

    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    thread.join(_REFERENCE_SECONDS + 0.5)
    done = finished[:]
    return [answer for answer, _ in done], len(done) / done[-1][1] if done else 0.0
