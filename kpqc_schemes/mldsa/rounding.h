// High and low parts, and the tests on an attempt.
//
// A low part is kept with GAMMA2 added, so it lies in [0, STEP]. A field of the mask is GAMMA1 - y.
// Both therefore lose a product c s, and must then stay over BETA away from the ends of their
// range.
#ifndef MLDSA_ROUNDING_H
#define MLDSA_ROUNDING_H

#include <stdbool.h>

#include "kernels.h"

#define response_is_short KPQC_NAME(response_is_short)

// STEP is an odd number times 2^STEP_ZEROS.
#define STEP_ZEROS (HIGHS == 44 ? 11 : 9)
#define STEP_RECIPROCAL ((1 << 26) / (STEP >> STEP_ZEROS))

typedef struct {
    int32_t high, low;
} parts;

// Decompose of FIPS 204, for -q <= w + GAMMA2 < q. With u = w + GAMMA2 mod q, the high part is
// (u - 1) / STEP, or 0 where u is 0. A reciprocal that is a little too small gives both.
KPQC_INLINE parts split(int32_t w, uint32_t sign_shift) {
    const int32_t u = add_q_if_negative(w + GAMMA2, sign_shift);
    const uint32_t rounded_up = (uint32_t)(u + (1 << STEP_ZEROS) - 1) >> STEP_ZEROS;
    const int32_t high = (int32_t)(rounded_up * (uint32_t)kpqc_in_register(STEP_RECIPROCAL) >> 26);
    return (parts){high, u - high * kpqc_in_register(STEP)};
}

// A margin is negative where a test fails, so margins may be or-ed together.
KPQC_INLINE int32_t margin_within(int32_t x, int32_t range) {
    return (x - (BETA + 1)) | (range - (BETA + 1) - x);
}

// For c t0, which only the smallest set can make too large.
KPQC_INLINE int32_t t0_margin(int32_t x) {
    return TAU << (T0_BITS - 1) < GAMMA2 ? 0 : (GAMMA2 - 1 - x) | (GAMMA2 - 1 + x);
}

// Which test failed, and in which polynomial, is public: each coefficient fails with the same odds
// under every key. No sign or value is.
KPQC_INLINE bool passes(int32_t margins) {
    uint32_t failed = KPQC_CT_TOP_BIT((uint32_t)margins);
    KPQC_DECLASSIFY(&failed, sizeof failed);
    return failed == 0;
}

// 1 if a low part that has been moved by c (t0 - s2) belongs to another high part, and otherwise 0.
// Only the high part 0 has the low part 0.
KPQC_INLINE uint32_t hint_for(int32_t moved, int32_t high, uint32_t sign_shift) {
    // cppcheck-suppress integerOverflow ; a high part is below 44
    return (uint32_t)((STEP - moved) | (moved + (-high >> sign_shift))) >> sign_shift;
}

// For public values of z.
bool response_is_short(const int32_t *z, size_t count);

#endif
