// Short names for vectors of eight coefficients.
#ifndef MLDSA_AVX2_VECTOR_H
#define MLDSA_AVX2_VECTOR_H

#include "avx2.h"

#define LANES 8

KPQC_INLINE __m256i splat(int32_t x) {
    return _mm256_set1_epi32(x);
}

KPQC_INLINE __m256i add(__m256i a, __m256i b) {
    return _mm256_add_epi32(a, b);
}

KPQC_INLINE __m256i subtract(__m256i a, __m256i b) {
    return _mm256_sub_epi32(a, b);
}

// The compiler would spell a constant factor out in shifts.
KPQC_INLINE __m256i hidden_splat(int32_t x) {
    __m256i vector = splat(x);
    __asm__("" : "+x"(vector));
    return vector;
}

// Each odd lane, in the even lane before it too.
KPQC_INLINE __m256i odd_lanes(__m256i x) {
    return _mm256_castps_si256(_mm256_movehdup_ps(_mm256_castsi256_ps(x)));
}

// The upper words of the 64-bit results for the even and the odd lanes.
KPQC_INLINE __m256i upper_words(__m256i even, __m256i odd) {
    return _mm256_blend_epi32(odd_lanes(even), odd, 0xAA);
}

// Bit i is the sign of lane i.
KPQC_INLINE uint32_t signs(__m256i x) {
    return (uint32_t)_mm256_movemask_ps(_mm256_castsi256_ps(x));
}

#endif
