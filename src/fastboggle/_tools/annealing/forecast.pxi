# Guess what an edit will gain, at a small part of the cost of solving the board.
#
# The guess takes the logarithm of a score to be a sum of weights: one for each pair of neighbours, one for each pair of
# tiles anywhere on the board, and one for each tile under its multiplier. An edit changes only a few of those terms.
# The weights start at 0 and learn from each board that is solved, so they fit any word list and any rules.

cdef enum:
    GROUPS = 64  # tiles share their weights past this many, and so do forms

cdef float FIRST_RATE = 0.3, LATER_RATE = 0.15

ctypedef float[GROUPS][GROUPS] Table


cdef struct Weights:
    Table neighbours  # symmetric, as is the next
    Table anywhere
    Table by_form


cdef struct Forecast:
    Weights weights
    Weights scratch  # all 0 between calls
    float anywhere_share  # smaller on larger boards, which have many more such pairs. A power of two
    float rate  # the share of each error that is corrected at once


cdef void start_forecast(Forecast* forecast, uint32_t cells) noexcept nogil:
    """It must be zeroed."""
    forecast.rate, forecast.anywhere_share = FIRST_RATE, 0.5
    while forecast.anywhere_share * cells > 12.5:
        forecast.anywhere_share /= 2


cdef inline float pair_term(Table table, uint32_t one, uint32_t other, float amount, float change) noexcept nogil:
    if change:
        table[one][other] += change * amount
        table[other][one] = table[one][other]
    return table[one][other] * amount


cdef inline float sum_terms(
    Weights* weights, float anywhere_share, const Places* grid, uint32_t* board, const Edit* edit, float change
) noexcept nogil:
    """The sum of weight x amount over the terms that the edit adds or takes away. Needs `change` to be 0.

    With another `change`, it adds change x amount to each of those weights instead. The board is left as it was.
    """
    cdef uint32_t place, neighbour, tile, form, i, old = edit.before[0] % GROUPS
    cdef uint32_t new = edit.after[edit.count - 1] % GROUPS
    cdef float total = 0, amount
    cdef int way
    if edit.brings_in:
        for i in range(grid.free_count):
            if grid.free_places[i] != edit.places[0]:
                tile = board[grid.free_places[i]] % GROUPS
                total += (
                    pair_term(weights.anywhere, new, tile, anywhere_share, change)
                    + pair_term(weights.anywhere, old, tile, -anywhere_share, change)
                )
    for i in range(<uint32_t>edit.count):
        place, old, new = edit.places[i], edit.before[i] % GROUPS, edit.after[i] % GROUPS
        for way in range(grid.directions):
            neighbour = place + grid.offsets[way]
            tile, amount = board[neighbour] % GROUPS, grid.places[place].centrality * grid.places[neighbour].centrality
            total += (
                pair_term(weights.neighbours, new, tile, amount, change)
                + pair_term(weights.neighbours, old, tile, -amount, change)
            )
        form = grid.places[place].form % GROUPS
        if change:
            weights.by_form[form][new] += change
            weights.by_form[form][old] -= change
        total += weights.by_form[form][new] - weights.by_form[form][old]
        board[place] = edit.after[i]
    put_tiles(board, edit, edit.before)
    return total


cdef inline float expected_gain(
    Forecast* forecast, const Places* grid, uint32_t* board, const Edit* edit
) noexcept nogil:
    return sum_terms(&forecast.weights, forecast.anywhere_share, grid, board, edit, 0)


cdef void learn(Forecast* forecast, const Places* grid, uint32_t* board, const Edit* edit, float gain) noexcept nogil:
    """Normalised least mean squares: move the weights along the edit's amounts, to close a share of the error."""
    cdef float error = gain - expected_gain(forecast, grid, board, edit), share = forecast.anywhere_share, squares
    # A term may come up several times, so the amounts are added up in the scratch before they are squared.
    sum_terms(&forecast.scratch, share, grid, board, edit, 1)
    squares = sum_terms(&forecast.scratch, share, grid, board, edit, 0)
    sum_terms(&forecast.scratch, share, grid, board, edit, -1)
    sum_terms(&forecast.weights, share, grid, board, edit, forecast.rate * min(max(error, -1), 1) / (1 + squares))
