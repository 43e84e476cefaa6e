import os
from typing import Any

from fastboggle._cli.options import READING, Option, lexicon_of
from fastboggle._cli.output import note, write
from fastboggle._errors import InputError
from fastboggle._formats.compiled import is_compiled

SUMMARY = "Save word lists as one compiled lexicon, which loads at once and keeps its folding."
EXAMPLE = "printf 'été\\nmère\\n' > mots.txt\nfastboggle compile mots.txt --fold-accents -o mots.lex"
OPTIONS = (
    Option("words", "word lists, or compiled lexicons", nargs="+", metavar="WORDS"),
    Option("-o", "the file to write, or - for standard output", required=True, metavar="FILE", dest="output"),
    *READING,
)


def run(arguments: Any) -> int:
    if os.path.isfile(arguments.output):
        with open(arguments.output, "rb") as existing:
            is_text = not is_compiled(existing.read(8))
        inputs = [name for name in (*arguments.words, *(arguments.exclude or ())) if os.path.exists(name)]
        if is_text and any(os.path.samefile(name, arguments.output) for name in inputs):
            raise InputError(f"{arguments.output} is one of the word lists; give -o another name")
    lexicon = lexicon_of(arguments)
    if arguments.output == "-":
        write(lexicon.__getstate__())
    else:
        lexicon.save(arguments.output)
        note(f"wrote {len(lexicon):,} words to {arguments.output}")
    return 0
