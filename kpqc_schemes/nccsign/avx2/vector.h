// Eight coefficients, on which C's operators work.
#ifndef NCCSIGN_AVX2_VECTOR_H
#define NCCSIGN_AVX2_VECTOR_H

#include <immintrin.h>
#include <stdint.h>

#include "compiler.h"

#define LANES 8

typedef int32_t vector __attribute__((vector_size(32), may_alias));
typedef int32_t unaligned_vector __attribute__((vector_size(32), may_alias, aligned(4)));

// The same bits as four numbers.
typedef uint64_t wide_vector __attribute__((vector_size(32)));

KPQC_INLINE vector in_all_lanes(int32_t value) {
    return (vector)_mm256_set1_epi32(value);
}

KPQC_INLINE __m256i load_halves(const uint8_t *low, const uint8_t *high) {
    return _mm256_loadu2_m128i((const __m128i *)high, (const __m128i *)low);
}

#endif
