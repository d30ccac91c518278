// Short names for what all AVX2 kernels use. Memory may have any alignment.
#ifndef HAETAE_AVX2_VECTOR_H
#define HAETAE_AVX2_VECTOR_H

#include <stdint.h>

#include "avx2.h"

typedef __m256i vector;

// The same bits as four unsigned or eight signed numbers, on which C's operators work.
typedef uint64_t words __attribute__((vector_size(32)));
typedef int32_t ints __attribute__((vector_size(32)));

#define WAYS 4
#define SHORTS_PER_VECTOR 16

KPQC_INLINE vector splat16(uint16_t x) {
    return _mm256_set1_epi16((int16_t)x);
}

KPQC_INLINE words splat64(uint64_t x) {
    return (words){x, x, x, x};
}

// Multiplies the low 32 bits of each word.
KPQC_INLINE words times(words a, words b) {
    return (words)_mm256_mul_epu32((vector)a, (vector)b);
}

// Gives ones where a < b, for words below 2^63.
KPQC_INLINE words where_below(words a, words b) {
    return (words)_mm256_cmpgt_epi64((vector)b, (vector)a);
}

#endif
