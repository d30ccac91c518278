#include "hint.h"

#include "ct.h"
#include "modular.h"
#include "multiply.h"
#include "pack.h"

#define HALF_ALPHA (1 << (ALPHA_BITS - 1))

// Maps -modulus..modulus - 1 to 0..modulus - 1.
KPQC_INLINE int32_t wrap_negative(int32_t x, int32_t modulus) {
    return x + (int32_t)(kpqc_ct_mask_negative(x) & (uint32_t)modulus);
}

// Returns w = 2u + pq mod 2q, for |u| <= 2^16. An odd w is 2 (u + (q - 1) / 2) + 1.
KPQC_INLINE int32_t lift(int32_t u, const uint8_t *parity, size_t row, size_t i) {
    const uint32_t odd = row == 0 ? kpqc_ct_barrier(bitmap_get(parity, i)) : 0;
    return 2 * canonical(u + (int32_t)odd * (Q / 2)) + (int32_t)odd;
}

KPQC_INLINE int32_t level(int32_t w) {
    return wrap_negative(((w + HALF_ALPHA) >> ALPHA_BITS) - LEVELS, LEVELS);
}

void find_parity(uint8_t parity[BITMAP_BYTES], const poly *p) {
    pack_fields(parity, p->at, N, 1);
}

void PORTABLE(find_levels)(poly *levels, const poly *u, const uint8_t *parity, size_t row) {
    for (size_t i = 0; i < N; i++) {
        levels->at[i] = (int16_t)level(lift(u->at[i], parity, row, i));
    }
}

void PORTABLE(make_hints)(poly *z2, const poly *u, const uint8_t *parity, size_t row) {
    for (size_t i = 0; i < N; i++) {
        const int32_t with = level(lift(u->at[i], parity, row, i));
        const int32_t without = level(lift(u->at[i] - z2->at[i], parity, row, i));
        const int32_t hint = wrap_negative(with - without, LEVELS);
        z2->at[i] = (int16_t)(wrap_negative(hint - LEVELS / 2, LEVELS) - LEVELS / 2);
    }
}

uint64_t PORTABLE(use_hints)(poly *hints, const poly *u, const uint8_t *parity, size_t row) {
    int64_t norm = 0;
    for (size_t i = 0; i < N; i++) {
        const int32_t w = lift(u->at[i], parity, row, i);
        const int32_t sum = wrap_negative(level(w) + hints->at[i], LEVELS);
        const int32_t found = sum < LEVELS ? sum : sum - LEVELS;
        // A z2 of 32256 may come out as -32257; either is far above the bound.
        const int32_t z2 = reduce(found * HALF_ALPHA - (w >> 1));
        norm += kpqc_multiply_signed(z2, z2);
        hints->at[i] = (int16_t)found;
    }
    return (uint64_t)norm;
}
