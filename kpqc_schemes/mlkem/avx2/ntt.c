// The AVX2 transforms. Their contracts are in kernels.h.
//
// Each half of a polynomial takes six layers in eight registers. For the three shortest, a pair of
// vectors is shuffled so that partners share a lane. The third shuffle restores the order.
#include "vector.h"

#define HALF (VECTORS / 2)

KPQC_INLINE void split(vector *x, vector *y, const factor *root) {
    const vector product = times(*y, root);
    *y = _mm256_sub_epi16(*x, product);
    *x = _mm256_add_epi16(*x, product);
}

KPQC_INLINE void join(vector *x, vector *y, const factor *root) {
    const vector difference = _mm256_sub_epi16(*x, *y);
    *x = _mm256_add_epi16(*x, *y);
    *y = times(difference, root);
}

KPQC_INLINE void exchange_halves(vector *x, vector *y) {
    const vector low = _mm256_permute2x128_si256(*x, *y, 0x20);
    *y = _mm256_permute2x128_si256(*x, *y, 0x31);
    *x = low;
}

KPQC_INLINE void interleave_blocks(vector *x, vector *y) {
    const vector low = _mm256_unpacklo_epi32(*x, *y);
    *y = _mm256_unpackhi_epi32(*x, *y);
    *x = low;
}

KPQC_INLINE void deinterleave_blocks(vector *x, vector *y) {
    const __m256 a = _mm256_castsi256_ps(*x), b = _mm256_castsi256_ps(*y);
    *x = _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0x88));
    *y = _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0xDD));
}

// The node of vectors i and i + distance.
KPQC_INLINE size_t node_of(size_t i, size_t distance) {
    return (VECTORS + i) / (2 * distance);
}

// Of the layers within vectors i and i + 1, the longest first.
KPQC_INLINE size_t lane_factor(size_t i, size_t layer) {
    return FIRST_LANE_FACTOR + 3 * (i / 2) + layer;
}

// In: any. Out: 2200.
KPQC_INLINE vector shrink(vector x) {
    const vector quotient = _mm256_mulhrs_epi16(x, multiplier(0x8000 / Q + 1));
    return _mm256_sub_epi16(x, _mm256_mullo_epi16(quotient, multiplier(Q)));
}

KPQC_INLINE void split_half(poly *p, size_t first) {
    vector v[HALF];
    KPQC_UNROLL
    for (size_t i = 0; i < HALF; i++) {
        v[i] = load_values(p, first + i);
    }
    KPQC_UNROLL
    for (size_t layer = 0; layer < 3; layer++) {
        const size_t distance = 4u >> layer;
        KPQC_UNROLL
        for (size_t i = 0; i < HALF; i++) {
            if ((i & distance) == 0) {
                split(&v[i], &v[i + distance], &split_factors[node_of(first + i, distance)]);
            }
        }
    }
    KPQC_UNROLL
    for (size_t layer = 0; layer < 3; layer++) {
        KPQC_UNROLL
        for (size_t i = 0; i < HALF; i += 2) {
            if (layer == 0) {
                exchange_halves(&v[i], &v[i + 1]);
            }
            split(&v[i], &v[i + 1], &split_factors[lane_factor(first + i, layer)]);
            interleave_blocks(&v[i], &v[i + 1]);
        }
    }
    KPQC_UNROLL
    for (size_t i = 0; i < HALF; i += 2) {
        exchange_halves(&v[i], &v[i + 1]);
        store_values(p, first + i, v[i]);
        store_values(p, first + i + 1, v[i + 1]);
    }
}

// Seven layers take q to 16,600.
void ntt(poly *p) {
    assert_bound(p->values, MLKEM_N, Q);
    KPQC_UNROLL
    for (size_t i = 0; i < HALF; i++) {
        vector x = load_values(p, i), y = load_values(p, HALF + i);
        split(&x, &y, &split_factors[1]);
        store_values(p, i, x);
        store_values(p, HALF + i, y);
    }
    split_half(p, 0);
    split_half(p, HALF);
}

// Four layers take the sums to 16 PRODUCT_BOUND. They shrink there, and no product exceeds 2510, so
// the other three layers stay within eight times that.
KPQC_INLINE void join_half(poly *p, size_t first) {
    vector v[HALF];
    KPQC_UNROLL
    for (size_t i = 0; i < HALF; i += 2) {
        v[i] = load_values(p, first + i);
        v[i + 1] = load_values(p, first + i + 1);
        exchange_halves(&v[i], &v[i + 1]);
    }
    KPQC_UNROLL
    for (size_t layer = 0; layer < 3; layer++) {
        KPQC_UNROLL
        for (size_t i = 0; i < HALF; i += 2) {
            deinterleave_blocks(&v[i], &v[i + 1]);
            join(&v[i], &v[i + 1], &join_factors[lane_factor(first + i, 2 - layer)]);
            if (layer == 2) {
                exchange_halves(&v[i], &v[i + 1]);
            }
        }
    }
    KPQC_UNROLL
    for (size_t layer = 0; layer < 3; layer++) {
        const size_t distance = 1u << layer;
        KPQC_UNROLL
        for (size_t i = 0; i < HALF; i++) {
            if ((i & distance) == 0) {
                join(&v[i], &v[i + distance], &join_factors[node_of(first + i, distance)]);
                v[i] = layer == 0 ? shrink(v[i]) : v[i];
            }
        }
    }
    KPQC_UNROLL
    for (size_t i = 0; i < HALF; i++) {
        store_values(p, first + i, v[i]);
    }
}

void inverse_ntt(poly *p) {
    assert_bound(p->values, MLKEM_N, PRODUCT_BOUND);
    join_half(p, 0);
    join_half(p, HALF);
    KPQC_UNROLL
    for (size_t i = 0; i < HALF; i++) {
        vector x = load_values(p, i), y = load_values(p, HALF + i);
        join(&x, &y, &join_factors[1]);
        store_values(p, i, times(x, &join_factors[0]));
        store_values(p, HALF + i, y);
    }
}
