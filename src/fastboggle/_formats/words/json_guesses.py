"""Find the words in JSON: an array of words or records, or the keys of an object, perhaps inside other objects."""

from itertools import chain
from typing import Any

from fastboggle._errors import InputError, quote
from fastboggle._formats.text.letters import is_word
from fastboggle._formats.words.collector import WordCollector, column_option
from fastboggle._formats.words.column_guesses import HEADINGS, is_header, word_heading
from fastboggle._formats.words.records import load_whole, pick, words_of
from fastboggle._formats.words.rows import Blocks

_FEW_KEYS = 16  # an object with more is a collection, and not a wrapper with named parts


def read_json(blocks: Blocks, collector: WordCollector, column: str | int | None) -> None:
    value = load_whole(blocks, collector)
    while isinstance(value, dict):
        chosen = None if column is None else pick(value, column)
        value, column = (_look_inside(value, column, collector), column) if chosen is None else (chosen, None)
    collector.unit = "entry"
    collector.add_entries(words_of(value, column, word_heading, collector))


def _look_inside(table: dict[str, Any], column: str | int | None, collector: WordCollector) -> object:
    """The keys are the words when the values are alike. Otherwise the words must be in the one part that stands out."""
    keys = list(table)
    named = "" if len(keys) > _FEW_KEYS or (at := word_heading(keys)) is None else keys[at]
    parts = [key for key, item in table.items() if item and isinstance(item, (list, dict))]
    arrays = [key for key, item in table.items() if isinstance(item, list)]
    if not any(map(is_word, keys)) and not arrays and any(isinstance(item, (str, dict)) for item in table.values()):
        return list(table.values())  # the keys only number the entries, as pandas does
    if isinstance(table.get("word"), str) and len(table) < 3:
        return [table]
    if not arrays and _are_alike([item for item in table.values() if item not in (None, {})]):
        if column is not None:
            return list(table.values())
        found, others, choice = keys, list(table.values()), "keys"
    elif named and named in parts and (named.lower() == "words" or named not in arrays or is_header(keys)):
        rivals = [key for key in arrays if key != named and is_word(key) and all(map(_is_text, table[key][:50]))]
        if len(arrays) == len(keys) and len(table[named]) <= _FEW_KEYS and not is_header(keys):  # as in a thesaurus
            rivals = [key for key in keys if key != named and is_word(key)]
        elif named not in arrays or sum(len(table[key]) for key in rivals) < len(table[named]):
            rivals = []
        if column is None and rivals:
            advice = f"settle it with {column_option(named)} or {column_option('keys')}"
            collector.doubt("json", f"took the words under {quote(named)}, and left out {quote(rivals[:3])}; {advice}")
        return table[named]
    elif len(arrays) == 1:
        found, others, choice = table[arrays[0]], [table[key] for key in parts if key not in arrays], arrays[0]
    else:
        likely = named or ("data" if "data" in parts else (parts or keys)[0])  # pandas keeps its rows there
        raise InputError(
            f"{collector.name}: the words could be the JSON object's keys, or be under one of them; "
            f"give {column_option('keys')}, or the key, as in {column_option(likely)}"
        )
    inner = chain.from_iterable(item if isinstance(item, dict) else [item] for item in others)
    dropped = {item for item in inner if isinstance(item, str) and is_word(item)} - HEADINGS
    has_named_parts = found is keys and named and (is_header(keys) or isinstance(table.get("words"), str))
    if column is None and found and (len(dropped) >= len(found) or has_named_parts):
        advice = f"settle it with {column_option(choice)}, {column_option('values')}, or the key that holds the words"
        collector.doubt("json", f"took {quote(found[:3])} for words, but the JSON has other readings; {advice}")
    return found


def _is_text(item: object) -> bool:
    return isinstance(item, str) and is_word(item)


def _are_alike(items: list[Any]) -> bool:
    """All are numbers, or all text, or all are records that share the name of a field."""
    fields = [field for item in items if isinstance(item, dict) for field in item]
    are_records = len(set(fields)) < len(fields) and not "".join(fields).isdigit()
    kinds = {float if isinstance(item, bool) else type(item) for item in items}
    return (are_records or not fields) and (len(kinds) < 2 or len(items) > _FEW_KEYS)
