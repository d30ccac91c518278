// Rows of Nussbaumer's transform, two at a time. Each half of a vector belongs to one row, so a
// power of Y never crosses between halves.
#ifndef SMAUGT_AVX2_ROWS_H
#define SMAUGT_AVX2_ROWS_H

#include "vector.h"

// Unrolled, the transforms take a sanitizer half a minute to compile.
#ifdef KPQC_DEBUG
#undef KPQC_UNROLL
#define KPQC_UNROLL
#endif

typedef struct {
    __m256i low;  // the factors of Y^0 to Y^7
    __m256i high; // those of Y^8 to Y^15
} rows;

KPQC_INLINE __m256i negative(__m256i a) {
    return _mm256_sub_epi16(_mm256_setzero_si256(), a);
}

KPQC_INLINE rows add_rows(rows a, rows b) {
    return (rows){_mm256_add_epi16(a.low, b.low), _mm256_add_epi16(a.high, b.high)};
}

KPQC_INLINE rows subtract_rows(rows a, rows b) {
    return (rows){_mm256_sub_epi16(a.low, b.low), _mm256_sub_epi16(a.high, b.high)};
}

// In each half, moves `a` up by 0 to 7 lanes and fills in from the top of `below`. The instruction
// takes only a literal; the switch folds away once the caller's loop is unrolled.
KPQC_INLINE __m256i shift_up(__m256i a, __m256i below, unsigned lanes) {
#define SHIFT_CASE(n)                                                                              \
    case n:                                                                                        \
        return _mm256_alignr_epi8(a, below, 16 - 2 * n)
    switch (lanes) {
        SHIFT_CASE(1);
        SHIFT_CASE(2);
        SHIFT_CASE(3);
        SHIFT_CASE(4);
        SHIFT_CASE(5);
        SHIFT_CASE(6);
        SHIFT_CASE(7);
    default:
        return a;
    }
}

// a Y^power, for a power below 16.
KPQC_INLINE rows rotate(rows a, unsigned power) {
    const __m256i wrapped = negative(a.high);
    if (power < 8) {
        return (rows){shift_up(a.low, wrapped, power), shift_up(a.high, a.low, power)};
    }
    return (rows){shift_up(wrapped, negative(a.low), power - 8),
                  shift_up(a.low, wrapped, power - 8)};
}

// Transposes eight vectors, as one 8 by 8 matrix in each half. `out` may equal `in`.
KPQC_INLINE void transpose(__m256i out[8], const __m256i in[8]) {
    __m256i twos[8], fours[8];
    KPQC_UNROLL
    for (size_t i = 0; i < 4; i++) {
        twos[i] = _mm256_unpacklo_epi16(in[2 * i], in[2 * i + 1]);
        twos[i + 4] = _mm256_unpackhi_epi16(in[2 * i], in[2 * i + 1]);
    }
    KPQC_UNROLL
    for (size_t i = 0; i < 4; i++) {
        fours[i / 2 * 4 + i % 2] = _mm256_unpacklo_epi32(twos[2 * i], twos[2 * i + 1]);
        fours[i / 2 * 4 + i % 2 + 2] = _mm256_unpackhi_epi32(twos[2 * i], twos[2 * i + 1]);
    }
    KPQC_UNROLL
    for (size_t i = 0; i < 4; i++) {
        out[2 * i] = _mm256_unpacklo_epi64(fours[2 * i], fours[2 * i + 1]);
        out[2 * i + 1] = _mm256_unpackhi_epi64(fours[2 * i], fours[2 * i + 1]);
    }
}

KPQC_INLINE __m256i low_halves(__m256i a, __m256i b) {
    return _mm256_inserti128_si256(a, _mm256_castsi256_si128(b), 1);
}

KPQC_INLINE __m256i high_halves(__m256i a, __m256i b) {
    return _mm256_permute2x128_si256(a, b, 0x31);
}

#endif
