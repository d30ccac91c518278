// Arithmetic mod q on signed words, which hold 256 q.
#ifndef MLDSA_MODULAR_H
#define MLDSA_MODULAR_H

#include "ct.h"
#include "generated/constants.h"
#include "multiply.h"
#include "params.h"

// Goes before a short loop over many coefficients.
#define UNROLL_BY_4 _Pragma("GCC unroll 4")

// A constant below q / 2 in size, and that constant times 2^32 / q, to nearest.
typedef struct {
    int32_t value, quotient;
} factor;

// Barrett's product. It is at most q / 2 + q |x| / 2^33 in size, and so at most 0.75 q.
KPQC_INLINE int32_t times(int32_t x, factor by) {
    const uint32_t multiple = (uint32_t)kpqc_multiply_high(x, by.quotient, 1u << 31);
    return (int32_t)((uint32_t)x * (uint32_t)by.value - multiple * (uint32_t)kpqc_in_register(Q));
}

// Returns x / 2^32 mod q, of size at most q / 2 + |x| / 2^32.
KPQC_INLINE int32_t montgomery(int64_t x) {
    const int32_t multiple = (int32_t)((uint32_t)x * (uint32_t)kpqc_in_register(MINUS_Q_INVERSE));
    return (int32_t)((x + kpqc_multiply_signed(multiple, kpqc_in_register(Q))) >> 32);
}

// In: at most 64 q in size. Out: at most 2^22 + 64 (2^23 - q) < 0.6 q.
KPQC_INLINE int32_t reduce(int32_t x) {
    KPQC_ASSERT(x >= -64 * Q && x <= 64 * Q);
    return x - ((x + (1 << 22)) >> 23) * kpqc_in_register(Q);
}

// The optimiser cannot tell that a shift by this gives a mask, so it makes no branch of it. Unlike
// a barrier on each value, it leaves a loop free to be vectorised.
KPQC_INLINE uint32_t hidden_sign_shift(void) {
    return kpqc_ct_barrier(31);
}

KPQC_INLINE int32_t add_q_if_negative(int32_t x, uint32_t sign_shift) {
    KPQC_ASSERT(x >= -Q && x < Q);
    return x + (Q & (x >> sign_shift));
}

#endif
