/* v_set_map and v_map for an instruction set whose v_sixteen is quick: look the bits up four at a time. */

#define MAP_WORDS 128
#define USUAL_TABLES 7 /* enough for a to z */

static inline void v_set_map(uint32_t *map, const uint32_t *images, int bits_in, int bits_out) {
    (void)bits_in, (void)bits_out;
    for (int first = 0; first < MAP_WORDS; first += 1 << LANE_BITS) {
        vec entry = v_lane_numbers() + (uint32_t)first, image = v_splat(0);
        for (int bit = 0; bit < 4; bit++) image |= v_splat(images[first / 16 * 4 + bit]) & ~v_is_zero(entry & (1u << bit));
        v_store(map + first, image);
    }
}

static inline void v_map(const uint32_t *map, const uint32_t *in, vec *out, int bits_in, int bits_out) {
    (void)bits_out;
    for (int run = 0; run < RUN; run++) {
        vec bits = v_load(in + (run << LANE_BITS)), image = v_splat(0);
        for (int table = 0; table < USUAL_TABLES; table++) image |= v_sixteen(map + 16 * table, bits >> 4 * table);
        if (bits_in > 4 * USUAL_TABLES) image |= v_sixteen(map + 16 * USUAL_TABLES, bits >> 4 * USUAL_TABLES);
        out[run] = image;
    }
}
