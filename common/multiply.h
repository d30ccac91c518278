// 32 x 32 -> 64-bit products in constant time. Every such product of a secret goes through here.
#ifndef KPQC_MULTIPLY_H
#define KPQC_MULTIPLY_H

#include <stdbool.h>
#include <stdint.h>

#include "ct.h"

// A Cortex-M4 multiplies in one cycle, but GCC would spell a constant factor out in shifts.
KPQC_INLINE int32_t kpqc_in_register(int32_t constant) {
#ifdef __arm__
    return (int32_t)kpqc_ct_barrier((uint32_t)constant);
#else
    return constant;
#endif
}

// The Cortex-M0, M0+, M1 and M23 have no long multiplication, and libgcc's branches on a carry.
// That of the Cortex-M3 ends early for small operands. Their 32-bit one takes a fixed time.
#if defined(__ARM_ARCH_6M__) || defined(__ARM_ARCH_8M_BASE__) || defined(__ARM_ARCH_7M__)

// For code that has a better way than to build long products from short ones.
#define KPQC_SHORT_PRODUCTS

// Goes before a long loop of products. Unrolled here, it would spill kilobytes.
#define KPQC_UNROLL_PRODUCTS KPQC_ROLLED

// A known factor, which GCC would otherwise spell as shifts and additions.
#define KPQC_FACTOR(constant) ((int32_t)kpqc_ct_barrier(constant))

KPQC_INLINE uint32_t kpqc_upper_half(uint32_t word, bool is_signed) {
    return is_signed ? (uint32_t)((int32_t)word >> 16) : word >> 16;
}

// No sum overflows, so there is no carry to test. The barriers keep a compiler from recognising
// a long multiplication in the whole, or in the shift that joins the two words.
KPQC_INLINE uint64_t kpqc_multiply_halves(uint32_t a, uint32_t b, bool is_signed) {
    const uint32_t a0 = a & 0xFFFF, a1 = kpqc_upper_half(a, is_signed);
    const uint32_t b0 = b & 0xFFFF, b1 = kpqc_upper_half(b, is_signed);
    const uint32_t low = kpqc_ct_barrier(a0 * b0);
    const uint32_t inner = kpqc_ct_barrier(a1 * b0 + (low >> 16));
    const uint32_t outer = kpqc_ct_barrier(a0 * b1 + (inner & 0xFFFF));
    const uint32_t high =
        a1 * b1 + kpqc_upper_half(inner, is_signed) + kpqc_upper_half(outer, is_signed);
    return kpqc_ct_barrier64((uint64_t)high << 32 | (outer << 16 | (low & 0xFFFF)));
}

// These are too long to be inlined by force: flash is scarce on those cores.
static inline uint64_t kpqc_multiply_unsigned(uint32_t a, uint32_t b) {
    return kpqc_multiply_halves(a, b, false);
}

static inline int64_t kpqc_multiply_signed(int32_t a, int32_t b) {
    return (int64_t)kpqc_multiply_halves((uint32_t)a, (uint32_t)b, true);
}

// (a * b + bias) / 2^32, rounded down, for a bias of 0 or 2^31.
static inline int32_t kpqc_multiply_high(int32_t a, int32_t b, uint32_t bias) {
    const int32_t a0 = a & 0xFFFF, a1 = a >> 16;
    const int32_t b0 = KPQC_FACTOR((uint32_t)b & 0xFFFF), b1 = KPQC_FACTOR((uint32_t)(b >> 16));
    const uint32_t low = kpqc_ct_barrier((uint32_t)a0 * (uint32_t)b0);
    const int32_t inner = a1 * b0 + (int32_t)(low >> 16) + (int32_t)(bias >> 16);
    const int32_t outer = a0 * b1 + (inner & 0xFFFF);
    return a1 * b1 + (inner >> 16) + (outer >> 16);
}

// a * b / 2^32, rounded down, for a constant b below 2^16.
KPQC_INLINE int32_t kpqc_scale_signed(int32_t a, uint32_t b) {
    const uint32_t low = ((uint32_t)a & 0xFFFF) * (uint32_t)KPQC_FACTOR(b);
    return ((a >> 16) * KPQC_FACTOR(b) + (int32_t)(low >> 16)) >> 16;
}

KPQC_INLINE uint32_t kpqc_scale_unsigned(uint32_t a, uint32_t b) {
    const uint32_t factor = (uint32_t)KPQC_FACTOR(b);
    return ((a >> 16) * factor + ((a & 0xFFFF) * factor >> 16)) >> 16;
}

// For a 64-bit sum, into which a compiler would otherwise multiply directly.
KPQC_INLINE int64_t kpqc_multiply_shorts(int16_t a, int16_t b) {
    return (int32_t)kpqc_ct_barrier((uint32_t)(a * b));
}

#else

#define KPQC_UNROLL_PRODUCTS KPQC_UNROLL
#define KPQC_FACTOR(constant) (constant)

KPQC_INLINE uint64_t kpqc_multiply_unsigned(uint32_t a, uint32_t b) {
    return (uint64_t)a * b;
}

KPQC_INLINE int64_t kpqc_multiply_signed(int32_t a, int32_t b) {
    return (int64_t)a * b;
}

KPQC_INLINE int32_t kpqc_multiply_high(int32_t a, int32_t b, uint32_t bias) {
    return (int32_t)(((int64_t)a * b + bias) >> 32);
}

KPQC_INLINE int32_t kpqc_scale_signed(int32_t a, uint32_t b) {
    return kpqc_multiply_high(a, (int32_t)b, 0);
}

KPQC_INLINE uint32_t kpqc_scale_unsigned(uint32_t a, uint32_t b) {
    return (uint32_t)((uint64_t)a * b >> 32);
}

KPQC_INLINE int64_t kpqc_multiply_shorts(int16_t a, int16_t b) {
    return kpqc_multiply_signed(a, b);
}

#endif

#endif
