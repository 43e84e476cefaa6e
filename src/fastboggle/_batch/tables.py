"""A batch's results as a table, for Arrow or for pandas. The tables own their buffers, so they outlive the batch."""

from collections.abc import Callable
from math import prod
from typing import Any

from fastboggle._batch.arrow import optional_library
from fastboggle._batch.native import dictionary_encoded, spell, validity_bits
from fastboggle._batch.results import Results
from fastboggle._core.trie.native import WordTable

BoardTexts = tuple[memoryview, memoryview]  # the offsets between the texts, and the texts end to end


def arrow_table(words: WordTable, results: Results, boards: BoardTexts | None = None) -> Any:
    """A nanoarrow stream of one chunk. Only a column of words needs pyarrow, since nanoarrow cannot make its type."""
    nanoarrow = optional_library("nanoarrow")

    def column(kind: object, *buffers: Any, signs: memoryview = results.scores, children: Any = ()) -> Any:
        validity, nulls = validity_bits(signs)
        buffers = validity if nulls else None, *buffers
        return nanoarrow.c_array_from_buffers(kind, len(signs), buffers, nulls, children=children)

    def lists_of_counts(counts: Any) -> Any:
        flat, width = counts.cast("B") if len(counts) else b"", prod(counts.shape[1:])
        items = nanoarrow.c_array_from_buffers(nanoarrow.int32(), len(counts) * width, [None, flat])
        return column(nanoarrow.fixed_size_list(nanoarrow.int32(), width), children=[items])

    def lists_of_words(ids: Any) -> Any:
        pyarrow, (indices, used) = optional_library("pyarrow"), dictionary_encoded(words, ids, results.word_offsets)
        strings = pyarrow.LargeStringArray.from_buffers(len(used), *map(pyarrow.py_buffer, spell(words, used)))
        indices = pyarrow.Array.from_buffers(pyarrow.int32(), len(indices), [None, pyarrow.py_buffer(indices)])
        items = pyarrow.DictionaryArray.from_arrays(indices, strings, safe=False)
        return column(nanoarrow.large_list(items.type), results.word_offsets, children=[nanoarrow.c_array(items)])

    makers: dict[str, Callable[[Any], Any]] = {
        "score": lambda scores: column(nanoarrow.int64(), scores),
        "longest": lambda ids: column(nanoarrow.large_string(), *spell(words, ids), signs=ids),
        "count": lambda counts: column(nanoarrow.int64(), counts),
        "words": lists_of_words,
    }
    columns = {"board": column(nanoarrow.large_string(), *boards)} if boards else {}
    columns |= {name: makers.get(name, lists_of_counts)(array) for name, array in results.columns().items()}
    schema = nanoarrow.struct({name: array.schema for name, array in columns.items()}, nullable=False)
    table = nanoarrow.c_array_from_buffers(schema, len(results.scores), [None], children=columns.values())
    return nanoarrow.c_array_stream(table)


def pandas_table(words: WordTable, results: Results, boards: list[str | None] | None, index: Any) -> Any:
    """With pandas' nullable types, so that the types do not depend on whether some board is missing."""
    pandas, numpy = optional_library("pandas"), optional_library("numpy")
    ids, places = numpy.unique(numpy.asarray(results.longest), return_inverse=True)
    longest = pandas.array([None if word < 0 else words.word(word) for word in ids.tolist()], dtype="string")
    columns = {} if boards is None else {"board": pandas.array(boards, dtype="string")}
    lists = None
    for name, array in results.columns().items():
        if name == "longest":
            columns[name] = longest.take(places)
        elif name in ("score", "count"):
            columns[name] = pandas.arrays.IntegerArray(numpy.array(array), numpy.asarray(array) < 0)
        else:
            lists = lists or optional_library("pyarrow").table(arrow_table(words, results))
            columns[name] = lists[name].to_pandas().to_numpy()
    return pandas.DataFrame(columns, index=index)
