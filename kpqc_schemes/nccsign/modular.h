// Arithmetic mod q on signed words, which hold 255 q.
#ifndef NCCSIGN_MODULAR_H
#define NCCSIGN_MODULAR_H

#include "ct.h"
#include "generated/constants.h"
#include "multiply.h"
#include "params.h"

// Goes before a short loop over many coefficients.
#define UNROLL_BY_4 _Pragma("GCC unroll 4")

// Returns x / 2^32 mod q, of size at most q / 2 + |x| / 2^32.
KPQC_INLINE int32_t montgomery(int64_t x) {
    const int32_t multiple = (int32_t)((uint32_t)x * (uint32_t)kpqc_in_register(MINUS_Q_INVERSE));
    return (int32_t)((x + kpqc_multiply_signed(multiple, kpqc_in_register(Q))) >> 32);
}

// A factor is a constant times 2^32 mod q, of size at most q / 2. The product is then at most
// q / 2 + |x| / 1000 in size.
KPQC_INLINE int32_t times(int32_t x, int32_t factor) {
    return montgomery(kpqc_multiply_signed(x, factor));
}

// In: |x| < 2^30 + 2^28. Out: at most 2^22 + 160 (q - 2^23) < 2^23 in size.
KPQC_INLINE int32_t reduce(int32_t x) {
    KPQC_ASSERT(x > -(5 << 28) && x < 5 << 28);
    return x - ((x + (1 << 22)) >> 23) * kpqc_in_register(Q);
}

// The optimiser cannot tell that a shift by this gives a mask, so it makes no branch of it. Unlike
// a barrier on each value, it leaves a loop free to be vectorised.
KPQC_INLINE uint32_t hidden_sign_shift(void) {
    return kpqc_ct_barrier(31);
}

KPQC_INLINE int32_t add_q_if_negative(int32_t x, uint32_t sign_shift) {
    KPQC_ASSERT(x > -Q && x <= Q);
    return x + (Q & (x >> sign_shift));
}

#endif
