"""One board's words. To add a format to `solve`, write a function like `as_json` and name it in FORMATS."""

import textwrap
from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from fastboggle._render.grid import Path, draw_grid, draw_path, fits
from fastboggle._render.text import BOLD, Paint, json_line, plural
from fastboggle._render.verdict import Spellings, VerdictLike, path_text

_WRAPPER = textwrap.TextWrapper(
    80, initial_indent="  ", subsequent_indent="  ", break_long_words=False, break_on_hyphens=False
)


class SolutionLike(Protocol):
    @property
    def score(self) -> int: ...
    @property
    def longest(self) -> str | None: ...
    @property
    def count(self) -> int: ...
    @property
    def words(self) -> Sequence[str]: ...
    def path(self, word: str) -> Path: ...


class Report(NamedTuple):
    """All that a format may show."""

    solution: SolutionLike
    size: tuple[int, int]
    labels: Callable[[], list[list[str]]]  # the tiles as people write them; a huge board's are never asked for
    points_for: Callable[[int], int]
    spellings: Spellings
    shown: VerdictLike | None  # the word to draw, in place of the list
    paint: Paint


def as_text(report: Report) -> str:
    shown, (rows, columns) = report.shown, report.size
    if shown is not None and shown.path:
        caption = f"{shown.word}: {plural(shown.points, 'point')}, by row,column {path_text(shown.path)}"
        return f"{draw_path(report.labels(), shown.path, report.paint)}\n{caption}\n{_totals(report)}"
    grid = draw_grid(report.labels()) if fits(report.size) else f"A {rows}x{columns} board\n"
    return f"{grid}\n{_totals(report)}{_by_length(report) if shown is None else ''}"


def _totals(report: Report) -> str:
    solution = report.solution
    totals = f"score {solution.score}, {plural(solution.count, 'word')}"
    return report.paint(f"{totals}, longest {solution.longest}" if solution.longest else totals, BOLD) + "\n"


def _by_length(report: Report) -> str:
    groups: dict[int, list[str]] = {}
    for word in report.solution.words:
        groups.setdefault(len(word), []).append("/".join(report.spellings(word)) if report.spellings else word)
    parts = []
    for length, words in sorted(groups.items(), reverse=True):
        heading = f"{plural(length, 'letter')}, {plural(report.points_for(length), 'point')} each ({len(words)})"
        parts.append(f"\n{report.paint(heading, BOLD)}\n{_WRAPPER.fill(' '.join(words))}\n")
    return "".join(parts)


def as_json(report: Report) -> str:
    solution, words = report.solution, []
    for word in solution.words:
        entry = {"word": word, "points": report.points_for(len(word)), "path": solution.path(word)}
        words.append({**entry, "spellings": report.spellings(word)} if report.spellings else entry)
    return json_line({"score": solution.score, "longest": solution.longest, "count": solution.count, "words": words})


FORMATS = {"text": as_text, "json": as_json}
