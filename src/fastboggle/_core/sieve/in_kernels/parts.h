/* The sieve's vector operations. Include an instruction set's header from lanes/kernels/ first.
 *
 * A part is one register. It is read as bits, as lanes of 32 bits or, where `half` is true, as lanes of 16 bits.
 * `half` is a constant once these are inlined. The operations are functions because MSVC has no vector operators. */
#include <string.h>

#if LANE_BITS == 0 && (defined(__SSE2__) || defined(_M_X64))
#include <emmintrin.h>
#define HAS_SSE2
#endif
#define OPERATION static CYTHON_INLINE

#if defined(HAS_SSE2) && !defined(__GNUC__)
typedef __m128i part;
OPERATION part p_splat(uint32_t value) { return _mm_set1_epi32((int)value); }
OPERATION part p_and(part a, part b) { return _mm_and_si128(a, b); }
OPERATION part p_or(part a, part b) { return _mm_or_si128(a, b); }
OPERATION part p_xor(part a, part b) { return _mm_xor_si128(a, b); }
OPERATION part p_without(part a, part b) { return _mm_andnot_si128(b, a); }
OPERATION part p_left(part a, int bits, int half) { return half ? _mm_slli_epi16(a, bits) : _mm_slli_epi32(a, bits); }
OPERATION part p_right(part a, int bits, int half) { return half ? _mm_srli_epi16(a, bits) : _mm_srli_epi32(a, bits); }
OPERATION part p_decrement(part a, int half) { return half ? _mm_add_epi16(a, p_splat(~0u)) : _mm_add_epi32(a, p_splat(~0u)); }
OPERATION part p_is_zero(part a, int half) { return half ? _mm_cmpeq_epi16(a, p_splat(0)) : _mm_cmpeq_epi32(a, p_splat(0)); }
#else
#ifdef __GNUC__
enum { PART_BYTES = LANE_BITS ? 4 << LANE_BITS : 16 };
typedef uint32_t part __attribute__((vector_size(PART_BYTES))); /* of uint32_t, so that C lets it be read as such */
typedef uint16_t halves __attribute__((vector_size(PART_BYTES)));
#define IN_EACH_LANE(operation) (half ? (part)((halves)a operation) : (part)(a operation))
OPERATION part p_is_zero(part a, int half) { return IN_EACH_LANE(== 0); }
#else
typedef uint32_t part;
#define IN_EACH_LANE(operation) (half ? ((a >> 16) operation) << 16 | (uint16_t)((a & 0xFFFF) operation) : a operation)
OPERATION part p_is_zero(part a, int half) { return (IN_EACH_LANE(== 0)) * (half ? 0xFFFFu : ~0u); }
#endif
OPERATION part p_splat(uint32_t value) { return (part){0} + value; }
OPERATION part p_and(part a, part b) { return a & b; }
OPERATION part p_or(part a, part b) { return a | b; }
OPERATION part p_xor(part a, part b) { return a ^ b; }
OPERATION part p_without(part a, part b) { return a & ~b; }
OPERATION part p_left(part a, int bits, int half) { return IN_EACH_LANE(<< bits); }
OPERATION part p_right(part a, int bits, int half) { return IN_EACH_LANE(>> bits); }
OPERATION part p_decrement(part a, int half) { return IN_EACH_LANE(- 1); }
#endif

enum { PARTS = 64 / sizeof(part) }; /* in 512 bits */

OPERATION uint32_t p_lane(const void *lanes, size_t lane, int half) {
    uint16_t short_lane;
    if (!half) return ((const uint32_t *)lanes)[lane];
    memcpy(&short_lane, (const char *)lanes + 2 * lane, 2);
    return short_lane;
}

/* A bit for each lane that is not zero. */
OPERATION uint32_t p_filled(part a, int half) {
#if LANE_BITS == 4
    return half ? _mm512_test_epi16_mask((__m512i)a, (__m512i)a) : _mm512_test_epi32_mask((__m512i)a, (__m512i)a);
#elif LANE_BITS == 3
    __m256i zero = (__m256i)p_is_zero(a, half);
    if (!half) return _mm256_movemask_ps((__m256)zero) ^ 0xFF;
    return _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(zero), _mm256_extracti128_si256(zero, 1))) ^ 0xFFFF;
#elif LANE_BITS == 2
    if (!half) return vaddvq_u32((uint32x4_t)p_without((part){1, 2, 4, 8}, p_is_zero(a, 0)));
    return vaddvq_u16((uint16x8_t)p_without((part)(halves){1, 2, 4, 8, 16, 32, 64, 128}, p_is_zero(a, 1)));
#elif defined(HAS_SSE2)
    union { part lanes; __m128i bits; } zero = {p_is_zero(a, half)};
    if (!half) return _mm_movemask_ps(_mm_castsi128_ps(zero.bits)) ^ 0xF;
    return _mm_movemask_epi8(_mm_packs_epi16(zero.bits, _mm_setzero_si128())) ^ 0xFF;
#else
    uint32_t bits = 0;
    for (size_t lane = 0; lane < sizeof a / (half ? 2 : 4); lane++) bits |= (uint32_t)(p_lane(&a, lane, half) != 0) << lane;
    return bits;
#endif
}

#include "matching.h"
