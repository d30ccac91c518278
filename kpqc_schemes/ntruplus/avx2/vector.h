// Arithmetic modulo q on sixteen values at once. A vector holds one lane of a group of blocks, so
// products and inverses need no shuffles.
#ifndef NTRUPLUS_AVX2_VECTOR_H
#define NTRUPLUS_AVX2_VECTOR_H

#include "avx2.h"
#include "field.h"

// R is 2^16, by which every times() divides.
#define R_SQUARED 867 // mod q

typedef __m256i vector;

// A factor for times(), with its product by 1/q mod 2^16.
typedef struct {
    vector value;
    vector over_q;
} factor;

typedef struct {
    _Alignas(32) int16_t value[16];
    int16_t over_q[16];
} stored_factor;

KPQC_INLINE vector splat(int16_t x) {
    return _mm256_set1_epi16(x);
}

// Hides a constant, so that a product with it does not become a longer chain of shifts and sums.
KPQC_INLINE vector opaque(vector x) {
    __asm__("" : "+x"(x));
    return x;
}

// Rearranges the eight values of each half.
KPQC_INLINE vector pick_values(vector x, int p0, int p1, int p2, int p3, int p4, int p5, int p6,
                               int p7) {
#define PICK(p) (int16_t)(0x0202 * (p) + 0x0100)
#define PICKS PICK(p0), PICK(p1), PICK(p2), PICK(p3), PICK(p4), PICK(p5), PICK(p6), PICK(p7)
    return _mm256_shuffle_epi8(x, _mm256_setr_epi16(PICKS, PICKS));
#undef PICKS
#undef PICK
}

KPQC_INLINE vector add(vector x, vector y) {
    return _mm256_add_epi16(x, y);
}

KPQC_INLINE vector sub(vector x, vector y) {
    return _mm256_sub_epi16(x, y);
}

KPQC_INLINE factor prepare(vector y) {
    return (factor){y, _mm256_mullo_epi16(y, opaque(splat(Q_INVERSE)))};
}

KPQC_INLINE factor constant_factor(int16_t y) {
    return (factor){splat(y), opaque(splat((int16_t)(y * Q_INVERSE)))};
}

KPQC_INLINE factor load_factor(const stored_factor *y) {
    return (factor){load(y->value), load(y->over_q)};
}

// x * y / 2^16 mod q. Out: at most q/2 + |x y| / 2^16.
KPQC_INLINE vector times(vector x, factor y) {
    vector multiple = _mm256_mullo_epi16(x, y.over_q);
    return sub(_mm256_mulhi_epi16(x, y.value), _mm256_mulhi_epi16(multiple, opaque(splat(Q))));
}

// x / q in ten fractional bits, rounded down and off by less than 1/q besides.
KPQC_INLINE vector scaled_quotient(vector x) {
    return _mm256_mulhi_epi16(x, splat((1 << 26) / Q));
}

// In: any. Out: (q+1)/2, and (q-1)/2 for |x| <= 2q.
KPQC_INLINE vector centre(vector x) {
    const vector quotient = _mm256_mulhrs_epi16(scaled_quotient(x), splat(1 << 5));
    return sub(x, _mm256_mullo_epi16(quotient, opaque(splat(Q))));
}

// In: any. Out: in [0, q).
KPQC_INLINE vector canonical_vector(vector x) {
    const vector quotient = _mm256_srai_epi16(scaled_quotient(x), 10);
    const vector at_most_q = sub(x, _mm256_mullo_epi16(quotient, opaque(splat(Q))));
    return _mm256_min_epu16(at_most_q, sub(at_most_q, opaque(splat(Q))));
}

// Non-zero if any bit is set.
KPQC_INLINE uint32_t any_bit(vector x) {
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi16(x, _mm256_setzero_si256()));
}

#endif
