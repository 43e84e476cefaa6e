/* Eight lanes with AVX2. portable.h says what each operation means. */
#include <immintrin.h>

#define LANE_BITS 3
#define RUN 2
#include "vector.h"

typedef struct { vec order; size_t count; } choice;

/* By the mask of the lanes that are left out. A count from a table is one instruction, where a popcount takes four. */
static uint64_t pack_orders[256];
static size_t pack_counts[256];

static inline void v_prepare(void) {
    for (int left_out = 0; left_out < 256; left_out++) {
        size_t kept = 0;
        for (int lane = 0; lane < 8; lane++)
            if (!(left_out >> lane & 1)) pack_orders[left_out] |= (uint64_t)lane << 8 * kept++;
        pack_counts[left_out] = kept;
    }
}

static inline vec v_permute(vec v, vec order) {
    __asm__("" : "+x"(v)); /* keeps v in a register: from memory, vpermd has 60% of the throughput on Zen 3 */
    return (vec)_mm256_permutevar8x32_epi32((__m256i)v, (__m256i)order);
}

static inline vec v_max(vec a, vec b) { return (vec)_mm256_max_epu32((__m256i)a, (__m256i)b); }

static inline choice v_all_but(size_t left_out) {
    __m128i order = _mm_loadl_epi64((const __m128i *)&pack_orders[left_out]);
    return (choice){(vec)_mm256_cvtepu8_epi32(order), pack_counts[left_out]};
}

/* From the lanes whose sign is clear, which is what the comparisons give without a negation. */
static inline choice v_choose(vec signs) { return v_all_but((uint32_t)_mm256_movemask_ps((__m256)signs)); }
static inline choice v_chosen(uint32_t bits) { return v_all_but(~bits & 255); }
static inline choice v_nonzero(vec v) { return v_choose(v_is_zero(v)); }
static inline choice v_at_least(vec a, vec b) { return v_choose((vec)((signed_vec)b > (signed_vec)a)); }
static inline size_t v_count(choice chosen) { return chosen.count; }
static inline vec v_pack(choice chosen, vec v) { return v_permute(v, chosen.order); }

/* The exponent of 2^n as a float is n + 127. */
static inline vec v_bit_index(vec bit) { return ((vec)_mm256_cvtepi32_ps((__m256i)bit) >> 23) + 1; }
static inline vec v_eight(const uint32_t *table, vec index) { return v_permute(v_load(table), index); }

static inline vec v_sixteen(const uint32_t *table, vec index) {
    return (vec)_mm256_blendv_ps((__m256)v_eight(table, index), (__m256)v_eight(table + 8, index), (__m256)(index << 28));
}

static inline __m128 v_two_pairs(const uint32_t *pairs, const uint32_t *indexes) {
    __m128 low = (__m128)_mm_loadl_epi64((const __m128i *)(pairs + 2 * (size_t)indexes[0]));
    return _mm_loadh_pi(low, (const __m64 *)(pairs + 2 * (size_t)indexes[1]));
}

static inline __m256 v_four_pairs(const uint32_t *pairs, const uint32_t *indexes) {
    return _mm256_set_m128(v_two_pairs(pairs, indexes + 4), v_two_pairs(pairs, indexes));
}

/* Plain loads beat the gather instruction on Zen, and on Intel CPUs patched against Downfall. */
static inline void v_gather(const uint32_t *pairs, const uint32_t *indexes, vec *first, vec *second) {
    __m256 x = v_four_pairs(pairs, indexes), y = v_four_pairs(pairs, indexes + 2);
    *first = (vec)_mm256_shuffle_ps(x, y, 0x88);
    *second = (vec)_mm256_shuffle_ps(x, y, 0xdd);
}

/* For 32 rows, permutes beat loads, and the first column is packed into bytes. 64 rows are loaded one by one. */
static inline void v_set_row(uint32_t *table, int rows, int row, uint8_t a, uint32_t b, uint32_t c) {
    if (rows == 32) ((uint8_t *)table)[row] = a, table[8 + row] = b;
    else table[4 * row] = a, table[4 * row + 1] = b, table[4 * row + 2] = c;
}

static inline __m256 v_sixteen_bytes(const uint32_t *table, vec index) {
    return (__m256)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table)), (__m256i)index);
}

static inline __m256 v_two_rows(const uint32_t *low, const uint32_t *high) {
    return _mm256_insertf128_ps(_mm256_castps128_ps256(_mm_loadu_ps((const float *)low)), _mm_loadu_ps((const float *)high), 1);
}

static inline void v_row(const uint32_t *table, int rows, vec index, vec *a, vec *b, vec *c) {
    if (rows == 32) {
        __m256 upper = (__m256)(index << 27);
        vec picks = (index & 31) + 0x80808070; /* a byte with its top bit set picks zero */
        *a = (vec)v_sixteen_bytes(table, picks) | (vec)v_sixteen_bytes(table + 4, picks ^ 0x80);
        *b = *c = (vec)_mm256_blendv_ps((__m256)v_sixteen(table + 8, index), (__m256)v_sixteen(table + 24, index), upper);
        return;
    }
    uint32_t at[8];
    v_store(at, (index & 63) << 2);
    __asm__("" : "+m"(at)); /* eight loads are cheaper than the eight extractions that would replace them */
    __m256 w = v_two_rows(table + at[0], table + at[4]), x = v_two_rows(table + at[1], table + at[5]);
    __m256 y = v_two_rows(table + at[2], table + at[6]), z = v_two_rows(table + at[3], table + at[7]);
    __m256 wx = _mm256_unpacklo_ps(w, x), yz = _mm256_unpacklo_ps(y, z);
    *a = (vec)_mm256_shuffle_ps(wx, yz, 0x44);
    *b = (vec)_mm256_shuffle_ps(wx, yz, 0xee);
    *c = (vec)_mm256_shuffle_ps(_mm256_unpackhi_ps(w, x), _mm256_unpackhi_ps(y, z), 0x44);
}

/* The map works on the bytes of two vectors at once, since a byte shuffle makes 32 lookups where a permute makes 8.
 * It has four registers of tables for each byte of the image, and each half of a register serves four bits of input. */
#define MAP_WORDS 128
#define BOTH_HALVES(...) _mm256_setr_epi8(__VA_ARGS__, __VA_ARGS__)

static inline void v_set_map(uint32_t *map, const uint32_t *images, int bits_in, int bits_out) {
    const __m256i entry = BOTH_HALVES(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    (void)bits_in;
    for (int table = 0; table < 4; table++) {
        const uint32_t *first = images + 16 * (table / 2) + 4 * (table % 2);
        __m256i four_each = (__m256i)v_two_rows(first, first + 8);
        for (int byte = 0; byte < bits_out / 8; byte++) {
            __m256i entries = _mm256_setzero_si256();
            for (int bit = 0; bit < 4; bit++) {
                typedef int8_t bytes __attribute__((vector_size(32)));
                bytes pick = (((bytes)entry & (int8_t)(1 << bit)) == 0) | (int8_t)(4 * bit + byte); /* -1 picks zero */
                entries |= _mm256_shuffle_epi8(four_each, (__m256i)pick);
            }
            v_store(map + 32 * byte + 8 * table, (vec)entries);
        }
    }
}

static inline __m256i v_map_byte(const uint32_t *tables, const __m256i *nibbles) {
    __m256i image = _mm256_setzero_si256();
    for (int i = 0; i < 4; i++) image |= _mm256_shuffle_epi8((__m256i)v_load(tables + 8 * i), nibbles[i]);
    return image;
}

/* Two bytes of the 16 images. Each half has the first byte of its own eight lanes, and then the second. */
static inline __m256i v_map_two_bytes(const uint32_t *tables, const __m256i *nibbles) {
    __m256i first = v_map_byte(tables, nibbles), second = v_map_byte(tables + 32, nibbles);
    __m256i low = _mm256_unpacklo_epi64(first, second), high = _mm256_unpackhi_epi64(first, second);
    return _mm256_blend_epi32(low, high, 0xf0) | _mm256_permute2x128_si256(low, high, 0x21);
}

static inline void v_map(const uint32_t *map, const uint32_t *in, vec *out, int bits_in, int bits_out) {
    const __m256i transpose = BOTH_HALVES(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    __m256i x = _mm256_shuffle_epi8((__m256i)v_load(in), transpose);
    __m256i y = _mm256_shuffle_epi8((__m256i)v_load(in + 8), transpose);
    /* Each half of these is one byte of all 16 lanes. */
    vec low = (vec)_mm256_permute4x64_epi64(_mm256_unpacklo_epi32(x, y), 0xd8);
    vec high = (vec)_mm256_permute4x64_epi64(_mm256_unpackhi_epi32(x, y), 0xd8);
    __m256i nibbles[4] = {(__m256i)(low & 0x0f0f0f0f), (__m256i)(low >> 4 & 0x0f0f0f0f),
                          (__m256i)(high & 0x0f0f0f0f), (__m256i)(high >> 4 & 0x0f0f0f0f)};
    (void)bits_in;
    x = v_map_two_bytes(map, nibbles);
    if (bits_out == 16) {
        out[0] = (vec)_mm256_shuffle_epi8(x, BOTH_HALVES(0, 8, -1, -1, 1, 9, -1, -1, 2, 10, -1, -1, 3, 11, -1, -1));
        out[1] = (vec)_mm256_shuffle_epi8(x, BOTH_HALVES(4, 12, -1, -1, 5, 13, -1, -1, 6, 14, -1, -1, 7, 15, -1, -1));
    } else {
        y = v_map_two_bytes(map + 64, nibbles);
        out[0] = (vec)_mm256_shuffle_epi8((__m256i)_mm256_shuffle_ps((__m256)x, (__m256)y, 0x88), transpose);
        out[1] = (vec)_mm256_shuffle_epi8((__m256i)_mm256_shuffle_ps((__m256)x, (__m256)y, 0xdd), transpose);
    }
}
