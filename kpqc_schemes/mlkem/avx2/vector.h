// Arithmetic modulo q on sixteen values at once, and the tables of generated/tables_avx2.c.
#ifndef MLKEM_AVX2_VECTOR_H
#define MLKEM_AVX2_VECTOR_H

#include "avx2.h"
#include "field.h"
#include "kernels.h"

#define VECTORS (MLKEM_N / 16) // in a polynomial
#define Q_INVERSE 62209        // modulo 2^16
#define R (0x10000 % Q)        // by which every Montgomery reduction divides

typedef __m256i vector;

// A constant for each lane: w R mod q, within Q / 2, and that times 1 / q modulo 2^16.
typedef struct {
    _Alignas(32) int16_t value[16];
    int16_t over_q[16];
} factor;

#define split_factors KPQC_NAME(split_factors_avx2)
#define join_factors KPQC_NAME(join_factors_avx2)
#define square_weights KPQC_NAME(square_weights_avx2)
#define kept_lanes KPQC_NAME(kept_lanes_avx2)

// Entries 1 to 15 are those nodes of the tree in roots.h. Three more follow for each pair of
// vectors, with a root for each lane. In `join_factors`, 0 is 1 / 128 and node 1 includes it.
#define FIRST_LANE_FACTOR 16
extern const factor split_factors[FIRST_LANE_FACTOR + 3 * VECTORS / 2];
extern const factor join_factors[FIRST_LANE_FACTOR + 3 * VECTORS / 2];

// For each block, (root - 1) R and then 0.
extern const poly square_weights;

// For each set of eight lanes, the shuffle that moves them to the front.
extern const uint8_t kept_lanes[256][16];

// The optimiser must not see the constant, or a product with it becomes a chain of shifts and sums.
KPQC_INLINE vector multiplier(int x) {
    vector lanes = _mm256_set1_epi16((int16_t)x);
    __asm__("" : "+x"(lanes));
    return lanes;
}

KPQC_INLINE vector load_values(const poly *p, size_t i) {
    return load(p->values + 16 * i);
}

KPQC_INLINE void store_values(poly *p, size_t i, vector x) {
    store(p->values + 16 * i, x);
}

// A 32-bit number over R, from its high half and its low half over q. Out: Q / 2 + 1 + |high|.
KPQC_INLINE vector montgomery(vector high, vector low_over_q) {
    return _mm256_sub_epi16(high, _mm256_mulhi_epi16(low_over_q, multiplier(Q)));
}

// Out: Q / 2 + 1 + |x| / 39.
KPQC_INLINE vector times(vector x, const factor *w) {
    return montgomery(_mm256_mulhi_epi16(x, load(w->value)),
                      _mm256_mullo_epi16(x, load(w->over_q)));
}

#endif
