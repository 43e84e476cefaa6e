/* Sixteen lanes with AVX-512F and BW. portable.h says what each operation means. */
#include <immintrin.h>

#define LANE_BITS 4
#define RUN 1
#include "vector.h"

typedef __mmask16 choice;

static inline void v_prepare(void) {}
static inline vec v_max(vec a, vec b) { return (vec)_mm512_max_epu32((__m512i)a, (__m512i)b); }
static inline choice v_nonzero(vec v) { return _mm512_test_epi32_mask((__m512i)v, (__m512i)v); }
static inline choice v_at_least(vec a, vec b) { return _mm512_cmpge_epi32_mask((__m512i)a, (__m512i)b); }
static inline choice v_chosen(uint32_t bits) { return (choice)bits; }
static inline size_t v_count(choice chosen) { return (size_t)__builtin_popcount(chosen); }
/* The merging form, because the zeroing one waits for its destination register on Zen 4 and 5. */
static inline vec v_pack(choice chosen, vec v) { return (vec)_mm512_mask_compress_epi32((__m512i)v, chosen, (__m512i)v); }

/* The exponent of 2^n as a float is n + 127. */
static inline vec v_bit_index(vec bit) {
    typedef float float_vec __attribute__((vector_size(64)));
    return ((vec)__builtin_convertvector((signed_vec)bit, float_vec) >> 23) + 1;
}

static inline vec v_sixteen(const uint32_t *table, vec index) { return (vec)_mm512_permutexvar_epi32((__m512i)index, (__m512i)v_load(table)); }

static inline __m256i v_four_pairs(const uint32_t *pairs, const uint32_t *indexes) {
#define PAIR(lane) _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(pairs + 2 * (size_t)indexes[lane])))
    return _mm256_blend_epi32(_mm256_blend_epi32(PAIR(0), PAIR(1), 0x0c), _mm256_blend_epi32(PAIR(2), PAIR(3), 0xc0), 0xf0);
#undef PAIR
}

static inline __m512i v_eight_pairs(const uint32_t *pairs, const uint32_t *indexes) {
    return _mm512_inserti64x4(_mm512_castsi256_si512(v_four_pairs(pairs, indexes)), v_four_pairs(pairs, indexes + 4), 1);
}

/* Plain loads beat the gather instruction on Zen, and on Intel CPUs patched against Downfall. */
static inline void v_gather(const uint32_t *pairs, const uint32_t *indexes, vec *first, vec *second) {
    __m512i low = v_eight_pairs(pairs, indexes), high = v_eight_pairs(pairs, indexes + 8);
    *first = (vec)_mm512_permutex2var_epi32(low, (__m512i)(v_lane_numbers() * 2), high);
    *second = (vec)_mm512_permutex2var_epi32(low, (__m512i)(v_lane_numbers() * 2 + 1), high);
}

/* Column by column, since one instruction looks up 32 entries. */
static inline void v_set_row(uint32_t *table, int rows, int row, uint8_t a, uint32_t b, uint32_t c) {
    table[row] = a, table[64 + row] = b;
    if (rows == 64) table[128 + row] = c;
}

static inline vec v_column(const uint32_t *column, int rows, vec index) {
    __m512i low = _mm512_permutex2var_epi32((__m512i)v_load(column), (__m512i)index, (__m512i)v_load(column + 16));
    if (rows == 32) return (vec)low;
    __m512i high = _mm512_permutex2var_epi32((__m512i)v_load(column + 32), (__m512i)index, (__m512i)v_load(column + 48));
    return (vec)_mm512_mask_blend_epi32(v_nonzero(index & 32), low, high);
}

static inline void v_row(const uint32_t *table, int rows, vec index, vec *a, vec *b, vec *c) {
    *a = v_column(table, rows, index), *b = v_column(table + 64, rows, index), *c = v_column(table + 128, rows, index);
}

#include "chunked_map.h"
