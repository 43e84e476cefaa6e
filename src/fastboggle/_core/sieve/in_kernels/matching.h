/* Find where given bytes lie in rows of bytes, for 64 lanes at once. parts.h includes this.
 *
 * A row is 32 bytes, or 16 where `half` is true. A byte is below 32, or is 32 and matches nothing. p_index_row turns a
 * row into an index of p_index_size bytes, whose layout is the instruction set's choice. Then p_match does this:
 *
 *     lane of out[i] = a bit for each place, in the row at indexes + index_at[lane], of (bytes + bytes_at[lane])[i]
 *
 * for each i below `count`. Each out[i] is 64 lanes. It may read and write as if `count` were rounded up to 8. */

#if LANE_BITS == 4 /* The index is the row itself, and one comparison serves two bytes, or four. */
OPERATION size_t p_index_size(int half) { return half ? 16 : 32; }
OPERATION void p_index_row(uint8_t *index, const uint8_t *row, int half) { memcpy(index, row, p_index_size(half)); }

/* The even lanes of two parts, or the odd ones. */
OPERATION part p_alternate(part a, part b, uint32_t odd, int half) {
    part order = v_lane_numbers() * (half ? 0x40004 : 2) + (half ? 0x20000 + 0x10001 * odd : odd);
    if (half) return (part)_mm512_permutex2var_epi16((__m512i)a, (__m512i)order, (__m512i)b);
    return (part)_mm512_permutex2var_epi32((__m512i)a, (__m512i)order, (__m512i)b);
}

OPERATION void p_match(const uint8_t *indexes, const uint32_t *index_at, const uint8_t *bytes, const uint32_t *bytes_at,
                       size_t count, part *out, int half) {
    const size_t at_once = half ? 4 : 2;
    const __m512i spread = (__m512i)((v_lane_numbers() >> (half ? 2 : 3)) * 0x01010101);
    for (size_t done = 0; done < count; done += 8) {
        union { uint64_t by_lane[64]; part parts[8]; } masks[4];
        for (int lane = 0; lane < 64; lane++) {
            const void *index = indexes + index_at[lane];
            __m512i row = half ? _mm512_broadcast_i32x4(_mm_loadu_si128(index)) : _mm512_broadcast_i64x4(_mm256_loadu_si256(index));
            for (size_t i = 0; i < 8 / at_once && (i < 3 || count - done > 6); i++) {
                uint32_t four;
                memcpy(&four, bytes + bytes_at[lane] + done + i * at_once, 4);
                masks[i].by_lane[lane] = _mm512_cmpeq_epi8_mask(_mm512_shuffle_epi8((__m512i)v_splat(four), spread), row);
            }
        }
        for (size_t i = 0; i < 8 / at_once && done + i * at_once < count; i++, out += 8)
            for (size_t at = 0; at < 8 / at_once; at++)
                for (uint32_t odd = 0; odd < 2; odd++) {
                    const part *own = masks[i].parts + at * at_once;
                    part low = p_alternate(own[0], own[1], odd, half);
                    if (!half) { out[4 * odd + at] = low; continue; }
                    part high = p_alternate(own[2], own[3], odd, half);
                    out[2 * odd + at] = p_alternate(low, high, 0, half), out[4 + 2 * odd + at] = p_alternate(low, high, 1, half);
                }
    }
}

#elif LANE_BITS == 3 /* Eight masks by a byte's low three bits, and four by its high two. A shuffle reads each kind. */
OPERATION size_t p_index_size(int half) { return half ? 32 : 48; }

OPERATION void p_index_row(uint8_t *index, const uint8_t *row, int half) {
    __m256i all = _mm256_loadu_si256((const __m256i *)row);
    __m256i low = all & _mm256_set1_epi8(7), high = all & _mm256_set1_epi8(56);
    for (int i = 0; i < 12; i++) {
        uint32_t places = _mm256_movemask_epi8(_mm256_cmpeq_epi8(i < 8 ? low : high, _mm256_set1_epi8(i < 8 ? i : 8 * i - 64)));
        memcpy(index + (half ? 2 : 4) * i, &places, half ? 2 : 4);
    }
}

/* Eight bytes' masks: for one lane, or where `half` is true for this lane and the eighth after it. */
OPERATION __m256i p_match_eight(const uint8_t *indexes, const uint32_t *index_at, const uint8_t *bytes, const uint32_t *bytes_at, int half) {
    const uint32_t *index = (const uint32_t *)(indexes + index_at[0]);
    __m128i eight = _mm_loadl_epi64((const __m128i *)(bytes + bytes_at[0]));
    if (!half) {
        vec wanted = (vec)_mm256_cvtepu8_epi32(eight);
        return (__m256i)v_eight(index, wanted) & (__m256i)_mm256_permutevar_ps(_mm256_broadcast_ps((const __m128 *)(index + 8)), (__m256i)(wanted >> 3));
    }
    const uint32_t *other = (const uint32_t *)(indexes + index_at[8]);
    __m256i both = _mm256_blend_epi32(_mm256_castsi128_si256(eight), _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)(bytes + bytes_at[8]))), 0xf0);
    halves twice = (halves)_mm256_unpacklo_epi8(both, both);
    return _mm256_shuffle_epi8((__m256i)v_two_rows(index, other), (__m256i)((twice + twice) | 0x100)) &
           _mm256_shuffle_epi8((__m256i)v_two_rows(index + 4, other + 4), (__m256i)((twice >> 2 & 0x606) | 0x100));
}

OPERATION void p_match(const uint8_t *indexes, const uint32_t *index_at, const uint8_t *bytes, const uint32_t *bytes_at,
                       size_t count, part *out, int half) {
    const int parts = half ? 4 : 8, lanes = 64 / parts;
    for (size_t done = 0; done < count; done += 8, out += 8 * parts)
        for (int at = 0; at < parts; at++) {
            __m256i a[8], b[8], c[8]; /* the steps of a transposition */
            for (int i = 0; i < 8; i++) a[i] = p_match_eight(indexes, index_at + at * lanes + i, bytes + done, bytes_at + at * lanes + i, half);
            for (int i = 0; i < 8; i += 2) {
                b[i] = half ? _mm256_unpacklo_epi16(a[i], a[i + 1]) : _mm256_unpacklo_epi32(a[i], a[i + 1]);
                b[i + 1] = half ? _mm256_unpackhi_epi16(a[i], a[i + 1]) : _mm256_unpackhi_epi32(a[i], a[i + 1]);
            }
            for (int i = 0; i < 8; i += 2) {
                __m256i x = b[(i & 4) + i / 2 % 2], y = b[(i & 4) + i / 2 % 2 + 2];
                c[i] = half ? _mm256_unpacklo_epi32(x, y) : _mm256_unpacklo_epi64(x, y);
                c[i + 1] = half ? _mm256_unpackhi_epi32(x, y) : _mm256_unpackhi_epi64(x, y);
            }
            for (int i = 0; i < 4; i++) {
                __m256i x = c[i], y = c[i + 4];
                out[(half ? 2 * i : i) * parts + at] = (part)(half ? _mm256_unpacklo_epi64(x, y) : _mm256_permute2x128_si256(x, y, 0x20));
                out[(half ? 2 * i + 1 : i + 4) * parts + at] = (part)(half ? _mm256_unpackhi_epi64(x, y) : _mm256_permute2x128_si256(x, y, 0x31));
            }
        }
}

#else /* A mask for each byte. */
OPERATION size_t p_index_size(int half) { return half ? 64 : 128; }

OPERATION void p_index_row(uint8_t *index, const uint8_t *row, int half) {
    uint32_t masks[33] = {0};
    for (int place = 0; place < (half ? 16 : 32); place++) masks[row[place]] |= 1u << place;
    for (int i = 0; i < 32; i++) {
        uint16_t short_mask = (uint16_t)masks[i];
        memcpy(index + (half ? 2 : 4) * i, half ? (void *)&short_mask : (void *)&masks[i], half ? 2 : 4);
    }
}

OPERATION void p_match(const uint8_t *indexes, const uint32_t *index_at, const uint8_t *bytes, const uint32_t *bytes_at,
                       size_t count, part *out, int half) {
    const size_t size = half ? 2 : 4;
    for (int lane = 0; lane < 64; lane += 4) {
        const uint8_t *index[4], *wanted[4];
        uint8_t *to = (uint8_t *)out + size * lane;
        for (int j = 0; j < 4; j++) index[j] = indexes + index_at[lane + j], wanted[j] = bytes + bytes_at[lane + j];
        for (size_t i = 0; i < count; i++, to += 64 * size)
            for (int j = 0; j < 4; j++) memcpy(to + size * j, index[j] + size * wanted[j][i], size);
    }
}
#endif
