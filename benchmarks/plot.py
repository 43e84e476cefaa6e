"""Draw docs/speed.svg from a run that was saved with --benchmark-json: plot.py RUN.json PICTURE"""

import json
import re
import sys
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

COLOURS = {"avx512": "#0b3d80", "avx2": "#1b63c4", "neon": "#1b63c4", "portable": "#8db4ea"}


def speeds(run: Path) -> dict[str, dict[str, float]]:
    """For each workload, each solver's speed as a multiple of the baseline's."""
    ratios = {one["name"]: one["extra_info"]["ratio"] for one in json.loads(run.read_text())["benchmarks"]}
    table: dict[str, dict[str, float]] = {}
    for name, ratio in ratios.items():
        if found := re.fullmatch(r"test_solve_many_against_baseline\[(\w+)-(\w+)\]", name):
            table.setdefault(found[2], {})[found[1]] = ratio
    for workload, row in table.items():
        if against_rival := ratios.get(f"test_solve_many_against_rival[{workload}]"):
            row["rival"] = next(iter(row.values())) / against_rival  # the first kernel is the one that raced it
        row["baseline"] = 1.0
    return table


def draw(table: dict[str, dict[str, float]], picture: str) -> None:
    figure = Figure(figsize=(10, 2.6), layout="constrained")
    figure.suptitle("solve_many on 60,000 boards and one core, as a multiple of the C baseline's speed")
    for axes, (workload, row) in zip(figure.subplots(1, len(table), sharex=True), table.items(), strict=True):
        bars = axes.barh(list(row), list(row.values()), color=[COLOURS.get(name, "#a8a8a8") for name in row])
        axes.bar_label(bars, fmt="%.1f", padding=3)
        axes.set(title=workload, ylim=(max(map(len, table.values())) - 0.5, -0.5), xticks=[])
        axes.margins(x=0.25)
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    with matplotlib.rc_context({"svg.fonttype": "none"}):
        figure.savefig(picture, metadata={"Date": None})


if __name__ == "__main__":
    draw(speeds(Path(sys.argv[1])), sys.argv[2])
