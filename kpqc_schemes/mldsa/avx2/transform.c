// The transform in two passes: two layers across the quarters, and six within eight vectors. The
// last three interleave two vectors again and again, which in the end restores their order.
#include "generated/avx2_roots.h"
#include "kernels.h"
#include "vector.h"

#define GROUP_WORDS (6 * LANES) // of lane_roots, for two vectors

typedef struct {
    __m256i value, even_quotient, odd_quotient;
} factors;

KPQC_INLINE factors in_all_lanes(const factor *f) {
    return (factors){splat(f->value), splat(f->quotient), splat(f->quotient)};
}

KPQC_INLINE factors lane_by_lane(const int32_t *group, size_t layer) {
    const int32_t *at = group + 2 * LANES * layer;
    return (factors){load(at), load(at + LANES), load(at + LANES + 1)};
}

// Barrett's product. With no rounding, it lies in [0, q) but for q |x| / 2^33.
KPQC_INLINE __m256i rounded_product(__m256i x, factors by, __m256i q, int64_t rounding) {
    const __m256i half = _mm256_set1_epi64x(rounding);
    const __m256i even = _mm256_mul_epi32(x, by.even_quotient);
    const __m256i odd = _mm256_mul_epi32(odd_lanes(x), by.odd_quotient);
    const __m256i multiple = upper_words(_mm256_add_epi64(even, half), _mm256_add_epi64(odd, half));
    return subtract(_mm256_mullo_epi32(x, by.value), _mm256_mullo_epi32(multiple, q));
}

// It adds under 1.01 q to values below 10 q.
KPQC_INLINE void forward_pair(__m256i *a, __m256i *b, factors root, __m256i q) {
    const __m256i product = rounded_product(*b, root, q, 0);
    *b = subtract(*a, product);
    *a = add(*a, product);
}

// It doubles a bound of q or more.
KPQC_INLINE void inverse_pair(__m256i *a, __m256i *b, factors root, __m256i q, int64_t rounding) {
    const __m256i difference = subtract(*a, *b);
    *a = add(*a, *b);
    *b = rounded_product(difference, root, q, rounding);
}

KPQC_INLINE void exchange_halves(__m256i *a, __m256i *b) {
    const __m256i lower = _mm256_inserti128_si256(*a, _mm256_castsi256_si128(*b), 1);
    *b = _mm256_permute2x128_si256(*a, *b, 0x31);
    *a = lower;
}

KPQC_INLINE void interleave(__m256i *a, __m256i *b) {
    const __m256i lower = _mm256_unpacklo_epi32(*a, *b);
    *b = _mm256_unpackhi_epi32(*a, *b);
    *a = lower;
}

KPQC_INLINE void deinterleave(__m256i *a, __m256i *b) {
    const __m256 x = _mm256_castsi256_ps(*a), y = _mm256_castsi256_ps(*b);
    *a = _mm256_castps_si256(_mm256_shuffle_ps(x, y, 0x88));
    *b = _mm256_castps_si256(_mm256_shuffle_ps(x, y, 0xDD));
}

// Vector i of a pass. Across the quarters, it takes two columns at once.
KPQC_INLINE int32_t *across(poly *f, size_t part, size_t i) {
    return f->at + i / 2 * QUARTER + (2 * part + i % 2) * LANES;
}

KPQC_INLINE int32_t *within(poly *f, size_t quarter, size_t i) {
    return f->at + quarter * QUARTER + i * LANES;
}

#define FOR_EACH(i, count) KPQC_UNROLL for (size_t i = 0; i < (count); i++)

// One layer of four butterflies between vectors `gap` apart, with the roots of its blocks.
KPQC_INLINE void forward_layer(__m256i x[8], size_t gap, const factor *blocks, __m256i q) {
    FOR_EACH(i, 4) {
        __m256i *a = x + i / gap * 2 * gap + i % gap;
        forward_pair(a, a + gap, in_all_lanes(blocks + i / gap), q);
    }
}

KPQC_INLINE void inverse_layer(__m256i x[8], size_t gap, const factor *blocks, __m256i q) {
    FOR_EACH(i, 4) {
        __m256i *a = x + i / gap * 2 * gap + i % gap;
        inverse_pair(a, a + gap, in_all_lanes(blocks + i / gap), q, 0);
    }
}

void ntt(poly *f) {
    const __m256i q = hidden_splat(Q);
    __m256i x[8];
    KPQC_ROLLED
    for (size_t part = 0; part < 4; part++) {
        FOR_EACH(i, 8) {
            x[i] = load(across(f, part, i));
        }
        forward_layer(x, 4, block_roots + 1, q);
        forward_layer(x, 2, block_roots + 2, q);
        FOR_EACH(i, 8) {
            store(across(f, part, i), x[i]);
        }
    }
    KPQC_ROLLED
    for (size_t quarter = 0; quarter < 4; quarter++) {
        const int32_t *groups = lane_roots + 4 * quarter * GROUP_WORDS;
        FOR_EACH(i, 8) {
            x[i] = load(within(f, quarter, i));
        }
        forward_layer(x, 4, block_roots + 4 + quarter, q);
        forward_layer(x, 2, block_roots + 8 + 2 * quarter, q);
        forward_layer(x, 1, block_roots + 16 + 4 * quarter, q);
        FOR_EACH(i, 4) {
            exchange_halves(&x[2 * i], &x[2 * i + 1]);
        }
        FOR_EACH(layer, 3) {
            FOR_EACH(i, 4) {
                const factors root = lane_by_lane(groups + i * GROUP_WORDS, layer);
                forward_pair(&x[2 * i], &x[2 * i + 1], root, q);
                interleave(&x[2 * i], &x[2 * i + 1]);
            }
        }
        FOR_EACH(i, 4) {
            exchange_halves(&x[2 * i], &x[2 * i + 1]);
            store(within(f, quarter, 2 * i), x[2 * i]);
            store(within(f, quarter, 2 * i + 1), x[2 * i + 1]);
        }
    }
}

void inverse_ntt(poly *f) {
    const __m256i q = hidden_splat(Q);
    const int64_t to_nearest = (int64_t)1 << 31;
    __m256i x[8];
    KPQC_ROLLED
    for (size_t quarter = 0; quarter < 4; quarter++) {
        const int32_t *groups = inverse_lane_roots + 4 * quarter * GROUP_WORDS;
        FOR_EACH(i, 4) {
            const int32_t *at = within(f, quarter, 2 * i);
            x[2 * i] = load_halves(at, at + LANES);
            x[2 * i + 1] = load_halves(at + 4, at + LANES + 4);
        }
        FOR_EACH(layer, 3) {
            FOR_EACH(i, 4) {
                const factors root = lane_by_lane(groups + i * GROUP_WORDS, 2 - layer);
                deinterleave(&x[2 * i], &x[2 * i + 1]);
                inverse_pair(&x[2 * i], &x[2 * i + 1], root, q, 0);
            }
        }
        FOR_EACH(i, 4) {
            exchange_halves(&x[2 * i], &x[2 * i + 1]);
        }
        inverse_layer(x, 1, inverse_block_roots + 16 + 4 * quarter, q);
        inverse_layer(x, 2, inverse_block_roots + 8 + 2 * quarter, q);
        inverse_layer(x, 4, inverse_block_roots + 4 + quarter, q);
        FOR_EACH(i, 8) {
            store(within(f, quarter, i), x[i]);
        }
    }
    KPQC_ROLLED
    for (size_t part = 0; part < 4; part++) {
        FOR_EACH(i, 8) {
            x[i] = load(across(f, part, i));
        }
        inverse_layer(x, 2, inverse_block_roots + 2, q);
        FOR_EACH(i, 4) {
            inverse_pair(&x[i], &x[i + 4], in_all_lanes(&last_roots.scaled_both), q, to_nearest);
            x[i] = rounded_product(x[i], in_all_lanes(&last_roots.scale), q, to_nearest);
            store(across(f, part, i), x[i]);
            store(across(f, part, i + 4), x[i + 4]);
        }
    }
}

KPQC_INLINE __m256i wide_montgomery(__m256i x, __m256i q) {
    return _mm256_add_epi64(x, _mm256_mul_epi32(_mm256_mul_epi32(x, splat(MINUS_Q_INVERSE)), q));
}

KPQC_INLINE void sum_terms(poly *out, const poly *a, const poly *b, size_t terms) {
    const __m256i q = splat(Q);
    for (size_t i = 0; i < N; i += LANES) {
        __m256i even = _mm256_setzero_si256(), odd = even;
        FOR_EACH(j, terms) {
            const __m256i x = load(a[j].at + i), y = load(b[j].at + i);
            even = _mm256_add_epi64(even, _mm256_mul_epi32(x, y));
            odd = _mm256_add_epi64(odd, _mm256_mul_epi32(odd_lanes(x), odd_lanes(y)));
        }
        store(out->at + i, upper_words(wide_montgomery(even, q), wide_montgomery(odd, q)));
    }
}

void multiply_sum(poly *out, const poly *a, const poly *b, size_t terms) {
    if (terms == 1) {
        sum_terms(out, a, b, 1);
    } else if (terms == COLUMNS) {
        sum_terms(out, a, b, COLUMNS);
    } else {
        sum_terms(out, a, b, COLUMNS + 1);
    }
}
