from argparse import ArgumentParser, Namespace

from fastboggle._api.lexicon import compiled_bytes
from fastboggle._cli.options.words import add_word_options, lexicon_of
from fastboggle._cli.output import note, write

SUMMARY = "Save word lists as one compiled lexicon, which loads at once and keeps its folding."
EXAMPLE = "printf 'été\\nmère\\n' > mots.txt\nfastboggle compile mots.txt --fold-accents -o mots.lex"


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("words", nargs="+", metavar="WORDS", help="word lists, or compiled lexicons")
    add("-o", required=True, metavar="FILE", dest="output", help="the file to write, or - for standard output")
    add("--trie", action="store_true", help="store the trie too, so that --mmap can open a large list at once")
    add_word_options(parser)


def run(arguments: Namespace) -> int:
    arguments.mmap = False  # every word is read anyway, and the output may replace an input
    lexicon = lexicon_of(arguments)
    if arguments.output == "-":
        write(compiled_bytes(lexicon, arguments.trie))
    else:
        lexicon.save(arguments.output, trie=arguments.trie)
        note(f"wrote {len(lexicon):,} word{'s' * (len(lexicon) != 1)} to {arguments.output}")
    return 0
