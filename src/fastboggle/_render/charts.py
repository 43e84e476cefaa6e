"""A survey's histograms, as text and as a picture."""

import io
import math
import os
from itertools import accumulate
from typing import Any

from fastboggle._errors import InputError
from fastboggle._tools.surveying.statistics import Survey

_BAR_WIDTH = 40


def panels(result: Survey) -> list[tuple[str, dict[int, int], float]]:
    """Each histogram, with its name and mean."""
    return [("Score", result.histogram, result.mean_score), ("Words", result.count_histogram, result.mean_count)]


def percentile(histogram: dict[int, int], share: float) -> int:
    """The least value that at least this share of the boards do not pass. `histogram` must be sorted."""
    wanted = share * sum(histogram.values())
    return next(
        value for value, boards in zip(histogram, accumulate(histogram.values()), strict=True) if boards >= wanted
    )


def _bins(histogram: dict[int, int], most: int) -> tuple[int, int, list[int]]:
    """The first bin's start, a round width, and the boards in each bin. The last is the long tail, all together."""
    low, high = min(histogram), percentile(histogram, 0.999)
    unit = math.gcd(*histogram) or 1  # bins narrower than the scores' own steps would be empty by turns
    widths = (step * 10**power for power in range(20) for step in (1, 2, 5))
    width = next(width for width in widths if width >= unit and high // width - low // width < most)
    start = low // width * width
    boards = [0] * ((high - start) // width + 2)
    for value, times in histogram.items():
        boards[min((value - start) // width, len(boards) - 1)] += times
    return start, width, boards


def text_histogram(histogram: dict[int, int]) -> str:
    start, width, boards = _bins(histogram, 20)
    edges = [start + width * index for index in range(len(boards))]
    labels = [f"{edge}-{edge + width - 1}" if width > 1 else f"{edge}" for edge in edges[:-1]] + [f"{edges[-1]}+"]
    margin, total, lines = max(map(len, labels)), sum(boards), []
    for label, count in zip(labels, boards if boards[-1] else boards[:-1], strict=False):
        whole, eighths = divmod(math.ceil(8 * _BAR_WIDTH * count / max(boards)), 8)
        lines.append(f"  {label:>{margin}} {count / total:7.2%} {'█' * whole}{' ▏▎▍▌▋▊▉'[eighths]}".rstrip() + "\n")
    return "".join(lines)


def new_figure(path: str) -> Any:
    """Call it before the survey, so that a missing library or a bad name does not waste the run."""
    try:
        from matplotlib.figure import Figure
    except ImportError as error:
        raise ImportError("--plot needs matplotlib, which the extra fastboggle[plot] installs") from error
    figure = Figure(figsize=(10, 4), dpi=120, layout="constrained")
    if _format_of(path) not in ("png", "svg", "pdf", "jpg", "jpeg"):
        raise InputError(f"{path}: not the name of a picture; end it in .png, .svg or .pdf")
    os.stat(os.path.dirname(path) or ".")
    return figure


def _format_of(path: str) -> str:
    return os.path.splitext(path)[1][1:].lower() or "png"


def plot(figure: Any, result: Survey, path: str) -> bytes:
    from matplotlib import rc_context

    figure.suptitle(f"{result.boards:,} boards (seed {result.seed})")
    for axes, (name, histogram, mean) in zip(figure.subplots(1, 2), panels(result), strict=True):
        start, width, boards = _bins(histogram, 80)
        edges = [float(start + width * index) for index in range(len(boards))]
        axes.stairs([100 * count / result.boards for count in boards[:-1]], edges, fill=True, color="#1b63c4")
        axes.axvline(mean, color="#d9730d", label=f"mean {mean:,.1f}")
        axes.set(xlabel=f"{name} (highest {max(histogram):,})", ylabel=f"% of boards, in bins of {width:,}")
        axes.locator_params(axis="x", nbins=5)  # since scores may have six digits
        axes.spines[["top", "right"]].set_visible(False)
        axes.legend(frameon=False)
    picture = io.BytesIO()
    with rc_context({"svg.fonttype": "none"}):
        figure.savefig(picture, format=_format_of(path))
    return picture.getvalue()
