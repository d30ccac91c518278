// Portable arithmetic modulo q, without a branch or a division.
#ifndef NTRUPLUS_FIELD_H
#define NTRUPLUS_FIELD_H

#include <stddef.h>
#include <stdint.h>

#include "compiler.h"
#include "multiply.h"
#include "params.h"

#define Q_INVERSE 12929      // 1/q mod 2^16
#define Q_RECIPROCAL 1242397 // 2^32 / q, rounded down; the remainder is 867

// Barrett reduction. Out: at most q/2 + 867 |x| / 2^32, which is under 2048 for |x| <= 2^30 and
// at most (q-1)/2 for |x| <= 2^21.
KPQC_INLINE int16_t reduce(int32_t x) {
    const int32_t quotient = kpqc_multiply_high(x, Q_RECIPROCAL, 1u << 31);
    return (int16_t)(x - quotient * KPQC_FACTOR(Q));
}

// The representative in [0, q): the fractional part of x / q, times q.
KPQC_INLINE uint32_t canonical(int16_t x) {
    const uint32_t fraction = (uint32_t)(x + 10 * Q) * (uint32_t)KPQC_FACTOR(Q_RECIPROCAL + 1);
    return kpqc_scale_unsigned(fraction, Q);
}

// x * y / 2^16 mod q, in the 16-bit steps that compilers vectorise. Out: at most
// q/2 + |x y| / 2^16, which is under 3q/4 for |y| <= q/2.
KPQC_INLINE int16_t montgomery(int16_t x, int16_t y) {
    const int16_t multiple = (int16_t)(x * (int16_t)(y * Q_INVERSE));
    return (int16_t)((int16_t)((x * y) >> 16) - (int16_t)((multiple * KPQC_FACTOR(Q)) >> 16));
}

// Checks a bound on absolute values, in debug builds.
KPQC_INLINE void assert_bound(const int16_t *a, size_t length, int bound) {
    for (size_t i = 0; i < length; i++) {
        KPQC_ASSERT(a[i] >= -bound && a[i] <= bound);
    }
}

#endif
