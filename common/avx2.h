// Short names for moving AVX2 vectors, for a family's own files. Memory may have any alignment.
#ifndef KPQC_AVX2_H
#define KPQC_AVX2_H

#include <immintrin.h>

#include "compiler.h"

KPQC_INLINE __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

KPQC_INLINE void store(void *to, __m256i x) {
    _mm256_storeu_si256(to, x);
}

// Sixteen bytes, in both halves.
KPQC_INLINE __m256i load_twice(const void *from) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128(from));
}

// Sixteen bytes for each half.
KPQC_INLINE __m256i load_halves(const void *low, const void *high) {
    return _mm256_loadu2_m128i(high, low);
}

#endif
