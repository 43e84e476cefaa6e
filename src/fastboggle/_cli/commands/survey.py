from dataclasses import replace
from typing import Any

from fastboggle._arguments import whole_number
from fastboggle._cli.options import DICE, SEED, SHARED, Option, formats, number, seed_of, size_of, solver_of
from fastboggle._cli.output import paint, write, write_json
from fastboggle._cli.progress import Progress
from fastboggle._formats.atomic import write_atomically
from fastboggle._render.charts import new_figure, percentile, plot, text_histogram
from fastboggle._tools.statistics import Survey
from fastboggle._tools.survey import carry_out, make_plan

SUMMARY = "Give statistics over many rolled boards."
EXAMPLE = "fastboggle survey --dice big --rules big -n 100000 --seed 1 --common-words 10"
OPTIONS = (
    number("-n", "how many boards", 100_000),
    DICE,
    SEED,
    formats("text", "json"),
    number("--top", "how many of the best boards to give", 10),
    number("--common-words", "how many of the commonest words to give", 0),
    Option("--plot", "save the histograms as a picture, such as scores.png", metavar="FILE"),
    Option("--scheduler", "run on the Dask cluster at this address", metavar="ADDRESS"),
    *SHARED,
)


def run(arguments: Any) -> int:
    n, figure = whole_number("n", arguments.n, 1), new_figure(arguments.plot) if arguments.plot else None
    plan = make_plan(solver_of(arguments), arguments.dice, size_of(arguments), 0, arguments.top, arguments.common_words)
    plan = replace(plan, seed=seed_of(arguments))  # last, so that bad input gets its one line alone
    with Progress(n) as progress:
        result = carry_out(plan, n, arguments.workers, None, arguments.scheduler, progress.add)
    if arguments.format == "json":
        write_json({**vars(result), "best": [{**vars(found), "board": str(found.board)} for found in result.best]})
    else:
        write(_report(result))
    if figure:
        write_atomically(arguments.plot, plot(figure, result, arguments.plot))
    return 0


def _report(result: Survey) -> str:
    parts = [f"{result.boards:,} boards, {result.no_word_share:.4%} of them with no word\n"]
    for name, histogram, mean in (
        ("Score", result.histogram, result.mean_score),
        ("Words", result.count_histogram, result.mean_count),
    ):
        summary = f"mean {mean:.2f}, median {percentile(histogram, 0.5)}, highest {max(histogram)}"
        parts.append(f"{paint(name, '1')}: {summary}\n{text_histogram(histogram)}")
    if result.best:
        lines = [f"  {found.score} {found.board} {found.longest or '-'} {found.count}\n" for found in result.best]
        parts.append(f"{paint('Best boards', '1')}: score, board, longest, count\n{''.join(lines)}")
    if result.common_words:
        lines = [f"  {boards / result.boards:7.2%} {word}\n" for word, boards in result.common_words.items()]
        parts.append(f"{paint('Commonest words', '1')}: share of boards\n{''.join(lines)}")
    return "\n".join(parts)
