// Unsigned 96-bit numbers in 32-bit limbs. The mask's arithmetic gives them 76 fractional bits.
#ifndef HAETAE_WIDE_H
#define HAETAE_WIDE_H

#include <stddef.h>
#include <stdint.h>

#include "compiler.h"
#include "multiply.h"

#define WIDE_LIMBS 3

typedef struct {
    uint32_t limb[WIDE_LIMBS]; // least significant first
} wide;

// Returns the low word of a * b + addend + *carry, which cannot overflow, and carries the high one.
KPQC_INLINE uint32_t multiply_limbs(uint32_t a, uint32_t b, uint32_t addend, uint32_t *carry) {
    const uint64_t sum = kpqc_multiply_unsigned(a, b) + addend + *carry;
    *carry = (uint32_t)(sum >> 32);
    return (uint32_t)sum;
}

// Returns (a * b + bias) / 2^76, rounded down, mod 2^96.
KPQC_INLINE wide wide_product(wide a, wide b, wide bias) {
    uint32_t full[2 * WIDE_LIMBS] = {bias.limb[0], bias.limb[1], bias.limb[2]};
    KPQC_UNROLL
    for (size_t i = 0; i < WIDE_LIMBS; i++) {
        uint32_t carry = 0;
        KPQC_UNROLL
        for (size_t j = 0; j < WIDE_LIMBS; j++) {
            full[i + j] = multiply_limbs(a.limb[i], b.limb[j], full[i + j], &carry);
        }
        full[i + WIDE_LIMBS] = carry;
    }
    return (wide){{full[2] >> 12 | full[3] << 20, full[3] >> 12 | full[4] << 20,
                   full[4] >> 12 | full[5] << 20}};
}

// Returns a + (b ^ flip) + (flip & 1) mod 2^96: the sum for a flip of 0, the difference for ~0.
KPQC_INLINE wide wide_combine(wide a, wide b, uint32_t flip) {
    uint64_t carry = flip & 1;
    KPQC_UNROLL
    for (size_t i = 0; i < WIDE_LIMBS; i++) {
        carry += (uint64_t)a.limb[i] + (b.limb[i] ^ flip);
        a.limb[i] = (uint32_t)carry;
        carry >>= 32;
    }
    return a;
}

KPQC_INLINE wide wide_add(wide a, wide b) {
    return wide_combine(a, b, 0);
}

KPQC_INLINE wide wide_subtract(wide a, wide b) {
    return wide_combine(a, b, UINT32_MAX);
}

#endif
