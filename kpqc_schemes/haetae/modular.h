// Arithmetic mod q. A "reduced" value lies in -32257..32256, so it fits an int16_t.
#ifndef HAETAE_MODULAR_H
#define HAETAE_MODULAR_H

#include <stdint.h>

#include "ct.h"
#include "multiply.h"
#include "params.h"

// factor / q with 32 fractional bits, to nearest, for a constant factor in 0..q - 1.
#define FRACTION(factor) ((uint32_t)((((uint64_t)(factor) << 33) / Q + 1) / 2))

// The fractional part of x * factor / q is the residue over q. The rounding of the fraction moves
// that by at most |x| / 2 units, and a residue spans 2^32 / q > 66575 of them: starting from the
// middle of its span, it stays inside for |x| <= 66574.
#define HALF_SPAN 33287u

// Returns x * factor, reduced, for |x| <= 66574.
KPQC_INLINE int32_t multiply_fraction(int32_t x, uint32_t fraction) {
    KPQC_ASSERT(-66574 <= x && x <= 66574);
    return kpqc_scale_signed((int32_t)((uint32_t)x * fraction + HALF_SPAN), Q);
}

// FRACTION(1) is off by only 0.23, so the next two take |x| <= 2^17.
KPQC_INLINE uint32_t fraction_of_q(int32_t x) {
    KPQC_ASSERT(-(1 << 17) <= x && x <= (1 << 17));
#ifdef __arm__
    // GCC would spell a known factor as three shifted additions.
    return (uint32_t)x * kpqc_ct_barrier(FRACTION(1)) + HALF_SPAN;
#else
    return (uint32_t)x * FRACTION(1) + HALF_SPAN; // a barrier would keep loops from vectorising
#endif
}

KPQC_INLINE int16_t reduce(int32_t x) {
    return (int16_t)kpqc_scale_signed((int32_t)fraction_of_q(x), Q);
}

// Returns x mod q in 0..q - 1.
KPQC_INLINE int32_t canonical(int32_t x) {
    return (int32_t)kpqc_scale_unsigned(fraction_of_q(x), Q);
}

// Barrett's reduction of a sum of products, |x| < 2^33. The quotient is within 1/2 + 2^-11 of
// x / q, so the result is at most 32288 in size.
KPQC_INLINE int16_t reduce_products(int64_t x) {
    KPQC_ASSERT(-(INT64_C(1) << 33) < x && x < (INT64_C(1) << 33));
    const int32_t reciprocal = (int32_t)((INT64_C(1) << 46) / Q);
    const int32_t scaled = kpqc_multiply_high((int32_t)(x >> 2), reciprocal, 0);
    return (int16_t)((uint32_t)x - (uint32_t)((scaled + (1 << 11)) >> 12) * Q);
}

#endif
