"""The word lists, and how they are read and folded."""

from argparse import ArgumentParser, Namespace

from fastboggle._api.lexicon import Lexicon, NoWordsError
from fastboggle._cli.options.files import add_encoding, source_of
from fastboggle._render.verdict import Spellings


def add_word_options(parser: ArgumentParser) -> None:
    """All but the lists themselves, which `compile` takes with no flag."""
    add = parser.add_argument
    add("--exclude", action="append", metavar="FILE", help="leave out this file's words; may be repeated")
    add_encoding(parser)
    add("--fold-accents", action="store_true", help="treat accented letters as plain ones")
    add("--turkish", action="store_true", help="use Turkish case rules, in which I is not the capital of i")
    add("--drop-capitalized", action="store_true", help="leave out the list's capitalized entries")


def lexicon_of(arguments: Namespace) -> Lexicon:
    folding = {"fold_accents": arguments.fold_accents, "turkish": arguments.turkish}

    def load(name: str) -> Lexicon:
        source = source_of(name, arguments)
        return Lexicon.load(source, encoding=arguments.encoding, drop_capitalized=arguments.drop_capitalized, **folding)

    lexicons = [load(name) for name in arguments.words or ()] or [Lexicon.english()]
    # A compiled lexicon brings its own folding, which then applies to the other lists too.
    folding = {option: asked or any(getattr(one, option) for one in lexicons) for option, asked in folding.items()}
    lexicon = None
    for one in lexicons:
        alike = one if all(getattr(one, option) == on for option, on in folding.items()) else Lexicon(one, **folding)
        lexicon = alike if lexicon is None else lexicon | alike
    assert lexicon is not None
    for name in arguments.exclude or ():
        if excluded := optional_words(name, arguments, lexicon):
            lexicon -= excluded
    return lexicon


def optional_words(name: str, arguments: Namespace, model: Lexicon) -> Lexicon | None:
    """A list of words to leave out, folded like `model`. It may be empty."""
    try:
        source = source_of(name, arguments)
        return Lexicon.load(source, encoding=arguments.encoding, fold_accents=model.fold_accents, turkish=model.turkish)
    except NoWordsError:
        return None


def spellings_of(lexicon: Lexicon) -> Spellings:
    return lexicon.spellings if lexicon.fold_accents else None
