from typing import Any

from fastboggle._cli.options import SHARED, Option, board_of, formats, size_of, solver_of
from fastboggle._cli.output import printable, write, write_json

SUMMARY = "Say of each word whether it counts on a board. The exit status is 1 if any does not."
EXAMPLE = "fastboggle check pers/latg/sine/ters plaster strange"
OPTIONS = (
    Option("board", "such as pers/latg/sine/ters", metavar="BOARD"),
    Option("guesses", "the words to check", nargs="+", metavar="WORD"),
    formats("text", "jsonl"),
    *SHARED,
)


def run(arguments: Any) -> int:
    solver, board, size = solver_of(arguments), board_of(arguments.board), size_of(arguments)
    verdicts = [solver.check(board, guess, size=size) for guess in arguments.guesses]
    for verdict in verdicts:
        if arguments.format == "jsonl":
            fields = {name: getattr(verdict, name) for name in ("word", "ok", "points", "path", "reason")}
            if solver.lexicon.fold_accents and verdict.word in solver.lexicon:
                fields["spellings"] = solver.lexicon.spellings(verdict.word)
            write_json(fields)
        else:
            cells = "".join(f" {row},{column}" for row, column in verdict.path or ())
            write(f"{printable(verdict.word)} {verdict.reason or 'ok'} {verdict.points}{cells}\n")
    return 0 if all(verdicts) else 1
