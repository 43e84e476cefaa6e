import os
from argparse import ArgumentParser, Namespace

from fastboggle._cli.options.words import add_word_options, lexicon_of
from fastboggle._cli.output import note, write
from fastboggle._errors import InputError
from fastboggle._formats.compiled import is_compiled

SUMMARY = "Save word lists as one compiled lexicon, which loads at once and keeps its folding."
EXAMPLE = "printf 'été\\nmère\\n' > mots.txt\nfastboggle compile mots.txt --fold-accents -o mots.lex"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("words", nargs="+", metavar="WORDS", help="word lists, or compiled lexicons")
    add("-o", required=True, metavar="FILE", dest="output", help="the file to write, or - for standard output")
    add_word_options(parser)


def run(arguments: Namespace) -> int:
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
