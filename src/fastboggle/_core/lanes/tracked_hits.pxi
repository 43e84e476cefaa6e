# What a tracked search gets from its hits. Each is a word, a set of cells and a first cell.
#
# Values and multipliers depend only on the set, so a word's points are the most over its hits. The cells that a word
# can use are the union of its hits' sets.

from libc.stdint cimport int32_t
from libc.string cimport memset

from fastboggle._core.board.tiles cimport MOST_TILE_SYMBOLS
from fastboggle._core.game cimport node_of
from fastboggle._core.lanes.kernel cimport Context
from fastboggle._core.trie.nodes cimport LENGTH_SHIFT, LONG, NODE_BITS
from fastboggle._core.values cimport Values, Worth, add_points, path_points, scale_by_length, tile_value, worth_of


cdef void tabulate_worths(Worth[16]* tables, const Values* values, const Tiles* tiles, int width) noexcept nogil:
    """For each four vertices, the worth of each subset of them. A tile's worth goes to its head."""
    cdef Worth[MOST_VERTICES] worths
    cdef uint8_t[MOST_TILE_SYMBOLS] symbols
    cdef int i, cell, size, bit, tail = 0
    for cell in range(width):
        worths[cell] = values.of_symbol[tiles.head[cell]] if cell < tiles.cells else 0
    while tail < tiles.tails:
        cell, size = tiles.tail_cell[tail], 1
        symbols[0] = tiles.head[cell]
        while tail < tiles.tails and tiles.tail_cell[tail] == <uint32_t>cell:
            symbols[size] = tiles.tail_symbol[tail]
            size, tail = size + 1, tail + 1
        worths[cell] = tile_value(values, symbols, size)
    for i in range(tiles.traits):
        worths[tiles.trait[i].cell] = worth_of(&tiles.trait[i], worths[tiles.trait[i].cell])
    for cell in range(width // 4):
        tables[cell][0] = 0
        for bit in range(4):
            for i in range(1 << bit):
                tables[cell][(1 << bit) + i] = tables[cell][i] + worths[4 * cell + bit]


cdef inline size_t merge_hits(
    Scratch* scratch, const Slot* slot, const Values* values, bint with_points, Form form
) noexcept nogil:
    """Fill scratch.words, and return how many. It gives their points if `with_points`, and otherwise their cells."""
    cdef Worth[MOST_VERTICES >> 2][16] tables
    cdef const Track* track = slot.track
    cdef uint16_t* numbers = scratch.word_numbers
    cdef Word* word
    cdef size_t i, place, count = 0, size = 1024
    cdef uint32_t hit, number
    cdef uint64_t cells
    cdef Worth worth
    cdef int four
    while size < 4 * HIT_ROOM and size < 8 * slot.hit_count:
        size *= 2
    memset(numbers, 0, size * sizeof(uint16_t))
    if with_points:
        tabulate_worths(tables, values, &slot.job.tiles, width_of(form))
    for i in range(slot.hit_count):
        hit = slot.hits[i]
        place = hit * 0x9E3779B1u >> 16 & size - 1
        # With the next free word standing in for an empty place, new words and repeats need no branch between them.
        scratch.words[count + 1] = Word(0, 0, 0, hit)
        number = numbers[place] + (count + 1) * (numbers[place] == 0)
        while scratch.words[number].hit != hit:
            place = place + 1 & size - 1
            number = numbers[place] + (count + 1) * (numbers[place] == 0)
        numbers[place], count, word = number, max(count, <size_t>number), &scratch.words[number]
        cells = ~track.hit_origins[i] >> 16 if form == SMALL else ~track.hit_unvisited[0][i]
        if form == LARGE:
            cells |= <uint64_t>~track.hit_unvisited[1][i] << 32
        if with_points:
            worth = 0
            for four in range(width_of(form) // 4):
                worth += tables[four][cells >> 4 * four & 15]
            word.points = max(word.points, path_points(values, worth))
        else:
            word.cells |= cells
            word.starts |= <uint64_t>1 << (track.hit_origins[i] & 63)
    return count


cdef inline int length_of(const Game* game, uint32_t hit) noexcept nogil:
    """0 for a word that is too short, which the size in its hit could not show."""
    if hit >> NODE_BITS < LONG:
        return hit >> NODE_BITS
    return game.keys[node_of(hit)] >> LENGTH_SHIFT if game.keys[node_of(hit)] >= game.least_key else 0


cdef void count_words_by_cell(const Word* words, size_t count, const Game* game, Job* job) noexcept nogil:
    """Byte j of counters[k] counts for the cell 8 * j + k, so a word is added to 64 counts in eight additions."""
    cdef uint64_t[8] uses, starts
    cdef size_t i, first = 0
    cdef int k, cell
    while first < count:
        for k in range(8):
            uses[k] = starts[k] = 0
        for i in range(first, min(first + 255, count)):
            if length_of(game, words[i].hit):
                for k in range(8):
                    uses[k] += words[i].cells >> k & 0x0101010101010101ull
                    starts[k] += words[i].starts >> k & 0x0101010101010101ull
        for cell in range(job.tiles.cells):
            job.cell_counts[cell] += <int32_t>(uses[cell & 7] >> (cell & 56) & 255)
            job.start_counts[cell] += <int32_t>(starts[cell & 7] >> (cell & 56) & 255)
        first += 255


cdef uint64_t use_hits(Scratch* scratch, Slot* slot, const Context* context) noexcept nogil:
    """Count the cells if they are wanted, leave one hit a word, and return the points from letter values."""
    cdef const Game* game = context.game
    cdef const Values* values = &game.values
    cdef const Word* words = scratch.words + 1
    cdef uint64_t points = 0
    cdef size_t i, count = 0
    if context.counts_cells:
        if slot.form == SMALL:
            count = merge_hits(scratch, slot, values, False, SMALL)
        elif slot.form == MEDIUM:
            count = merge_hits(scratch, slot, values, False, MEDIUM)
        else:
            count = merge_hits(scratch, slot, values, False, LARGE)
        count_words_by_cell(words, count, game, slot.job)
    if values.are_used:
        if slot.form == SMALL:
            count = merge_hits(scratch, slot, values, True, SMALL)
        elif slot.form == MEDIUM:
            count = merge_hits(scratch, slot, values, True, MEDIUM)
        else:
            count = merge_hits(scratch, slot, values, True, LARGE)
        for i in range(count):
            points = add_points(points, scale_by_length(values, words[i].points, length_of(game, words[i].hit)))
    for i in range(count):
        slot.hits[i] = words[i].hit
    slot.hit_count = count
    return points
