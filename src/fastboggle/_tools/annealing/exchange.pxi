# Keep to the boards that a set of dice can show.
#
# Moving tiles keeps each on its die. A new tile needs a die of its own, and other tiles may have to change dice to free
# one: for a z, take the die that shows n, and give n the die of the tile that is leaving.

cdef enum:
    NOTHING = -1  # what a die that is not on the board shows


cdef struct DiceSet:
    int count  # 0 if any tile may come in
    int tiles
    uint8_t* can_show  # by tile, then by die
    int* queue  # this and the next two are by tile, for the search
    int* wanted_die  # the die that the tile must give up, or NOTHING if the search has not reached it
    int* wanted_by  # the tile that will take that die


cdef bint exchange(DiceSet* dice, int* shown, int old, int new, bint commit) noexcept nogil:
    """Whether the dice can show `new` in place of `old`, by a breadth-first search. With `commit`, turn them so."""
    cdef int die, tile, other, taken = 0, queued = 1
    for tile in range(dice.tiles):
        dice.wanted_die[tile] = NOTHING
    dice.queue[0] = new
    while taken < queued:
        tile = dice.queue[taken]
        taken += 1
        for die in range(dice.count):
            other = shown[die]
            if not dice.can_show[<size_t>tile * dice.count + die] or other == new:
                continue
            if other == old or other == NOTHING:
                if commit:
                    turn_dice(dice, shown, old, new, tile, die)
                return True
            if dice.wanted_die[other] == NOTHING:
                dice.wanted_die[other], dice.wanted_by[other], dice.queue[queued] = die, tile, other
                queued += 1
    return False


cdef void turn_dice(DiceSet* dice, int* shown, int old, int new, int tile, int die) noexcept nogil:
    """Follow the search back from `tile`, which takes `die`, to `new`."""
    cdef int leaving
    if shown[die] == NOTHING:
        for leaving in range(dice.count):
            if shown[leaving] == old:
                shown[leaving] = NOTHING
                break
    shown[die] = tile
    while tile != new:
        die, tile = dice.wanted_die[tile], dice.wanted_by[tile]
        shown[die] = tile
