# The buffers that Arrow wants for a batch's results.

from fastboggle._core.memory cimport Span, new_buffer, span_of
from fastboggle._core.trie.native cimport WordTable, word_size, word_text


def validity_bits(numbers):
    """For a memoryview of signed numbers: a bit for each, set unless it is negative, and how many are negative."""
    cdef bint is_wide = numbers.itemsize == 8, is_valid
    cdef Span span = span_of(numbers, 8 if is_wide else 4)
    bits = new_buffer("B", 1, (span.count + 7) // 8)
    cdef uint8_t* out = <uint8_t*>span_of(bits, 1).items
    cdef size_t i, negatives = 0
    for i in range(span.count):
        is_valid = ((<const int64_t*>span.items)[i] if is_wide else (<const int32_t*>span.items)[i]) >= 0
        out[i >> 3] |= is_valid << (i & 7)
        negatives += not is_valid
    return bits, negatives


def spell(WordTable words not None, word_ids):
    """The offsets between the words with these ids, and the words end to end. A negative id gives no text."""
    cdef const uint32_t* ids = <const uint32_t*>span_of(word_ids, 4).items
    cdef size_t i, count = span_of(word_ids, 4).count
    offsets = new_buffer("q", 8, count + 1)
    cdef int64_t* ends = <int64_t*>span_of(offsets, 8).items
    for i in range(count):
        ends[i + 1] = ends[i] + (word_size(words, ids[i]) if ids[i] < words.count else 0)
    text = new_buffer("B", 1, ends[count])
    cdef uint8_t* out = <uint8_t*>span_of(text, 1).items
    for i in range(count):
        if ends[i + 1] > ends[i]:
            memcpy(out + ends[i], word_text(words, ids[i]), ends[i + 1] - ends[i])
    return offsets, text
