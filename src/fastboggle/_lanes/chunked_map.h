/* v_set_map and v_map for any instruction set that has v_chunk: look the bits up CHUNK_BITS at a time. */

#define CHUNKS ((32 + CHUNK_BITS - 1) / CHUNK_BITS)
#define USUAL_CHUNKS ((26 + CHUNK_BITS - 1) / CHUNK_BITS)
#define MAP_WORDS (CHUNKS << CHUNK_BITS)

static inline void v_set_chunk(uint32_t *table, const uint32_t *images) {
    vec entries = v_splat(0);
    for (int bit = 0; bit < LANE_BITS; bit++) entries |= v_splat(images[bit]) & ~v_is_zero(v_lane_numbers() & (1u << bit));
    v_store(table, entries);
    for (int bit = LANE_BITS; bit < CHUNK_BITS; bit++) {
        entries = v_splat(images[bit]);
        for (int i = 0; i < 1 << bit; i += 1 << LANE_BITS) v_store(table + (1 << bit) + i, v_load(table + i) | entries);
    }
}

/* Make a map, of MAP_WORDS words, that sends bit i to images[i]. 40 images must be readable. Only the low `bits_in`
 * bits will be mapped, and the images have only their low `bits_out` bits, which is 16 or 32. */
static inline void v_set_map(uint32_t *map, const uint32_t *images, int bits_in, int bits_out) {
    (void)bits_out;
    for (int i = 0; i < USUAL_CHUNKS; i++) v_set_chunk(map + (i << CHUNK_BITS), images + i * CHUNK_BITS);
    if (bits_in > USUAL_CHUNKS * CHUNK_BITS)
        for (int i = USUAL_CHUNKS; i < CHUNKS; i++) v_set_chunk(map + (i << CHUNK_BITS), images + i * CHUNK_BITS);
}

/* For each lane of RUN vectors, the union of the images of its set bits. */
static inline void v_map(const uint32_t *map, const vec *in, vec *out, int bits_in, int bits_out) {
    (void)bits_out;
    for (int run = 0; run < RUN; run++) {
        vec image = v_splat(0);
        for (int i = 0; i < USUAL_CHUNKS; i++) image |= v_chunk(map + (i << CHUNK_BITS), in[run] >> i * CHUNK_BITS);
        if (bits_in > USUAL_CHUNKS * CHUNK_BITS)
            for (int i = USUAL_CHUNKS; i < CHUNKS; i++) image |= v_chunk(map + (i << CHUNK_BITS), in[run] >> i * CHUNK_BITS);
        out[run] = image;
    }
}
