"""The word lists, and how they are read and folded."""

from argparse import ArgumentParser, Namespace
from functools import reduce

from fastboggle._api.lexicon import (
    Lexicon,
    folding_of,
    mapped_lexicon,
    note_final_forms,
    read_lexicon,
    refolded,
)
from fastboggle._cli.options.files import add_encoding, source_of
from fastboggle._errors import InputError, quote
from fastboggle._formats.text.letters import Folding
from fastboggle._formats.words.languages import LANGUAGES, choose_folding, combined, for_joining
from fastboggle._formats.words.lists import LIST_FORMATS


def add_word_options(parser: ArgumentParser) -> None:
    """All but the lists themselves, which `compile` takes with no flag."""
    add = parser.add_argument_group("reading word lists").add_argument
    add("--exclude", action="append", metavar="FILE", help="leave out this file's words; may be repeated")
    add("--list-format", choices=LIST_FORMATS, help="the form of the word lists, if they do not show it")
    add("--word-column", metavar="NAME", help="the column or JSON key that holds the words, or its number from 1")
    add_encoding(parser)
    add("--words-encoding", metavar="NAME", help="of the word lists alone (default: that of --encoding)")
    add("--language", metavar="CODE", help=f"fold letters as this language does: {', '.join(LANGUAGES)}")
    add("--fold", metavar="PAIRS", help="letters to read as others, such as ß:ss,j:i")
    add("--keep", metavar="LETTERS", help="treat accented letters as plain ones, except these")
    add("--fold-accents", action="store_true", help="treat accented letters as plain ones")
    add("--turkish", action="store_true", help="use Turkish case rules, in which I is not the capital of i")
    add("--drop-capitalized", action="store_true", help="leave out the list's capitalized entries")
    add("--mmap", action="store_true", help="map a lexicon made by compile --trie; do not copy over it while in use")


def _asked_folding(arguments: Namespace) -> Folding:
    pairs = [pair.split(":") for pair in (arguments.fold or "").replace("=", ":").replace(",", " ").split()]
    fold = {pair[0]: pair[1] for pair in pairs if len(pair) == 2}
    if len(fold) < len(pairs):
        raise InputError(f"--fold must be pairs such as ß:ss,j:i, with each letter once, not {quote(arguments.fold)}")
    return choose_folding(arguments.fold_accents, arguments.turkish, arguments.language, fold, arguments.keep)


def _encoding(arguments: Namespace) -> str | None:
    named: str | None = arguments.words_encoding or arguments.encoding
    return named


def lexicon_of(arguments: Namespace) -> Lexicon:
    asked = _asked_folding(arguments)
    reading = _encoding(arguments), arguments.drop_capitalized, arguments.list_format, arguments.word_column
    sources = [source_of(name, arguments) for name in arguments.words or ()]
    lexicons = [mapped_lexicon(one) if arguments.mmap else read_lexicon(one, asked, *reading) for one in sources]
    lexicons = lexicons or [Lexicon.english()]
    # A compiled lexicon brings its own folding, which then applies to the other lists too.
    foldings = list(map(folding_of, lexicons))
    folding = for_joining(reduce(combined, [*foldings, asked]), foldings)
    lexicon = reduce(Lexicon.__or__, [refolded(one, folding) for one in lexicons])
    for name in arguments.exclude or ():
        lexicon -= optional_words(name, arguments, lexicon)
    note_final_forms(lexicon)
    return lexicon


def optional_words(name: str, arguments: Namespace, model: Lexicon) -> Lexicon:
    """A list of words to leave out, folded like `model`. It may be empty."""
    source, folding = source_of(name, arguments), folding_of(model)
    layout = arguments.list_format, arguments.word_column
    return refolded(read_lexicon(source, folding, _encoding(arguments), False, *layout, is_side_list=True), folding)
