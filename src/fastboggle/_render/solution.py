"""One board's words. To add a format to `solve`, write a function like `as_csv` and name it in FORMATS."""

from __future__ import annotations

import io
import textwrap
from collections.abc import Callable, Sequence

from fastboggle._errors import plural
from fastboggle._render.grid import Face, Path, draw_grid, draw_path, fits
from fastboggle._render.text import BOLD, FAINT, Paint, json_line
from fastboggle._render.verdict import Spellings, path_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Protocol

    from fastboggle._render.verdict import VerdictLike

    class SolutionLike(Protocol):
        @property
        def score(self) -> int: ...
        @property
        def longest(self) -> str | None: ...
        @property
        def count(self) -> int: ...
        @property
        def words(self) -> Sequence[str]: ...
        def ranked(self, n: int | None = None) -> Sequence[tuple[str, int, Path]]: ...
        def to_dict(self) -> dict[str, Any]: ...


_WIDTH = 80


class Report:
    """All that a format may show."""

    def __init__(
        self,
        solution: SolutionLike,
        size: tuple[int, int],
        faces: Callable[[], list[list[Face]]],  # a huge board's are never asked for
        points_for: Callable[[int], int] | None,  # None if a word's points depend on its tiles
        spellings: Spellings,
        shown: VerdictLike | None,  # the word to draw, in place of the list
        paint: Paint,
        top: int | None = None,  # how many of the best words to give, in place of them all
        screen: tuple[int, int] | None = None,  # a terminal's columns and lines
    ) -> None:
        self.solution, self.size, self.faces, self.points_for = solution, size, faces, points_for
        self.spellings, self.shown, self.paint, self.top, self.screen = spellings, shown, paint, top, screen


def as_text(report: Report) -> str:
    shown, (rows, columns) = report.shown, report.size
    if shown is not None and shown.path:
        caption = f"{shown.word}: {plural(shown.points, 'point')}, by row,column {path_text(shown.path)}\n"
        grid = draw_path(report.faces(), shown.path, report.paint)
    else:
        caption = ""
        grid = draw_grid(report.faces(), report.paint) if fits(report.size) else f"A {rows}x{columns} board\n"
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
    if report.points_for is None:
        return "", _in_columns(report, width)
    return "\n", _by_length(report, report.points_for, width)


def _spelled(report: Report, word: str) -> str:
    return "/".join(report.spellings(word)) if report.spellings else word


def _by_length(report: Report, points_for: Callable[[int], int], width: int) -> list[str]:
    groups: dict[int, list[str]] = {}
    for word in report.solution.words:
        groups.setdefault(len(word), []).append(_spelled(report, word))
    wrapper = textwrap.TextWrapper(width, "  ", "  ", break_long_words=False, break_on_hyphens=False)
    parts = []
    for length, words in sorted(groups.items(), reverse=True):
        heading = f"{plural(length, 'letter')}, {plural(points_for(length), 'point')} each ({len(words)})"
        parts.append(f"{report.paint(heading, BOLD)}\n{wrapper.fill(' '.join(words))}\n")
    return parts


def _entries(report: Report, plays: Sequence[tuple[str, int, Path]]) -> list[str]:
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
    import csv

    table, columns = io.StringIO(), 4 if report.spellings else 3
    writer = csv.writer(table, lineterminator="\n")
    writer.writerow(("word", "points", "path", "spellings")[:columns])
    for word, points, path in report.solution.ranked(report.top):
        writer.writerow((word, points, path_text(path), _spelled(report, word))[:columns])
    return table.getvalue()


FORMATS = {"text": as_text, "json": as_json, "words": as_words, "csv": as_csv}
