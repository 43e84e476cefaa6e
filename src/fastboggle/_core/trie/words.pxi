# The distinct words in code-point order, as one block of text. A word's id is its place in that order.

cimport cython
from cpython.ref cimport Py_INCREF, PyObject
from cpython.sequence cimport PySequence_Fast_ITEMS
from cpython.tuple cimport PyTuple_New, PyTuple_SET_ITEM
from cpython.unicode cimport PyUnicode_DecodeUTF8

from ..bits cimport lowest_bit, prefetch
from ..interrupts cimport Interrupts, count_work
from ..memory cimport Span, append, new_buffer, reserve, resized, span_of, zeroed
from ..utf8 cimport NOT_UTF8, eight_bytes, next_letter, shared_prefix


from fastboggle import _limits
from fastboggle._errors import InputError

cdef enum:
    PADDING = 16
    STRETCH = 1 << 16  # bytes scanned between checks for room and for Ctrl-C

cdef uint64_t EACH_BYTE = 0x0101010101010101


cdef class WordTable:
    """Made from pieces of UTF-8 text, one word a line, in any order and with any repeats."""

    def __cinit__(self, list pieces not None):
        cdef Span span
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef size_t size = sum(map(len, pieces)), filled = 0
        if size > _limits.WORD_LIST_BYTES:
            raise InputError(f"the words pass the limit of {_limits.WORD_LIST_BYTES:,} bytes; use a shorter list")
        self.text = <uint8_t*>resized(NULL, size + 1 + PADDING, 1)
        for piece in pieces:
            span = span_of(piece, 1)
            if 0 < span.count <= size - filled:
                memcpy(self.text + filled, span.items, span.count)
                filled += span.count
            count_work(&interrupts, len(piece))
        if filled and self.text[filled - 1] != b"\n":
            self.text[filled] = b"\n"
            filled += 1
        with nogil:
            self.index(filled)
            if not self.is_sorted():
                self.sort()
                self.is_sorted()
        if self.count > _limits.WORDS:
            raise InputError(f"{self.count:,} words pass the limit of {_limits.WORDS:,}; use a shorter list")

    def __dealloc__(self):
        if not self.is_mapped:
            free(self.text)
            free(self.starts.items)

    cdef int index(self, size_t size) except -1 nogil:
        """Find the lines of the text."""
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef const uint8_t* text = self.text
        cdef uint8_t* has_byte = self.has_byte
        cdef uint32_t* start
        cdef size_t at, begin = 0
        cdef uint64_t eight
        cdef int i
        memset(self.text + size, b"\n", PADDING)
        self.starts.count = 0
        append(&self.starts, 0)
        reserve(&self.starts, size // 16 + STRETCH)
        while begin < size:
            reserve(&self.starts, STRETCH + 1)
            start = self.starts.items + self.starts.count
            for at in range(begin // 8, (min(begin + STRETCH, size) + 7) // 8):
                eight = eight_bytes(text + 8 * at)
                for i in range(8):
                    has_byte[eight >> 8 * i & 255] = True
                # The top bit of each newline. Few stretches of eight have two, so the first needs no branch.
                eight ^= EACH_BYTE * 10
                eight = ~((eight & EACH_BYTE * 127) + EACH_BYTE * 127 | eight) & EACH_BYTE * 128
                while True:
                    start[0] = 8 * at + (lowest_bit(eight | <uint64_t>1 << 63) >> 3) + 1
                    start += eight != 0
                    eight &= eight - 1
                    if not eight:
                        break
            self.starts.count = start - self.starts.items
            begin += STRETCH
            count_work(&interrupts, STRETCH)
        self.starts.count -= (8 - size % 8) % 8  # the newlines of the padding
        self.count = self.starts.count - 1
        return 0

    cdef bint is_sorted(self) noexcept nogil:
        """Whether the lines rise strictly, and none is empty. If so, it has counted the prefixes."""
        cdef const uint8_t* before
        cdef const uint8_t* after
        cdef size_t word, shared, prefixes = self.starts.items[self.count] - self.count
        for word in range(1, self.count):
            before, after = word_text(self, word - 1), word_text(self, word)
            shared = shared_prefix(before, after, min(word_size(self, word - 1), word_size(self, word)))
            if <uint8_t>(before[shared] - 10) >= <uint8_t>(after[shared] - 10):
                return False
            prefixes -= shared
        self.prefixes = prefixes
        return not self.count or word_size(self, 0) > 0

    cdef int sort(self) except -1 nogil:
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef const uint8_t* previous = <const uint8_t*>b"\n"
        cdef const uint8_t* line
        cdef uint8_t* unsorted = self.text
        cdef size_t word, size = 0
        sort_lines(unsorted, self.starts.items, self.count)
        self.text = <uint8_t*>resized(NULL, self.starts.items[self.count] + PADDING, 1)
        try:
            for word in range(self.count):
                prefetch(unsorted + self.starts.items[min(word + LINES_AHEAD, <size_t>self.count - 1)])
                line = unsorted + self.starts.items[word]
                if compare_lines(previous, line):
                    previous = line
                    while line[0] != b"\n":
                        line += 1
                    memcpy(self.text + size, previous, line + 1 - previous)
                    size += line + 1 - previous
                count_work(&interrupts, 32)
        finally:
            free(unsorted)
        return self.index(size)

    cdef str string(self, uint32_t word):
        return PyUnicode_DecodeUTF8(<const char*>word_text(self, word), word_size(self, word), NULL)

    cdef tuple sorted_strings(self, const uint32_t* words, size_t count):
        """Needs valid ids. Each string is made once and kept, since boards share most of their words.

        A mapped table keeps none, since their slots alone would take more of each process's memory than all else.
        """
        if self.is_mapped:
            return tuple([self.string(word) for word in sorted([words[place] for place in range(count)])])
        with cython.critical_section(self):
            if self.strings is None:
                self.strings = [None] * self.count
        cdef list strings = self.strings
        cdef PyObject** slots = PySequence_Fast_ITEMS(strings)  # the list is never resized
        cdef tuple result = PyTuple_New(count)
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef uint32_t* spare = <uint32_t*>resized(NULL, count, 2 * sizeof(uint32_t))
        cdef size_t i
        try:
            for i in range(count):  # the slots and their strings are far apart in memory
                prefetch(slots + words[i])
            words = sort_ids(words, count, self.count, spare)
            for i in range(count):
                prefetch(slots[words[i]])
            for i in range(count):
                string = strings[words[i]]
                if string is None:
                    string = strings[words[i]] = self.string(words[i])
                    count_work(&interrupts, 32)
                Py_INCREF(string)
                PyTuple_SET_ITEM(result, i, string)
        finally:
            free(spare)
        return result

    def __len__(self):
        return self.count

    def word(self, Py_ssize_t word):
        if not 0 <= word < self.count:
            raise IndexError("word id out of range")
        return self.string(word)

    def words(self, ids):
        """The words with a buffer of 32-bit ids, sorted."""
        cdef Span span = span_of(ids, sizeof(uint32_t))
        cdef size_t i
        for i in range(span.count):
            if (<const uint32_t*>span.items)[i] >= self.count:
                raise IndexError("word id out of range")
        return self.sorted_strings(<const uint32_t*>span.items, span.count)

    def to_bytes(self):
        """The words in order, each with a newline."""
        return self.text[:self.starts.items[self.count]]

    def place(self, bytes word not None):
        """How many words sort before `word`."""
        cdef bytes line = word + b"\n"
        cdef size_t low = 0, high = self.count, middle
        while low < high:
            middle = (low + high) // 2
            if compare_lines(word_text(self, middle), line) < 0:
                low = middle + 1
            else:
                high = middle
        return low

    def without(self, WordTable other not None):
        """The lines whose first word, up to a space, is not in `other`."""
        kept = new_buffer("B", 1, self.starts.items[self.count])
        cdef uint8_t* out = <uint8_t*>span_of(kept, 1).items
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef const uint8_t* line
        cdef const uint8_t* banned
        cdef size_t word, shared, rival = 0, size = 0
        cdef bint keep
        for word in range(self.count):
            line, keep = word_text(self, word), True
            while rival < other.count:
                banned = word_text(other, rival)
                shared = shared_prefix(line, banned, min(word_size(self, word), word_size(other, rival)))
                keep = not (banned[shared] == b"\n" and line[shared] in b" \n")
                if not keep or banned[shared] > line[shared]:
                    break
                rival += 1
            if keep:
                memcpy(out + size, line, word_size(self, word) + 1)
                size += word_size(self, word) + 1
            count_work(&interrupts, 16)
        return WordTable([kept[:size]])

    def without_sole_copies(self):
        """Of lines that have a word, a space and a spelling: without a word's only line, if it just repeats it."""
        kept = new_buffer("B", 1, self.starts.items[self.count])
        cdef uint8_t* out = <uint8_t*>span_of(kept, 1).items
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef size_t line, half, size = 0
        cdef const uint8_t* text
        for line in range(self.count):
            text, half = word_text(self, line), word_size(self, line) // 2
            if (
                word_size(self, line) % 2 == 0 or text[half] != b" "
                or shared_prefix(text, text + half + 1, half) < half
                or line and self.begins_with(line - 1, text, half + 1)
                or line + 1 < self.count and self.begins_with(line + 1, text, half + 1)
            ):
                memcpy(out + size, text, word_size(self, line) + 1)
                size += word_size(self, line) + 1
            count_work(&interrupts, 16)
        return self if size == self.starts.items[self.count] else WordTable([kept[:size]])

    cdef bint begins_with(self, size_t line, const uint8_t* text, size_t size) noexcept:
        return word_size(self, line) >= size and shared_prefix(word_text(self, line), text, size) == size

    def ascii_letters(self):
        """The letters in use if all are ASCII, or else None. Far cheaper than letter_counts."""
        cdef int byte
        used = bytes([byte for byte in range(256) if self.has_byte[byte] and byte != b"\n"])
        return used.decode() if used.isascii() else None

    def letter_counts(self):
        """How often each letter occurs, in code-point order."""
        cdef Interrupts interrupts = Interrupts(0, NULL)
        cdef const uint8_t* cursor = self.text
        cdef const uint8_t* end = self.text + self.starts.items[self.count]
        cdef uint32_t* counts = <uint32_t*>zeroed(NOT_UTF8 + 1, sizeof(uint32_t))
        cdef const uint8_t* pause
        cdef uint32_t letter, last = 0
        try:
            with nogil:
                while cursor < end:
                    pause = cursor + min(<Py_ssize_t>STRETCH, end - cursor)
                    while cursor < pause:
                        letter = next_letter(&cursor, end)
                        counts[letter] += 1
                        last = max(last, letter)
                    count_work(&interrupts, STRETCH)
            if last == NOT_UTF8:
                raise InputError("the words are not valid UTF-8")
            return {chr(letter): counts[letter] for letter in range(last + 1) if counts[letter] and letter != b"\n"}
        finally:
            free(counts)
