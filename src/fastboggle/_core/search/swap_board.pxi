# A board as sets of cells, for the search with swaps.

from libc.string cimport memcpy

from ..board.padded cimport SYMBOL_BITS, TILE_END, next_choice, tail_of, trait_of, worth_at
from ..trie.letters cimport DEAD, EITHER, SYMBOLS
from ..values cimport MOST_TIMES, VALUE_BITS, tile_value, worth_of_times
from .swaps_state cimport Bonuses, OddTile, SwapBoard, SwapGrid, letter_size, with_copy


cdef inline uint64_t next_to(SwapGrid grid, uint64_t cells) noexcept nogil:
    cdef uint64_t beside = cells << 1 & grid.has_left | cells >> 1 & grid.has_right
    cdef uint64_t row = cells | beside & grid.diagonals
    return (beside | row << grid.down | row >> grid.down) & grid.cells


cdef void add_reading(SwapBoard* board, const Game* game, const OddTile* tile) noexcept nogil:
    cdef uint32_t usual = 0, value = tile.worth & VALUE_BITS
    cdef int at = 0
    while at < tile.size:
        board.supplies = with_copy(board.supplies, tile.symbols[at])
        usual += tile_value(&game.values, tile.symbols + at, letter_size(game, tile.symbols[at]))
        at += letter_size(game, tile.symbols[at])
    if tile.size == 1 and value == usual * board.letter_times[tile.cell]:
        board.holders[tile.symbols[0]] |= <uint64_t>1 << tile.cell
        return
    board.surplus[tile.cell] = max(board.surplus[tile.cell], value - min(usual, value))
    board.odd_heads |= 1u << tile.symbols[0]
    board.odd_tiles[board.odd_count] = tile[0]
    board.odd_count += 1


cdef inline void add_bonus(Bonuses* bonuses, int cell) noexcept nogil:
    bonuses.cells |= <uint64_t>1 << cell
    bonuses.in_order[bonuses.count] = cell
    bonuses.count += 1


cdef void make_swap_board(SwapBoard* board, const Game* game, const PaddedBoard* padded, uint64_t holes) noexcept nogil:
    """Needs at most SWAP_CELLS cells. The padded board does not tell a hole from a letter that no word uses."""
    cdef int cell, place, times, head, cells = padded.rows * padded.columns
    cdef const uint8_t* tail
    cdef OddTile tile
    memset(board, 0, sizeof(SwapBoard))
    board.grid.cells, board.grid.diagonals = ~<uint64_t>0 >> 64 - cells & ~holes, -<uint64_t>game.diagonals
    for head in range(SYMBOLS):
        board.odd_heads |= <uint32_t>(letter_size(game, head) > 1) << head
    board.grid.down = padded.columns % 64  # one row of 64 has no step down
    for cell in range(cells):
        place = cell + cell // padded.columns + padded.width + 1
        board.grid.has_left |= <uint64_t>(cell % padded.columns > 0) << cell
        board.grid.has_right |= <uint64_t>(cell % padded.columns < padded.columns - 1) << cell
        board.letter_times[cell] = trait_of(padded, place).letter_times
        board.word_times[cell] = worth_of_times(trait_of(padded, place).word_times)
        head, tail, tile.cell = padded.tile[place] & SYMBOL_BITS, tail_of(padded, place), cell
        while head < DEAD or head == EITHER and tail[0] != TILE_END:
            tile.symbols[0], tile.size = head, (head < DEAD) + reading_size(tail)
            memcpy(tile.symbols + (head < DEAD), tail, reading_size(tail))
            tile.worth = worth_at(padded, &game.values, place, tile.symbols, tile.size)
            add_reading(board, game, &tile)
            if head < DEAD:
                break
            tail = next_choice(tail)
    for times in range(MOST_TIMES, 0, -1):
        for cell in range(cells):
            if times > 1 and board.word_times[cell] == worth_of_times(times):
                add_bonus(&board.of_words, cell)
            if board.letter_times[cell] == times and (times > 1 or board.surplus[cell]):
                add_bonus(&board.of_letters, cell)
