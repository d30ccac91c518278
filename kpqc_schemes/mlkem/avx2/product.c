// The AVX2 products of transforms. Their contracts are in kernels.h.
#include "vector.h"

#define SWAP_LANES 0x0D0C0F0E09080B0A, 0x0504070601000302

// Out: the sums of the even and the odd lanes over R, within 15,500 for the sums of poly.h.
KPQC_INLINE vector narrow(vector even, vector odd) {
    const vector low = _mm256_blend_epi16(even, _mm256_slli_epi32(odd, 16), 0xAA);
    const vector high = _mm256_blend_epi16(_mm256_srli_epi32(even, 16), odd, 0xAA);
    return montgomery(high, _mm256_mullo_epi16(low, multiplier(Q_INVERSE)));
}

// A block's constant is a0 b0 + a1 b1, plus (root - 1) a1 b1. Out: PRODUCT_BOUND.
KPQC_INLINE vector sum_products(const poly *a, const poly *b, size_t i) {
    const vector swap = _mm256_set_epi64x(SWAP_LANES, SWAP_LANES);
    const vector odd_lanes = _mm256_set1_epi32((int32_t)0xFFFF0000);
    vector constant = _mm256_setzero_si256(), linear = constant, square = constant;
    KPQC_UNROLL
    for (size_t j = 0; j < MLKEM_RANK; j++) {
        const vector x = load_values(a + j, i), y = load_values(b + j, i);
        constant = _mm256_add_epi32(constant, _mm256_madd_epi16(x, y));
        linear = _mm256_add_epi32(linear, _mm256_madd_epi16(x, _mm256_shuffle_epi8(y, swap)));
        square = _mm256_add_epi32(square, _mm256_madd_epi16(x, _mm256_and_si256(y, odd_lanes)));
    }
    square = montgomery(_mm256_srli_epi32(square, 16),
                        _mm256_mullo_epi16(square, multiplier(Q_INVERSE)));
    constant =
        _mm256_add_epi32(constant, _mm256_madd_epi16(square, load_values(&square_weights, i)));
    const vector over_r = narrow(constant, linear);
    return montgomery(_mm256_mulhi_epi16(over_r, multiplier(R * R % Q)),
                      _mm256_mullo_epi16(over_r, multiplier(R * R % Q * Q_INVERSE)));
}

void inner_product(poly *p, const poly a[MLKEM_RANK], const poly b[MLKEM_RANK]) {
    for (size_t i = 0; i < VECTORS; i++) {
        store_values(p, i, sum_products(a, b, i));
    }
}

void add_inner_product(poly *p, const poly a[MLKEM_RANK], const poly b[MLKEM_RANK]) {
    for (size_t i = 0; i < VECTORS; i++) {
        store_values(p, i, _mm256_add_epi16(load_values(p, i), sum_products(a, b, i)));
    }
}
