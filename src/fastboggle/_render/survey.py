"""A survey's report, in each format of `survey`."""

from fastboggle._render.charts import panels, percentile, text_histogram
from fastboggle._render.text import BOLD, Paint, json_line
from fastboggle._tools.surveying.statistics import Survey


def as_text(result: Survey, paint: Paint) -> str:
    parts = [f"{result.boards:,} boards, {result.no_word_share:.4%} of them with no word\n"]
    for name, histogram, mean in panels(result):
        summary = f"mean {mean:.2f}, median {percentile(histogram, 0.5)}, highest {max(histogram)}"
        parts.append(f"{paint(name, BOLD)}: {summary}\n{text_histogram(histogram)}")
    lengths = [f"  {length:3} {words / result.boards:12.4f}\n" for length, words in result.length_histogram.items()]
    parts.append(f"{paint('Spread', BOLD)}: the scores' standard deviation is {result.score_deviation:.2f}\n")
    if lengths:
        parts.append(f"{paint('Lengths', BOLD)}: letters, words on an average board\n{''.join(lengths)}")
    if result.best:
        lines = [f"  {found.score} {found.board} {found.longest or '-'} {found.count}\n" for found in result.best]
        parts.append(f"{paint('Best boards', BOLD)}: score, board, longest, count\n{''.join(lines)}")
    if result.common_words:
        lines = [f"  {boards / result.boards:7.2%} {word}\n" for word, boards in result.common_words.items()]
        parts.append(f"{paint('Commonest words', BOLD)}: share of boards\n{''.join(lines)}")
    return "\n".join(parts)


def as_json(result: Survey, paint: Paint) -> str:
    return json_line({**vars(result), "best": [{**vars(found), "board": str(found.board)} for found in result.best]})


FORMATS = {"text": as_text, "json": as_json}
