// Sums of products with PCLMULQDQ, reduced once.
#ifndef AIMER_AVX2_CARRYLESS_H
#define AIMER_AVX2_CARRYLESS_H

#include <immintrin.h>

#include "field.h"

// Part k stands for itself times X^(64k), so neighbours overlap by a limb.
typedef struct {
    __m128i parts[2 * GF_LIMBS - 1];
} gf_wide;

// An element, two limbs to a register. What follows an odd last limb is unspecified.
typedef struct {
    __m128i pairs[(GF_LIMBS + 1) / 2];
} gf_pairs;

KPQC_INLINE __m128i load_limb(const gf *x, size_t i) {
    return _mm_loadl_epi64((const __m128i *)&x->limbs[i]);
}

KPQC_INLINE gf_pairs gf_load_pairs(const gf *x) {
    gf_pairs value;
    KPQC_UNROLL
    for (size_t k = 0; k < GF_LIMBS; k += 2) {
        value.pairs[k / 2] =
            k + 1 < GF_LIMBS ? _mm_loadu_si128((const __m128i *)&x->limbs[k]) : load_limb(x, k);
    }
    return value;
}

KPQC_INLINE void gf_store_pairs(gf *out, gf_pairs value) {
    KPQC_UNROLL
    for (size_t k = 0; k < GF_LIMBS; k += 2) {
        if (k + 1 < GF_LIMBS) {
            _mm_storeu_si128((__m128i *)&out->limbs[k], value.pairs[k / 2]);
        } else {
            _mm_storel_epi64((__m128i *)&out->limbs[k], value.pairs[k / 2]);
        }
    }
}

KPQC_INLINE gf_wide gf_widen(const gf *x) {
    gf_wide wide;
    KPQC_UNROLL
    for (size_t k = 0; k < 2 * GF_LIMBS - 1; k++) {
        wide.parts[k] = k < GF_LIMBS ? load_limb(x, k) : _mm_setzero_si128();
    }
    return wide;
}

KPQC_INLINE void gf_wide_mul_add(gf_wide *sum, const gf *a, const gf *b) {
    KPQC_UNROLL
    for (size_t i = 0; i < GF_LIMBS; i++) {
        KPQC_UNROLL
        for (size_t j = 0; j < GF_LIMBS; j++) {
            sum->parts[i + j] ^= _mm_clmulepi64_si128(load_limb(a, i), load_limb(b, j), 0x00);
        }
    }
}

KPQC_INLINE gf_pairs gf_wide_to_pairs(gf_wide wide) {
    const __m128i tail =
        _mm_cvtsi32_si128(1 << GF_TAP_HIGH | 1 << GF_TAP_MIDDLE | 1 << GF_TAP_LOW | 1);
    __m128i *parts = wide.parts;
    KPQC_UNROLL
    for (size_t k = 0; k < GF_LIMBS - 1; k++) {
        parts[k] ^= _mm_clmulepi64_si128(parts[GF_LIMBS + k], tail, 0x00);
        parts[k + 1] ^= _mm_clmulepi64_si128(parts[GF_LIMBS + k], tail, 0x01);
    }
    parts[0] ^= _mm_clmulepi64_si128(parts[GF_LIMBS - 1], tail, 0x01);
    gf_pairs value;
    KPQC_UNROLL
    for (size_t k = 0; k < GF_LIMBS; k += 2) {
        __m128i pair = parts[k];
        if (k > 0) {
            pair ^= _mm_srli_si128(parts[k - 1], 8);
        }
        if (k + 1 < GF_LIMBS) {
            pair ^= _mm_slli_si128(parts[k + 1], 8);
        }
        value.pairs[k / 2] = pair;
    }
    return value;
}

KPQC_INLINE void gf_wide_reduce(gf *out, gf_wide wide) {
    gf_store_pairs(out, gf_wide_to_pairs(wide));
}

#endif
