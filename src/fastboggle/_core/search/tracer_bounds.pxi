# Looking ahead for the tracer: two quick proofs that the rest of a word cannot be laid.

cdef enum:
    FLOOD_ROOM = 1024  # cells; a flood that gets this far proves nothing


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


cdef struct Blocks:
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


cdef Branch number_cells(Blocks* blocks, int cell) noexcept nogil:
    """Recurses FLOOD_ROOM times at most."""
    cdef const PaddedBoard* board = blocks.tracer.board
    cdef uint16_t* numbers = blocks.tracer.numbers
    cdef Branch onward, branch = Branch(blocks.count + 1, tile_size(board, cell), 0)
    cdef int direction, neighbour
    blocks.cells[blocks.count] = cell
    blocks.count += 1
    numbers[cell] = blocks.count
    for direction in range(board.directions):
        neighbour = cell + board.steps[direction]
        if numbers[neighbour]:
            branch.earliest = min(branch.earliest, <int>numbers[neighbour])
        elif (
            blocks.symbols >> (board.tile[neighbour] & SYMBOL_BITS) & 1
            and not has_bit(blocks.tracer.taken, neighbour)
            and blocks.count < FLOOD_ROOM
        ):
            onward = number_cells(blocks, neighbour)
            if onward.earliest >= numbers[cell]:
                branch.beyond = max(branch.beyond, onward.joined + onward.beyond)
            else:
                branch.earliest = min(branch.earliest, onward.earliest)
                branch.joined += onward.joined
                branch.beyond = max(branch.beyond, onward.beyond)
    return branch


cdef bint has_room(Tracer* tracer, int origin, int low, int high) noexcept nogil:
    """Whether a path from `origin` could be as long as word[low:high]. It cannot come back out of a dead end."""
    cdef Blocks blocks
    cdef int i, most
    blocks.tracer, blocks.symbols, blocks.count = tracer, 0, 0
    for i in range(low, high):
        blocks.symbols |= <uint64_t>1 << tracer.word[i]
    most = number_cells(&blocks, origin).beyond
    for i in range(blocks.count):
        tracer.numbers[blocks.cells[i]] = 0
    tracer.interrupts.work += 8 * blocks.count
    return most >= high - low or blocks.count == FLOOD_ROOM


cdef bint could_be_laid(Tracer* tracer, int origin, int low, int high) noexcept nogil:
    if not is_in_reach(tracer, origin, low, high):
        return False
    return tracer.numbers == NULL or has_room(tracer, origin, low, high)
