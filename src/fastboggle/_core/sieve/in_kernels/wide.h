/* The sieve's vector operations. Include an instruction set's header from lanes/kernels/ first.
 *
 * A wide is 512 bits, read as a set or as sixteen lanes of 32 bits. It is held in as many registers, or parts, as the
 * instruction set needs. The operations are functions because MSVC has no operators for vectors. */
#include <string.h>

#if defined(_MSC_VER) && defined(_M_X64)
#include <emmintrin.h>
typedef __m128i part;
#define PART_SPLAT(value) _mm_set1_epi32((int)(value))
#define PART_AND(a, b) _mm_and_si128(a, b)
#define PART_OR(a, b) _mm_or_si128(a, b)
#define PART_XOR(a, b) _mm_xor_si128(a, b)
#define PART_WITHOUT(a, b) _mm_andnot_si128(b, a)
#define PART_LEFT(a, bits) _mm_slli_epi32(a, bits)
#define PART_RIGHT(a, bits) _mm_srli_epi32(a, bits)
#define PART_DECREMENT(a) _mm_add_epi32(a, _mm_set1_epi32(-1))
#define PART_IS_ZERO(a) _mm_cmpeq_epi32(a, _mm_setzero_si128())
#else
#if LANE_BITS
typedef vec part;
#define PART_IS_ZERO(a) v_is_zero(a)
#elif defined(__GNUC__)
typedef uint32_t part __attribute__((vector_size(16)));
#define PART_IS_ZERO(a) (part)((a) == 0)
#else
typedef uint32_t part;
#define PART_IS_ZERO(a) v_is_zero(a)
#endif
#define PART_SPLAT(value) ((part){0} + (value))
#define PART_AND(a, b) ((a) & (b))
#define PART_OR(a, b) ((a) | (b))
#define PART_XOR(a, b) ((a) ^ (b))
#define PART_WITHOUT(a, b) ((a) & ~(b))
#define PART_LEFT(a, bits) ((a) << (bits))
#define PART_RIGHT(a, bits) ((a) >> (bits))
#define PART_DECREMENT(a) ((a) - 1)
#endif

enum { PARTS = 64 / sizeof(part) };
typedef struct { part of[PARTS]; } wide;

#define EACH_PART(value) { wide result; for (int i = 0; i < PARTS; i++) result.of[i] = value; return result; }
static CYTHON_INLINE wide w_splat(uint32_t value) EACH_PART(PART_SPLAT(value))
static CYTHON_INLINE wide w_and(wide a, wide b) EACH_PART(PART_AND(a.of[i], b.of[i]))
static CYTHON_INLINE wide w_or(wide a, wide b) EACH_PART(PART_OR(a.of[i], b.of[i]))
static CYTHON_INLINE wide w_xor(wide a, wide b) EACH_PART(PART_XOR(a.of[i], b.of[i]))
static CYTHON_INLINE wide w_without(wide a, wide b) EACH_PART(PART_WITHOUT(a.of[i], b.of[i]))
static CYTHON_INLINE wide w_left(wide a, int bits) EACH_PART(PART_LEFT(a.of[i], bits))
static CYTHON_INLINE wide w_right(wide a, int bits) EACH_PART(PART_RIGHT(a.of[i], bits))
static CYTHON_INLINE wide w_decrement(wide a) EACH_PART(PART_DECREMENT(a.of[i]))
/* All ones in the lanes that are zero, and zero in the rest. */
static CYTHON_INLINE wide w_is_zero(wide a) EACH_PART(PART_IS_ZERO(a.of[i]))

/* In a loop, GCC makes a plain assignment 16 bytes at a time, and a wider load from there must then wait. */
static CYTHON_INLINE void w_store(wide *to, wide a) { for (int i = 0; i < PARTS; i++) to->of[i] = a.of[i]; }

/* 1 if any bit is set, or else 0. */
static CYTHON_INLINE size_t w_any(wide a) {
    part all = a.of[0];
    for (int i = 1; i < PARTS; i++) all = PART_OR(all, a.of[i]);
#if LANE_BITS == 4
    return v_nonzero(all) != 0;
#elif LANE_BITS == 3
    return !_mm256_testz_si256((__m256i)all, (__m256i)all);
#else
    uint64_t halves[2] = {0, 0};
    memcpy(halves, &all, sizeof all);
    return (halves[0] | halves[1]) != 0;
#endif
}

/* For each of the sixteen lanes, look up `count` indexes below 32 in a table of 32 entries:
 *
 *     out[i * stride].lane = (tables + table_at[lane])[(indexes + indexes_at[lane])[i]]
 *
 * It may read and write as if `count` were rounded up to a multiple of 8. */
static CYTHON_INLINE void w_look_up(const uint32_t *tables, const uint32_t *table_at, const uint8_t *indexes,
                                    const uint32_t *indexes_at, size_t count, wide *out, size_t stride) {
#if LANE_BITS == 4
    for (size_t done = 0; done < count; done += 8, indexes += 8, out += 8 * stride) {
        __m512i rows[8], columns[8]; /* a row has eight entries for each of two lanes */
        for (int row = 0; row < 8; row++) {
            int low = row + (row & 4), high = low + 4;
            const uint32_t *low_table = tables + table_at[low], *high_table = tables + table_at[high];
            __m512i both = _mm512_cvtepu8_epi32(_mm_unpacklo_epi64(_mm_loadl_epi64((const __m128i *)(indexes + indexes_at[low])),
                                                                   _mm_loadl_epi64((const __m128i *)(indexes + indexes_at[high]))));
            both = _mm512_mask2_permutex2var_epi32((__m512i)v_load(low_table), both, 0x00ff, (__m512i)v_load(low_table + 16));
            rows[row] = _mm512_mask2_permutex2var_epi32((__m512i)v_load(high_table), both, 0xff00, (__m512i)v_load(high_table + 16));
        }
        for (int at = 0; at < 8; at += 4) {
            __m512i a = _mm512_unpacklo_epi32(rows[at], rows[at + 1]), b = _mm512_unpacklo_epi32(rows[at + 2], rows[at + 3]);
            __m512i c = _mm512_unpackhi_epi32(rows[at], rows[at + 1]), d = _mm512_unpackhi_epi32(rows[at + 2], rows[at + 3]);
            columns[at] = _mm512_unpacklo_epi64(a, b), columns[at + 1] = _mm512_unpackhi_epi64(a, b);
            columns[at + 2] = _mm512_unpacklo_epi64(c, d), columns[at + 3] = _mm512_unpackhi_epi64(c, d);
        }
        for (int i = 0; i < 4; i++) {
            out[i * stride].of[0] = (vec)_mm512_shuffle_i32x4(columns[i], columns[i + 4], 0x88);
            out[(i + 4) * stride].of[0] = (vec)_mm512_shuffle_i32x4(columns[i], columns[i + 4], 0xdd);
        }
    }
#else
    for (int lane = 0; lane < 16; lane += 4) {
        const uint32_t *table[4];
        const uint8_t *index[4];
        uint32_t *to = (uint32_t *)out + lane;
        for (int j = 0; j < 4; j++) table[j] = tables + table_at[lane + j], index[j] = indexes + indexes_at[lane + j];
        for (size_t i = 0; i < count; i++, to += 16 * stride)
            for (int j = 0; j < 4; j++) to[j] = table[j][index[j][i]];
    }
#endif
}
