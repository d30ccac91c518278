// Arithmetic modulo q on sixteen values at once. A vector holds one lane of a group of blocks, so
// products and inverses need no shuffles.
#ifndef NTRUPLUS_AVX2_VECTOR_H
#define NTRUPLUS_AVX2_VECTOR_H

#include <immintrin.h>

#include "field.h"

typedef __m256i vector;

// A factor for times(), with its product by 1/q mod 2^16.
typedef struct {
    vector value;
    vector over_q;
} factor;

KPQC_INLINE vector splat(int16_t x) {
    return _mm256_set1_epi16(x);
}

KPQC_INLINE vector load(const int16_t *a) {
    return _mm256_load_si256((const vector *)a);
}

KPQC_INLINE void store(int16_t *a, vector x) {
    _mm256_store_si256((vector *)a, x);
}

// Sixteen bytes for each half, at any alignment.
KPQC_INLINE vector load_halves(const void *low, const void *high) {
    return _mm256_loadu2_m128i(high, low);
}

KPQC_INLINE vector add(vector x, vector y) {
    return _mm256_add_epi16(x, y);
}

KPQC_INLINE vector sub(vector x, vector y) {
    return _mm256_sub_epi16(x, y);
}

KPQC_INLINE factor prepare(vector y) {
    return (factor){y, _mm256_mullo_epi16(y, splat(Q_INVERSE))};
}

// x * y / 2^16 mod q. Out: at most q/2 + |x y| / 2^16.
KPQC_INLINE vector times(vector x, factor y) {
    vector multiple = _mm256_mullo_epi16(x, y.over_q);
    return sub(_mm256_mulhi_epi16(x, y.value), _mm256_mulhi_epi16(multiple, splat(Q)));
}

// x / q in ten fractional bits, rounded down and off by less than 1/q besides.
KPQC_INLINE vector scaled_quotient(vector x) {
    return _mm256_mulhi_epi16(x, splat((1 << 26) / Q));
}

// In: any. Out: (q+1)/2, and (q-1)/2 for |x| <= 2q.
KPQC_INLINE vector centre(vector x) {
    const vector quotient = _mm256_mulhrs_epi16(scaled_quotient(x), splat(1 << 5));
    return sub(x, _mm256_mullo_epi16(quotient, splat(Q)));
}

#endif
