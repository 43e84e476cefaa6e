# The driver's part in the search with swaps: put the words in buckets, and search the most promising first.

cimport cython
from libc.stdint cimport uint16_t

from ..game cimport word_id
from ..interrupts cimport count_work
from ..memory cimport resized, zeroed
from ..search.native cimport make_swap_board, most_points, search_bucket, sort_moves
from ..search.swaps_state cimport (
    MOST_SWAPS, BUCKET_WORDS, SWAP_CELLS, ListedWord, Bucket, SwapMove, SwapSearch, letter_size, with_copy,
)
from ..trie.letters cimport MOST_SYMBOLS, SYMBOLS, encode_word
from ..trie.native cimport word_size, word_text
from ..trie.nodes cimport LENGTH_SHIFT
from ..values cimport TOO_MANY_POINTS, tile_value

cdef enum:
    FEW_WORDS = 96  # after which a bucket ends at a change of value. More give tighter bounds, but sort slower


@cython.internal
@cython.final
cdef class Buckets:
    """The words that are long enough, by length, then by their most valuable letter, and then by value."""

    cdef ListedWord* words
    cdef uint64_t* needs
    cdef uint8_t* symbols
    cdef Bucket* buckets
    cdef size_t count
    cdef uint16_t* keys  # these two serve only while it is built
    cdef uint32_t* order

    def __dealloc__(self):
        free(self.words)
        free(self.needs)
        free(self.symbols)
        free(self.buckets)
        free(self.keys)
        free(self.order)

    cdef uint64_t describe(self, Engine engine, uint32_t word, ListedWord* listed, uint8_t* symbols) noexcept nogil:
        """Returns its needs. The word's `start` is left as its size."""
        cdef const Game* game = &engine.setup.game
        cdef int at = 0, length = 0, size = encode_word(
            &engine.trie.alphabet.codes, word_text(engine.trie.words, word), word_size(engine.trie.words, word),
            symbols, &length,
        )
        cdef uint64_t needs = 0
        cdef uint32_t value
        listed[0] = ListedWord(<uint32_t>length << LENGTH_SHIFT | game.words - word, size, 0, 0)
        while at < size:
            needs = with_copy(needs, symbols[at])
            value = tile_value(&game.values, symbols + at, letter_size(game, symbols[at]))
            listed.value, listed.top_value = listed.value + value, max(listed.top_value, value)
            at += letter_size(game, symbols[at])
        return needs

    cdef int build(self, Engine engine, Interrupts* interrupts) except -1 nogil:
        cdef const Game* game = &engine.setup.game
        cdef uint8_t[MOST_SYMBOLS] symbols
        cdef uint32_t i, start = 0, top_value = 1
        cdef ListedWord listed
        for i in range(<uint32_t>SYMBOLS):
            top_value = max(top_value, game.values.of_symbol[i])
        self.keys = <uint16_t*>zeroed(game.words, sizeof(uint16_t))
        self.order = <uint32_t*>zeroed(game.words, sizeof(uint32_t))
        for i in range(game.words):
            self.describe(engine, i, &listed, symbols)
            start += listed.start
            if listed.key >= game.least_key:  # 5, 4 and 7 bits. A rough order will do
                self.keys[i] = min(listed.key >> LENGTH_SHIFT, 31u) << 11 | min(8u * listed.value // top_value, 127u)
                self.keys[i] |= min(15u * listed.top_value // top_value, 15u) << 7
            count_work(interrupts, 32)
        cdef uint32_t count = sort_by_key(self.keys, game.words, self.order)
        self.words = <ListedWord*>zeroed(count + 1, sizeof(ListedWord))
        self.needs = <uint64_t*>zeroed(count, sizeof(uint64_t))
        self.symbols, start = <uint8_t*>zeroed(<size_t>start + MOST_SYMBOLS, 1), 0
        for i in range(count):
            self.needs[i] = self.describe(engine, self.order[i], self.words + i, self.symbols + start)
            self.words[i].start, start = start, start + self.words[i].start
            self.add_to_bucket(i, self.keys[self.order[i]] ^ (self.keys[self.order[i - 1]] if i else 0))
            count_work(interrupts, 64)
        self.words[count].start = start
        return 0

    cdef int add_to_bucket(self, size_t number, uint32_t change) except -1 nogil:
        """`change` has the bits in which its sorting key differs from the last."""
        cdef const ListedWord* word = self.words + number
        cdef Bucket* bucket = NULL if change >> 7 else self.buckets + self.count - 1
        cdef size_t room = FEW_WORDS if change else <size_t>BUCKET_WORDS
        if bucket == NULL or bucket.count >= room or (bucket.most.key ^ word.key) >> LENGTH_SHIFT:
            if self.count & self.count - 1 == 0:
                self.buckets = <Bucket*>resized(self.buckets, 2 * self.count, sizeof(Bucket))
            bucket, self.count = self.buckets + self.count, self.count + 1
            bucket[0] = Bucket(word, self.needs + number, self.symbols, 0, word[0])
        bucket.count += 1
        bucket.most.key, bucket.most.value = max(bucket.most.key, word.key), max(bucket.most.value, word.value)
        bucket.most.top_value = max(bucket.most.top_value, word.top_value)
        return 0


cdef int search_buckets(SwapSearch* search, Buckets buckets, Ranking* rankings) except -1 nogil:
    """`rankings` is room for two for each bucket."""
    cdef const ListedWord* most
    cdef size_t i
    for i in range(buckets.count):
        most = &buckets.buckets[i].most
        rankings[i] = Ranking(most_points(search, most) - TOO_MANY_POINTS, most.key, 0, i)  # to fit with a sign
        count_work(search.interrupts, 64)
    rankings = sort_best_first(rankings, rankings + buckets.count, buckets.count)
    for i in range(buckets.count):
        if not search_bucket(search, buckets.buckets + rankings[i].path_at):
            break
    return 0


cdef tuple move_tuple(Engine engine, const SwapMove* move, int columns):
    cdef int i
    word = engine.trie.words.string(word_id(&engine.setup.game, move.key))
    letters = word.replace("ς", "σ")
    path = tuple([(move.path[i] // columns, move.path[i] % columns) for i in range(move.size)])
    swaps = [
        (move.swapped_cells[i] // columns, move.swapped_cells[i] % columns, letters[move.swapped_letters[i]])
        for i in range(move.swaps)
    ]
    return word, move.points, path, tuple(swaps)


def best_moves(TracedBoard traced not None, uint64_t holes, int swaps, size_t top, make_move, double deadline):
    """Best first, each from make_move(word, points, path, swaps). `holes` is a set of cells."""
    cdef Engine engine = traced.engine
    cdef Stop stop = Stop(False, deadline)
    cdef Interrupts interrupts = Interrupts(0, &stop)
    cdef Buckets buckets
    cdef list moves = []
    cdef size_t i
    if traced.board.rows * traced.board.columns > SWAP_CELLS or not 0 <= swaps <= MOST_SWAPS or not top:
        raise ValueError("the board, the swaps or the top are out of range")
    if not engine.buckets:  # two threads may both make them, as with the sieve's plan
        buckets = Buckets()
        with nogil:
            buckets.build(engine, &interrupts)
        engine.buckets[:] = [buckets]
    buckets = engine.buckets[0]
    cdef SwapSearch* search = <SwapSearch*>resized(NULL, 0, sizeof(SwapSearch) + 2 * buckets.count * sizeof(Ranking))
    search.game, search.interrupts, search.swaps, search.top = &engine.setup.game, &interrupts, swaps, top
    search.moves, search.count, search.room = NULL, 0, 0
    try:
        with nogil:
            make_swap_board(&search.board, search.game, &traced.board, holes)
            search_buckets(search, buckets, <Ranking*>(search + 1))
            sort_moves(search)
        for i in range(search.count):
            moves.append(make_move(*move_tuple(engine, search.moves + i, traced.board.columns)))
            count_work(&interrupts, 1024)
    finally:
        free(search.moves)
        free(search)
    return moves
