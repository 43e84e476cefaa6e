"""One board's words. To add a format to `solve`, write a function like `as_csv` and name it in FORMATS."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from fastboggle._api.base_solver import BaseSolver
from fastboggle._api.lexicon import folding_of
from fastboggle._api.play import Play
from fastboggle._api.solution import Solution, faces_of
from fastboggle._errors import plural
from fastboggle._render.grid import draw_grid, draw_path, fits
from fastboggle._render.text import BOLD, FAINT, Paint, csv_text, json_line, path_text

_WIDTH = 80


class Report(NamedTuple):
    """All that a format may show."""

    solver: BaseSolver
    solution: Solution
    paint: Paint
    shown: Play | None = None  # the word to draw, in place of the list
    top: int | None = None  # how many of the best words to give, in place of them all
    screen: tuple[int, int] | None = None  # a terminal's columns and lines


def as_text(report: Report) -> str:
    shown, (rows, columns) = report.shown, report.solution.board.size
    if shown is not None and shown.path:
        caption = f"{shown.word}: {plural(shown.points, 'point')}, by row,column {path_text(shown.path)}\n"
        grid = draw_path(faces_of(report.solution, shown.word, shown.path), shown.path, report.paint)
    else:
        caption, grid = "", f"A {rows}x{columns} board\n"
        if fits((rows, columns)):
            grid = draw_grid(faces_of(report.solution), report.paint)
    totals, (gap, parts) = caption + _totals(report), _listing(report)
    text = "\n".join(filter(None, [grid, totals, gap.join(parts)]))
    if report.screen is None or not parts or text.count("\n") < report.screen[1]:
        return text
    # The top would scroll away, so what matters most goes last.
    words = gap.join(reversed(parts))
    return "\n".join([words, grid, totals] if grid.count("\n") <= report.screen[1] // 2 else [grid, words, totals])


def _totals(report: Report) -> str:
    solution = report.solution
    totals = f"score {solution.score}, {plural(solution.count, 'word')}"
    return report.paint(f"{totals}, longest {solution.longest}" if solution.longest else totals, BOLD) + "\n"


def _listing(report: Report) -> tuple[str, list[str]]:
    """What goes between the parts of the list of words, and those parts, best first."""
    width = min(_WIDTH, report.screen[0]) if report.screen else _WIDTH
    if report.top is not None:
        return "", _with_paths(report)
    if report.shown is not None:
        return "", []
    if report.solver.rules.letter_values:
        return "", _in_columns(report, width)
    return "\n", _by_length(report, width)


def _spelled(report: Report, word: str) -> str:
    lexicon = report.solver.lexicon
    return "/".join(lexicon.spellings(word)) if folding_of(lexicon).respells else word


def _by_length(report: Report, width: int) -> list[str]:
    groups: dict[int, list[str]] = {}
    for word in report.solution.words:
        groups.setdefault(len(word), []).append(_spelled(report, word))
    wrapper = textwrap.TextWrapper(width, "  ", "  ", break_long_words=False, break_on_hyphens=False)
    parts = []
    for length, words in sorted(groups.items(), reverse=True):
        points = report.solver.rules.points_for(length)
        heading = f"{plural(length, 'letter')}, {plural(points, 'point')} each ({len(words)})"
        parts.append(f"{report.paint(heading, BOLD)}\n{wrapper.fill(' '.join(words))}\n")
    return parts


def _entries(report: Report, plays: Sequence[Play]) -> list[str]:
    """Points and word, all of one width."""
    entries = [f"{points:>{len(str(plays[0][1]))}} {_spelled(report, word)}" for word, points, _ in plays]
    width = max(map(len, entries), default=0)
    return [entry.ljust(width) for entry in entries]


def _in_columns(report: Report, width: int) -> list[str]:
    entries = _entries(report, report.solution.ranked())
    across = max(1, width // (len(entries[0]) + 2)) if entries else 1
    return [f"  {'  '.join(entries[start : start + across]).rstrip()}\n" for start in range(0, len(entries), across)]


def _with_paths(report: Report) -> list[str]:
    plays = report.solution.ranked(report.top)
    paths = [report.paint(path_text(path), FAINT) for _, _, path in plays]
    return [f"  {entry}  {path}\n" for entry, path in zip(_entries(report, plays), paths, strict=True)]


def as_json(report: Report) -> str:
    fields = report.solution.to_dict()
    if report.top is not None:
        entries = {entry["word"]: entry for entry in fields["words"]}
        fields["words"] = [entries[word] for word, _, _ in report.solution.ranked(report.top)]
    return json_line(fields)


def as_words(report: Report) -> str:
    solution = report.solution
    words = solution.words if report.top is None else [word for word, _, _ in solution.ranked(report.top)]
    return "".join([f"{word}\n" for word in words])


def as_csv(report: Report) -> str:
    plays, columns = report.solution.ranked(report.top), 4 if folding_of(report.solver.lexicon).respells else 3
    rows = [(word, points, path_text(path), _spelled(report, word)) for word, points, path in plays]
    return csv_text(row[:columns] for row in [("word", "points", "path", "spellings"), *rows])


FORMATS = {"text": as_text, "json": as_json, "words": as_words, "csv": as_csv}
