# The lane search: the depth-first search's (node, cell, visited) states, advanced a vector at a time with no branch
# on the data. It is written once, and each lanes_*.pyx builds it for one instruction set.

include "lanes_state.pxi"
include "lanes_board.pxi"

from cpython.pycapsule cimport PyCapsule_New

from .lanes cimport Kernel
from .support cimport prefetch, tick


cdef inline int push(Walk* walk, int top, vec base, const vec* sets, int width) noexcept nogil:
    """Put the paths that have a move on the stack, and return its new top. Writes a whole vector."""
    cdef vec moves = sets[0]
    cdef int word
    if width == 16:
        moves = moves << 16
    elif width == 64:
        moves = moves | sets[2]
    cdef choice going = v_nonzero(moves)
    v_store(walk.base + top, v_pack(going, base))
    for word in range(width // 16):
        v_store(&walk.sets[word][top], v_pack(going, sets[word]))
    return top + v_count(going)


cdef inline void take_first_move(
    const Walk* walk, vec* sets, vec* symbol, Flight* flight, uint32_t least_size, int width
) noexcept nogil:
    """Move each path's lowest move from `sets` into `flight`, and give that vertex's symbol."""
    cdef vec move = sets[0] & v_splat(0) - sets[0], upper_move = v_splat(0)
    cdef vec vertex, entry, around, upper_around, visited, in_upper
    sets[0] = sets[0] ^ move
    if width == 16:
        entry = v_sixteen(walk.vertices, v_bit_index(move))
        visited = sets[0] >> 16 | move
        v_store(flight.sets[0], visited << 16 | entry & ~visited & v_splat(0xFFFF))
        symbol[0] = entry >> 16
        return
    if width == 32:
        vertex = v_bit_index(move)
    else:
        in_upper = v_is_zero(move)
        upper_move = sets[2] & v_splat(0) - sets[2] & in_upper
        sets[2] = sets[2] ^ upper_move
        vertex = v_bit_index(move | upper_move) & v_splat(31) | in_upper & v_splat(32)
    v_row(walk.vertices, width, vertex, &entry, &around, &upper_around)
    v_store(flight.sets[0], around & ~sets[1])
    v_store(flight.sets[1], sets[1] | move)
    if width == 64:
        v_store(flight.sets[2], upper_around & ~sets[3])
        v_store(flight.sets[3], sets[3] | upper_move)
    v_store(flight.least_size, v_splat(least_size) | entry & v_splat(INSIDE_TILE))
    symbol[0] = entry & v_splat(INSIDE_TILE - 1)


cdef inline void step(Walk* walk, Flight* flights, int vectors, uint32_t least_size, int width) noexcept nogil:
    """Make one move from each of the top paths. Those with more moves go back, so the lanes stay full."""
    cdef int end = walk.top, at = max(end - vectors * LANES, 0), top = at, i, word
    cdef vec[4] sets
    cdef vec live, base, symbol
    for i in range(vectors):
        live = v_first(end - at)
        base = v_load(walk.base + at)
        for word in range(width // 16):
            sets[word] = v_load(&walk.sets[word][at])
            if word % 2 == 0:
                sets[word] = sets[word] & live
        take_first_move(walk, sets, &symbol, &flights[i], least_size, width)
        # A live lane's move is in its node's mask, so the child exists. An idle lane goes to EMPTY_NODE, which is 0.
        v_store(flights[i].node, base + symbol & live)
        top = push(walk, top, base, sets, width)  # top <= at, so this overwrites nothing that is still to be read
        at += LANES
    walk.top = top


cdef inline void request_nodes(const Flight* flights, int vectors, const uint32_t* nodes) noexcept nogil:
    cdef int i, lane
    for i in range(vectors):
        for lane in range(LANES):
            prefetch(nodes + 2 * <size_t>flights[i].node[lane])


cdef inline void look(Walk* walk, const Flight* flights, const Game* game, int width) noexcept nogil:
    """Read the nodes that RUN vectors of paths have reached, note the words, and stack the paths that can go on."""
    cdef int top = walk.top, hit_count = walk.hit_count, i, half
    cdef vec[RUN] children, links
    cdef vec[2][RUN] holders
    cdef vec[4] sets
    cdef vec least_size
    cdef choice is_word
    for i in range(RUN):
        v_gather(game.nodes, flights[i].node, &children[i], &links[i])
    for half in range(2 if width == 64 else 1):
        v_map(walk.holders[half], children, holders[half], game.symbols, min(width, 32))
    for i in range(RUN):
        least_size = v_splat(game.least_size) if width == 16 else v_load(flights[i].least_size)
        is_word = v_at_least(links[i] & v_splat(LONG), least_size)
        v_store(walk.hits + hit_count, v_pack(is_word, links[i] << NODE_BITS | v_load(flights[i].node)))
        hit_count += v_count(is_word)
        if width == 16:
            sets[0] = v_load(flights[i].sets[0]) & (holders[0][i] | v_splat(0xFFFF0000u))
        for half in range(width // 32):
            sets[2 * half] = v_load(flights[i].sets[2 * half]) & holders[half][i]
            sets[2 * half + 1] = v_load(flights[i].sets[2 * half + 1])
        top = push(walk, top, links[i] >> SIZE_BITS, sets, width)
    walk.top, walk.hit_count = top, hit_count


cdef int refuel(Walk* walk, const Context* context) except -1 nogil:
    """Grant as many vectors as are sure to fit, since each adds at most LANES to a queue. Returns 0 at a bound."""
    if walk.hit_count > HIT_ROOM - STACK_ROOM:
        blank_repeats(walk, context.marks)
        keep_hits_from(walk, 1)
        if walk.hit_count > HIT_ROOM * 3 // 4:
            return False
    # A turn may overdraw its fuel by FLIGHTS vectors, and a store may reach one vector past the top.
    walk.fuel = (STACK_ROOM - walk.top) // LANES - FLIGHTS - 1
    walk.paths += walk.fuel * LANES
    tick(context.watch, STACK_ROOM)
    return walk.fuel > 0 and walk.paths < MOST_PATHS


cdef inline int begin(Scratch* scratch, Walk* walk, const Context* context, Job* job, int width) except -1 nogil:
    walk.job = job
    draw_graph(scratch, walk, context.game, &job.grid, width)
    start_paths(walk, job.grid.cells, width)
    return refuel(walk, context)


cdef int is_over(Walk* walk, const Context* context) except -1 nogil:
    """For a walk that is out of paths or out of fuel."""
    if walk.top:
        return not refuel(walk, context)
    finish(walk, context)
    return True


cdef inline int solve_together(
    Scratch* scratch, const Context* context, Job** jobs, int count, int width
) except -1 nogil:
    """The boards take turns in a ring, each at another stage of a move, so that no stage waits for the one before.

    Only the end of a board is a mispredicted branch. A walk with no board idles on EMPTY_NODE.
    """
    cdef const Game* game = context.game
    cdef Walk* walk
    cdef size_t turn, stepping
    cdef int begun = 0, ended = 0
    memset(scratch.flights, 0, sizeof(scratch.flights))
    for turn in range(<size_t>WALKS):
        scratch.walks[turn].job = NULL
        scratch.walks[turn].top = scratch.walks[turn].hit_count = 0
    while ended < count:
        for turn in range(<size_t>WALKS):
            request_nodes(&scratch.flights[(turn + 2) % WALKS * RUN], RUN, game.nodes)
            walk = &scratch.walks[turn]
            look(walk, &scratch.flights[turn * RUN], game, width)
            walk.fuel -= RUN
            if walk.top == 0 or walk.fuel <= 0:
                if walk.job != NULL and is_over(walk, context):
                    ended += 1
                    walk.job, walk.top, walk.hit_count = NULL, 0, 0
                if walk.job == NULL and begun < count:
                    begin(scratch, walk, context, jobs[begun], width)
                    begun += 1
            stepping = (turn + WALKS - 1) % WALKS
            step(&scratch.walks[stepping], &scratch.flights[stepping * RUN], RUN, game.least_size, width)
    return 0


cdef inline int solve_alone(Scratch* scratch, const Context* context, Job* job, int width) except -1 nogil:
    """With no other board to hide its cache misses behind, a board advances many vectors at once."""
    cdef const Game* game = context.game
    cdef Walk* walk = &scratch.walks[0]
    cdef int i, vectors
    begin(scratch, walk, context, job, width)
    while True:
        vectors = min((walk.top + RUN * LANES - 1) // (RUN * LANES) * RUN, <int>FLIGHTS)
        step(walk, scratch.flights, vectors, game.least_size, width)
        request_nodes(scratch.flights, vectors, game.nodes)
        for i in range(vectors // RUN):
            look(walk, &scratch.flights[i * RUN], game, width)
        walk.fuel -= vectors
        if (walk.top == 0 or walk.fuel <= 0) and is_over(walk, context):
            return 0


cdef inline int solve_width(Scratch* scratch, const Context* context, Job** jobs, int count, int width) except -1 nogil:
    cdef int i
    if count >= WALKS:
        return solve_together(scratch, context, jobs, count, width)
    for i in range(count):
        solve_alone(scratch, context, jobs[i], width)
    return 0


cdef int solve(void* scratch, const Context* context, Job** jobs, int count, int width) except -1 nogil:
    """Needs width_for(job.grid) == width for each job."""
    if width == 16:
        return solve_width(<Scratch*>scratch, context, jobs, count, 16)
    if width == 32:
        return solve_width(<Scratch*>scratch, context, jobs, count, 32)
    return solve_width(<Scratch*>scratch, context, jobs, count, 64)


v_prepare()
cdef Kernel exported = Kernel(sizeof(Scratch), solve)
kernel = PyCapsule_New(&exported, "fastboggle.kernel", NULL)
