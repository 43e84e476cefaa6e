/* One lane in plain C. This file also defines what each operation means for the other instruction sets. */
#include <stddef.h>
#include <stdint.h>

#include "../../bits.h"

#define LANE_BITS 0 /* a vector has 1 << LANE_BITS lanes of 32 bits */
#define RUN 4       /* vectors of paths that a board advances in one step */

/* The operators & | ^ ~ + - * << >> work on every lane of a vec. */
typedef uint32_t vec;
/* A choice of lanes, which only v_count and v_pack can read. */
typedef uint32_t choice;

static inline void v_prepare(void) {}
static inline vec v_load(const uint32_t *from) { return *from; }
static inline void v_store(uint32_t *to, vec v) { *to = v; }
static inline vec v_splat(uint32_t value) { return value; }
static inline vec v_lane_numbers(void) { return 0; }
static inline vec v_max(vec a, vec b) { return a > b ? a : b; }

/* All ones in the lanes that are zero, and zero in the rest. */
static inline vec v_is_zero(vec v) { return 0u - (v == 0); }

static inline choice v_nonzero(vec v) { return v != 0; }
/* Needs numbers below 1 << 31. */
static inline choice v_at_least(vec a, vec b) { return a >= b; }
/* The lanes whose bits are set. Bits past the last lane are ignored. */
static inline choice v_chosen(uint32_t bits) { return bits & 1; }
static inline size_t v_count(choice chosen) { return chosen; }
/* The chosen lanes first, in order. The other lanes hold anything. */
static inline vec v_pack(choice chosen, vec v) { (void)chosen; return v; }

/* The position of a lane's one set bit, in the low five bits of the result. Anything for zero. */
static inline vec v_bit_index(vec bit) { return (vec)lowest_bit32(bit | 0x80000000u); }
/* table[index], using only the low four bits of the index. */
static inline vec v_sixteen(const uint32_t *table, vec index) { return table[index & 15]; }

/* pairs[2 * index] and pairs[2 * index + 1], for each lane's index. */
static inline void v_gather(const uint32_t *pairs, const uint32_t *indexes, vec *first, vec *second) {
    const uint32_t *pair = pairs + 2 * (size_t)*indexes;
    *first = pair[0], *second = pair[1];
}

/* A table of 32 or 64 rows, in a layout of the instruction set's choosing within 256 words. A row is a byte and two
 * words, or with 32 rows a byte and one word. v_row reads the row `index % rows`. */
static inline void v_set_row(uint32_t *table, int rows, int row, uint8_t a, uint32_t b, uint32_t c) {
    table[row] = a, table[64 + row] = b;
    if (rows == 64) table[128 + row] = c;
}

static inline void v_row(const uint32_t *table, int rows, vec index, vec *a, vec *b, vec *c) {
    size_t row = index & (uint32_t)(rows - 1);
    *a = table[row], *b = table[64 + row], *c = table[128 + row];
}

/* A map sends each of 32 bits to an image. Here it is a table for each byte, in the order that the bytes have in memory. */
#define MAP_WORDS 1024

/* Send bit i to images[i]. Only the low `bits_in` bits will be mapped, and the images have only their low `bits_out`
 * bits, which is 16 or 32. */
static inline void v_set_map(uint32_t *map, const uint32_t *images, int bits_in, int bits_out) {
    const uint32_t first_bits = 0x18100800;
    (void)bits_out;
    for (int byte = 0; byte < 4; byte++, map += 256) {
        int first = ((const uint8_t *)&first_bits)[byte];
        map[0] = 0;
        for (int bit = 0; bit < 8 && first + bit < bits_in; bit++) {
            uint32_t image = images[first + bit];
            for (int i = 0; i < 1 << bit; i++) map[(1 << bit) + i] = map[i] | image;
        }
    }
}

/* For each lane of the RUN vectors at `in`, the union of the images of its set bits. */
static inline void v_map(const uint32_t *map, const uint32_t *in, vec *out, int bits_in, int bits_out) {
    (void)bits_in, (void)bits_out;
    for (int run = 0; run < RUN; run++) {
        const uint8_t *bytes = (const uint8_t *)(in + run);
        out[run] = map[bytes[0]] | (map + 256)[bytes[1]] | (map + 512)[bytes[2]] | (map + 768)[bytes[3]];
    }
}
