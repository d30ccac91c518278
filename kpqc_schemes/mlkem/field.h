// Portable arithmetic modulo q, with no branch, division or 64-bit product.
//
// A constant w is kept as w / q in 32 fractional bits, as in Plantard's method. The low word of its
// product with x is the fractional part of x w / q, and q times that is x w mod q.
#ifndef MLKEM_FIELD_H
#define MLKEM_FIELD_H

#include <stddef.h>
#include <stdint.h>

#include "compiler.h"
#include "poly.h"

#define FRACTION(w) ((uint32_t)((((uint64_t)(w) << 32) + Q / 2) / Q)) // for constants only

// In: a multiple of 2^32 / q, off by at most 2^19. Out: at most Q / 2.
KPQC_INLINE int16_t residue_of(uint32_t fraction) {
    return (int16_t)((((int32_t)fraction >> 16) * Q + 0x8000) >> 16);
}

// In: |x| <= 2^20. Out: at most Q / 2.
KPQC_INLINE int16_t multiply(int32_t x, uint32_t fraction) {
    return residue_of((uint32_t)x * fraction);
}

// In: any. Out: at most Q / 2.
KPQC_INLINE int16_t reduce(int32_t x) {
    return residue_of((uint32_t)(x >> 16) * FRACTION(0x10000 % Q) + (uint16_t)x * FRACTION(1));
}

// In: any. Out: in [0, q).
KPQC_INLINE uint32_t canonical(int16_t x) {
    return (((uint32_t)x * FRACTION(1) + (1u << 19)) >> 16) * Q >> 16;
}

// The fractional part of x / q in 32 bits, off by less than 2. Compression to d bits needs it
// within 2^(31 - d) / q, which is 314 or more.
KPQC_INLINE uint32_t fraction_of(int16_t x) {
    const int32_t next_digits = (int32_t)((1ULL << 48) / Q & 0xFFFF);
    return (uint32_t)x * FRACTION(1) + (uint32_t)(x * next_digits >> 16);
}

// Checks a bound on absolute values, in debug builds.
KPQC_INLINE void assert_bound(const int16_t *values, size_t count, int bound) {
    for (size_t i = 0; i < count; i++) {
        KPQC_ASSERT(values[i] >= -bound && values[i] <= bound);
    }
}

#endif
