# Looking ahead for the tracer: quick proofs that a word, or the rest of one, cannot be laid, or cannot score more.

from ..bits cimport flip_bit, has_bit, lowest_bit
from ..board.padded cimport SYMBOL_BITS, TILE_END, tail_of, trait_of, worth_at
from ..board.tiles cimport HAS_EITHER, HAS_WILDCARD
from ..interrupts cimport count_work
from ..memory cimport zeroed
from ..trie.letters cimport DEAD, SYMBOLS
from ..values cimport MOST_TIMES, VALUE_BITS, Worth, path_points, worth_of_times
from .tracer_state cimport Ceiling, Stage

cdef enum:
    FLOOD_ROOM = 1024  # cells; a flood that gets this far proves nothing
    MOST_VIABLE_WORDS = 1 << 22  # of 64 bits; with a long word on a huge board, the sets are not worth their memory


cdef inline uint64_t* viable_at(const Tracer* tracer, int row) noexcept nogil:
    return tracer.viable + <size_t>row * (tracer.board.size // 64 + 1)


cdef inline bint has_neighbour_in(const PaddedBoard* board, const uint64_t* cells, int cell) noexcept nogil:
    cdef int direction
    for direction in range(board.directions):
        if has_bit(cells, cell + board.steps[direction]):
            return True
    return False


cdef int find_viable(Tracer* tracer) except -1 nogil:
    """Suppose that a path could use a cell twice. Then one pass forwards finds the cells at which each prefix can end,
    and one backwards keeps those from which the word can be finished. Returns False if that leaves none.

    Row `at` gets the cells whose tile can begin at word[at]. Row size + at is for those that can end just before it.
    """
    cdef const PaddedBoard* board = tracer.board
    cdef size_t words = (2 * <size_t>tracer.size + 1) * (board.size // 64 + 1)
    cdef uint32_t index, sizes
    cdef int at, cell, end, size = tracer.size
    if tracer.viable != NULL or words > MOST_VIABLE_WORDS:
        return True
    tracer.viable = <uint64_t*>zeroed(words, sizeof(uint64_t))
    for at in range(size):
        for index in range(holder_count(board, tracer.word[at])):
            cell = holder(board, tracer.word[at], index)
            if cell and (at == 0 or has_neighbour_in(board, viable_at(tracer, size + at), cell)):
                sizes = fitting_sizes(tracer, cell, at)
                viable_at(tracer, at)[cell >> 6] |= <uint64_t>(sizes != 0) << (cell & 63)
                while sizes:
                    viable_at(tracer, size + at + lowest_bit(sizes))[cell >> 6] |= <uint64_t>1 << (cell & 63)
                    sizes &= sizes - 1
            count_work(tracer.interrupts, 8)
    for at in range(size - 1, -1, -1):
        tracer.viable_count[at] = 0
        for index in range(holder_count(board, tracer.word[at])):
            cell = holder(board, tracer.word[at], index)
            if has_bit(viable_at(tracer, at), cell):
                sizes = fitting_sizes(tracer, cell, at)
                while sizes:
                    end = at + lowest_bit(sizes)
                    if end == size or has_neighbour_in(board, viable_at(tracer, end), cell):
                        break
                    sizes &= sizes - 1
                if not sizes:
                    flip_bit(viable_at(tracer, at), cell)
                tracer.viable_count[at] += sizes != 0
            count_work(tracer.interrupts, 8)
    return tracer.viable_count[0] > 0


cdef bint is_in_reach(Tracer* tracer, int origin, int low, int high) noexcept nogil:
    """Whether the free cells that a path from `origin` could reach hold all the symbols of word[low:high]."""
    cdef const PaddedBoard* board = tracer.board
    cdef const uint8_t* tail
    cdef int[SYMBOLS] needed
    cdef int[FLOOD_ROOM + 8] flood
    cdef uint64_t symbols = 0
    cdef int i, direction, cell, at = 0, end = 1, ring_end = 1, rings = high - low, missing = high - low
    cdef uint8_t symbol
    memset(needed, 0, sizeof(needed))
    for i in range(low, high):
        needed[tracer.word[i]] += 1
        symbols |= <uint64_t>1 << tracer.word[i]
    flood[0] = origin
    while at < end < FLOOD_ROOM and missing and rings:
        for direction in range(board.directions):
            cell = flood[at] + board.steps[direction]
            symbol = board.tile[cell] & SYMBOL_BITS
            if symbols >> symbol & 1 and not has_bit(tracer.taken, cell):
                flip_bit(tracer.taken, cell)
                flood[end], tail = cell, tail_of(board, cell)
                end += 1
                while symbol != TILE_END:
                    missing -= needed[symbol] > 0
                    needed[symbol] -= 1
                    symbol = tail[0]
                    tail += 1
        at += 1
        if at == ring_end:
            ring_end, rings = end, rings - 1
    for i in range(1, end):
        flip_bit(tracer.taken, flood[i])
    tracer.interrupts.work += 8 * end
    return not missing or end >= FLOOD_ROOM


cdef struct Numbering:
    # A depth-first numbering of the free cells, which finds the blocks that only one cell joins (Hopcroft and Tarjan).
    Tracer* tracer
    uint64_t symbols  # the heads of the cells that count
    int count
    int[FLOOD_ROOM] cells


cdef struct Branch:
    # Of a cell and those numbered from it.
    int earliest  # the lowest number next to any of them
    int joined  # how many symbols they have in the block that holds the cell's parent
    int beyond  # and the most in any one chain of blocks that hangs from that


cdef Branch number_cells(Numbering* numbering, int cell) noexcept nogil:
    """Recurses FLOOD_ROOM times at most."""
    cdef const PaddedBoard* board = numbering.tracer.board
    cdef uint16_t* numbers = numbering.tracer.numbers
    cdef Branch onward, branch = Branch(numbering.count + 1, 1 + reading_size(tail_of(board, cell)), 0)
    cdef int direction, neighbour
    numbering.cells[numbering.count] = cell
    numbering.count += 1
    numbers[cell] = numbering.count
    for direction in range(board.directions):
        neighbour = cell + board.steps[direction]
        if numbers[neighbour]:
            branch.earliest = min(branch.earliest, <int>numbers[neighbour])
        elif (
            numbering.symbols >> (board.tile[neighbour] & SYMBOL_BITS) & 1
            and not has_bit(numbering.tracer.taken, neighbour)
            and numbering.count < FLOOD_ROOM
        ):
            onward = number_cells(numbering, neighbour)
            if onward.earliest >= numbers[cell]:
                branch.beyond = max(branch.beyond, onward.joined + onward.beyond)
            else:
                branch.earliest = min(branch.earliest, onward.earliest)
                branch.joined += onward.joined
                branch.beyond = max(branch.beyond, onward.beyond)
    return branch


cdef bint has_room(Tracer* tracer, int origin, int low, int high) noexcept nogil:
    """Whether a path from `origin` could be as long as word[low:high]. It cannot come back out of a dead end."""
    cdef Numbering numbering
    cdef int i, most
    numbering.tracer, numbering.symbols, numbering.count = tracer, 0, 0
    for i in range(low, high):
        numbering.symbols |= <uint64_t>1 << tracer.word[i]
    most = number_cells(&numbering, origin).beyond
    for i in range(numbering.count):
        tracer.numbers[numbering.cells[i]] = 0
    tracer.interrupts.work += 8 * numbering.count
    return most >= high - low or numbering.count == FLOOD_ROOM


cdef bint could_be_laid(Tracer* tracer, int origin, int low, int high) noexcept nogil:
    if tracer.board.special & (HAS_WILDCARD | HAS_EITHER):  # the floods take each tile to have one reading
        return True
    if not is_in_reach(tracer, origin, low, high):
        return False
    return tracer.numbers == NULL or has_room(tracer, origin, low, high)


cdef int find_ceiling(Tracer* tracer) except -1 nogil:
    cdef const PaddedBoard* board = tracer.board
    cdef Ceiling* ceiling = &tracer.ceiling
    cdef uint32_t[256] best_values  # of the cells that the word could use, from the highest down
    cdef int[MOST_TIMES + 1] cells_with  # and how many of those cells have each word multiplier
    cdef uint32_t sizes, value
    cdef int cell, at, times = MOST_TIMES, tiles = min(tracer.size, 255)
    cdef Worth worth, most
    memset(best_values, 0, sizeof(best_values))
    memset(cells_with, 0, sizeof(cells_with))
    memset(ceiling.before, 0, (tracer.size + 1) * sizeof(uint64_t))
    for cell in range(board.size):
        most = 0
        for at in range(tracer.size if board.tile[cell] != DEAD else 0):
            sizes = fitting_sizes(tracer, cell, at)
            while sizes and (tracer.viable == NULL or has_bit(viable_at(tracer, at), cell)):
                worth = worth_at(board, &tracer.game.values, cell, tracer.word + at, lowest_bit(sizes))
                ceiling.before[at + 1], most = max(ceiling.before[at + 1], worth & VALUE_BITS), max(most, worth)
                sizes &= sizes - 1
        value, at = most & VALUE_BITS, tiles
        while at and best_values[at - 1] < value:
            best_values[at] = best_values[at - 1]
            at -= 1
        best_values[at] = value
        cells_with[trait_of(board, cell).word_times] += most != 0
        count_work(tracer.interrupts, 2 * tracer.size)
    for at in range(tracer.size):
        ceiling.before[at + 1] += ceiling.before[at]
    ceiling.value, ceiling.multipliers[0], tracer.has_ceiling = 0, 0, True
    for at in range(tiles):
        while times > 1 and not cells_with[times]:
            times -= 1
        cells_with[times] -= 1
        ceiling.value += best_values[at]
        ceiling.multipliers[at + 1] = ceiling.multipliers[at] + worth_of_times(times)
    return 0


cdef bint could_do_better(const Tracer* tracer, const Stage* stage) noexcept nogil:
    cdef const Ceiling* ceiling = &tracer.ceiling
    cdef uint64_t rest = ceiling.before[stage.low] + (ceiling.before[tracer.size] - ceiling.before[stage.high])
    cdef uint64_t value = min((stage.worth & VALUE_BITS) + rest, ceiling.value, <uint64_t>VALUE_BITS)
    cdef int tiles = min(tracer.size, 255), left = min(tracer.size - (stage.high - stage.low), 255 - tracer.depth)
    cdef Worth from_here = stage.worth - (stage.worth & VALUE_BITS) + ceiling.multipliers[max(left, 0)]
    return (
        path_points(&tracer.game.values, value + from_here) > tracer.points
        and path_points(&tracer.game.values, value + ceiling.multipliers[tiles]) > tracer.points
    )
