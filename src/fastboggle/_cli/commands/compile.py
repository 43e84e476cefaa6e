from argparse import ArgumentParser, Namespace

from fastboggle._cli.options.words import add_word_options, lexicon_of
from fastboggle._cli.output import note, write

SUMMARY = "Save word lists as one compiled lexicon, which loads at once and keeps its folding."
EXAMPLE = "printf 'été\\nmère\\n' > mots.txt\nfastboggle compile mots.txt --fold-accents -o mots.lex"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("words", nargs="+", metavar="WORDS", help="word lists, or compiled lexicons")
    add("-o", required=True, metavar="FILE", dest="output", help="the file to write, or - for standard output")
    add_word_options(parser)


def run(arguments: Namespace) -> int:
    lexicon = lexicon_of(arguments)
    if arguments.output == "-":
        write(lexicon.__getstate__())
    else:
        lexicon.save(arguments.output)
        note(f"wrote {len(lexicon):,} words to {arguments.output}")
    return 0
