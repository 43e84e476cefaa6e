from __future__ import annotations

from fastboggle import _limits
from fastboggle._cli.options import SHARED, Option, board_of, formats, size_of, solver_of, source_of
from fastboggle._cli.output import note, paint, printable, write, write_json
from fastboggle._errors import InputError, located, warn
from fastboggle._formats.decoding import name_of, read_whole
from fastboggle._formats.tiles import USUAL_CELLS
from fastboggle._render.grid import draw_grid, draw_path, fits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from fastboggle._api.solution import Solution
    from fastboggle._api.solver import Solver

SUMMARY = "List the words on one board."
EXAMPLE = "fastboggle solve pers/latg/sine/ters --show plaster"
OPTIONS = (
    Option("board", "such as pers/latg/sine/ters (default: standard input)", nargs="?", metavar="BOARD"),
    Option("--file", "read the board from this file", metavar="FILE"),
    formats("text", "json"),
    Option("--show", "draw this word's path in place of the list of words", metavar="WORD"),
    Option("--svg", "save a picture of the board, with the path of --show or of the longest word", metavar="FILE"),
    *SHARED,
)
_LINE_WIDTH = 80


def run(arguments: Any) -> int:
    if arguments.svg == "-":
        raise InputError("--svg needs the name of a file, since standard output has the words")
    solver = solver_of(arguments)
    solution = _solve(solver, arguments)
    verdict = None if arguments.show is None else solver.check(solution.board, arguments.show)
    if arguments.svg:
        from fastboggle._formats.atomic import write_atomically

        write_atomically(arguments.svg, solution.svg(verdict.word if verdict else None).encode())
    if arguments.format == "json":
        _write_json(solver, solution)
    elif verdict and verdict.path:
        cells = " ".join(f"{row},{column}" for row, column in verdict.path)
        shown = f"{verdict.word}: {_plural(verdict.points, 'point')}, by row,column {cells}"
        write(f"{draw_path(solution._labels(), verdict.path)}\n{shown}\n{_totals(solution)}")
    else:
        rows, columns = solution.board.size
        grid = draw_grid(solution._labels()) if fits((rows, columns)) else f"A {rows}x{columns} board\n"
        write(f"{grid}\n{_totals(solution)}{_by_length(solver, solution) if verdict is None else ''}")
    if verdict is not None and not verdict:
        note(f"cannot show {printable(verdict.word)}: {verdict.reason}")
        return 1
    return 0


def _solve(solver: Solver, arguments: Any) -> Solution:
    size = size_of(arguments)
    if arguments.board not in (None, "-"):
        if arguments.file is not None:
            raise InputError("give a BOARD or --file, not both")
        return solver.solve(board_of(arguments.board), size=size)
    source = source_of(arguments.file, arguments)
    text = read_whole(source, arguments.encoding, _limits.BOARD_BYTES)
    try:
        solution = solver.solve(text, size=size)
    except InputError as error:
        raise located(error, name_of(source), 1) from None
    rows, columns = solution.board.size
    if not size and columns in USUAL_CELLS and rows != columns and len(text.split()) == rows:
        warn(f"read {name_of(source)} as one {rows}x{columns} board; if each line is a board, use batch")
    return solution


def _plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _totals(solution: Solution) -> str:
    totals = f"score {solution.score}, {_plural(solution.count, 'word')}"
    return paint(f"{totals}, longest {solution.longest}" if solution.longest else totals, "1") + "\n"


def _by_length(solver: Solver, solution: Solution) -> str:
    groups: dict[int, list[str]] = {}
    for word in solution.words:
        shown = "/".join(solver.lexicon.spellings(word)) if solver.lexicon.fold_accents else word
        groups.setdefault(len(word), []).append(shown)
    lines = []
    for length, words in sorted(groups.items(), reverse=True):
        points = _plural(solver.rules.points_for(length), "point")
        lines += ["", paint(f"{_plural(length, 'letter')}, {points} each ({len(words)})", "1")]
        lines.append(" ")
        for word in words:
            if len(lines[-1]) + 1 + len(word) > _LINE_WIDTH:
                lines.append(" ")
            lines[-1] += f" {word}"
    return "".join(f"{line}\n" for line in lines)


def _write_json(solver: Solver, solution: Solution) -> None:
    words = []
    for word in solution.words:
        entry: dict[str, object] = {
            "word": word,
            "points": solver.rules.points_for(len(word)),
            "path": solution.path(word),
        }
        if solver.lexicon.fold_accents:
            entry["spellings"] = solver.lexicon.spellings(word)
        words.append(entry)
    write_json({"score": solution.score, "longest": solution.longest, "count": solution.count, "words": words})
