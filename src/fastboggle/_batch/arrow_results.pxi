# The buffers that Arrow wants for a batch's results.

from fastboggle._core.board.native cimport Rewriter, Texts, shape_of, text_at
from fastboggle._core.board.tiles cimport Shape, Text
from fastboggle._core.interrupts cimport Interrupts, count_work
from fastboggle._core.memory cimport Span, new_buffer, span_of
from fastboggle._core.trie.native cimport WordTable, sort_ids, word_size, word_text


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


def dictionary_encoded(WordTable words not None, word_ids, word_offsets):
    """Each id's place among the distinct ids, sorted within its board, and those distinct ids in order."""
    cdef const uint32_t* ids = <const uint32_t*>span_of(word_ids, 4).items
    cdef const int64_t* offsets = <const int64_t*>span_of(word_offsets, 8).items
    cdef size_t i, board, used = 0, count = span_of(word_ids, 4).count
    indices, distinct = new_buffer("i", 4, count), new_buffer("i", 4, min(count, words.count))
    places, spare = new_buffer("i", 4, words.count), new_buffer("i", 4, 2 * min(count, words.count))
    cdef uint32_t* out = <uint32_t*>span_of(indices, 4).items
    cdef uint32_t* place_of = <uint32_t*>span_of(places, 4).items
    cdef uint32_t* id_at = <uint32_t*>span_of(distinct, 4).items
    cdef uint32_t* room = <uint32_t*>span_of(spare, 4).items
    cdef const uint32_t* ordered
    cdef Interrupts interrupts = Interrupts(0, NULL)
    for i in range(count):
        check_arrow(ids[i] < words.count)  # a batch may come from a pickle
        place_of[ids[i]] = 1
    for i in range(words.count):
        if place_of[i]:
            place_of[i], id_at[used], used = used, i, used + 1
    for board in range(1, span_of(word_offsets, 8).count):
        check_arrow(0 <= offsets[board - 1] <= offsets[board] <= min(<int64_t>count, offsets[board - 1] + words.count))
        ordered = sort_ids(ids + offsets[board - 1], offsets[board] - offsets[board - 1], words.count, room)
        for i in range(<size_t>(offsets[board] - offsets[board - 1])):
            out[offsets[board - 1] + i] = place_of[ordered[i]]
        count_work(&interrupts, 8 * (offsets[board] - offsets[board - 1]))
    return indices, distinct[:used]


def board_texts(Texts boards not None, all_scores, Rewriter rewriter not None, size, bint qu, text_of_board):
    """Like `spell`, for boards as str writes them. text_of_board(index) gives those that are not just a to z."""
    cdef const int64_t* scores = <const int64_t*>span_of(all_scores, 8).items
    cdef size_t i, count = min(span_of(all_scores, 8).count, boards.count)
    offsets, text = new_buffer("q", 8, count + 1), bytearray()
    cdef int64_t* ends = <int64_t*>span_of(offsets, 8).items
    cdef uint8_t[1024] room
    cdef Shape shape, given = shape_of(size)
    cdef Text board
    cdef int at, is_plain
    for i in range(count):
        board, shape = boards.items[i], given
        if scores[i] >= 0:
            is_plain = 0 < rewriter.room_for(board) <= sizeof(room)
            board = rewriter.rewrite(board, &shape, qu, room) if is_plain else text_at(room, 0)
            is_plain = board.size > 0
            for at in range(board.size):
                is_plain &= b"a" <= room[at] <= b"z" or room[at] in b"./"
            text += room[:board.size] if is_plain else text_of_board(i).encode()
        ends[i + 1] = len(text)
    return offsets, memoryview(text)
