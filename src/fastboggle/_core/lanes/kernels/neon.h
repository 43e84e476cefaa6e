/* Four lanes with NEON, on little-endian 64-bit Arm. portable.h says what each operation means. */
#include <arm_neon.h>

#define LANE_BITS 2
#define RUN 4
#include "vector.h"

/* Bits 0-3 are the chosen lanes, and the bits above are their number: one horizontal sum gives both. */
typedef uint32_t choice;

static uint8_t pack_orders[16][16];

static inline void v_prepare(void) {
    for (int chosen = 0; chosen < 16; chosen++)
        for (int byte = 0, kept = 0; byte < 16; byte++)
            if (chosen >> (byte / 4) & 1) pack_orders[chosen][kept++] = (uint8_t)byte;
}

static inline choice v_choose(vec all_ones) { return vaddvq_u32((uint32x4_t)(all_ones & (vec){17, 18, 20, 24})); }
static inline vec v_max(vec a, vec b) { return (vec)vmaxq_u32((uint32x4_t)a, (uint32x4_t)b); }
static inline choice v_nonzero(vec v) { return v_choose((vec)(v != 0)); }
static inline choice v_at_least(vec a, vec b) { return v_choose((vec)((signed_vec)a >= (signed_vec)b)); }
static inline choice v_chosen(uint32_t bits) { return (bits & 15) | (uint32_t)(0x4332322132212110 >> 4 * (bits & 15) & 7) << 4; }
static inline size_t v_count(choice chosen) { return chosen >> 4; }
static inline vec v_pack(choice chosen, vec v) { return (vec)vqtbl1q_u8((uint8x16_t)v, vld1q_u8(pack_orders[chosen & 15])); }
static inline vec v_bit_index(vec bit) { return 31 - (vec)vclzq_u32((uint32x4_t)bit); }

static inline vec v_sixteen(const uint32_t *table, vec index) {
    vec bytes = (index & 15) * 0x04040404 + 0x03020100;
    return (vec)vqtbl4q_u8(vld1q_u8_x4((const uint8_t *)table), (uint8x16_t)bytes);
}

static inline uint32x4_t v_two_pairs(const uint32_t *pairs, const uint32_t *indexes) {
    return vcombine_u32(vld1_u32(pairs + 2 * (size_t)indexes[0]), vld1_u32(pairs + 2 * (size_t)indexes[1]));
}

static inline void v_gather(const uint32_t *pairs, const uint32_t *indexes, vec *first, vec *second) {
    uint32x4_t low = v_two_pairs(pairs, indexes), high = v_two_pairs(pairs, indexes + 2);
    *first = (vec)vuzp1q_u32(low, high);
    *second = (vec)vuzp2q_u32(low, high);
}

/* 64 bytes, which one instruction looks up, and then the pairs of words. */
static inline void v_set_row(uint32_t *table, int rows, int row, uint8_t a, uint32_t b, uint32_t c) {
    (void)rows;
    ((uint8_t *)table)[row] = a, table[16 + 2 * row] = b, table[17 + 2 * row] = c;
}

static inline void v_row(const uint32_t *table, int rows, vec index, vec *a, vec *b, vec *c) {
    uint32_t indexes[4];
    index &= (uint32_t)(rows - 1);
    *a = (vec)vqtbl4q_u8(vld1q_u8_x4((const uint8_t *)table), (uint8x16_t)index) & 255;
    v_store(indexes, index);
    v_gather(table + 16, indexes, b, c);
}

#include "chunked_map.h"
