// The roots of a polynomial, by an additive FFT over the whole field.
#ifndef PALOMA_ROOTS_H
#define PALOMA_ROOTS_H

#include "field.h"

// A monic polynomial of degree T, as its bit-sliced values at the base points, which are the
// elements below T. Lane l of at[p] is for the element 64 (p / 2) + 2 l + p % 2.
typedef struct __attribute__((may_alias)) {
    uint32_t at[PALOMA_T / 32][PALOMA_FIELD_BITS];
} paloma_monic;

// That bit of the 32 base points of at[p].
KPQC_INLINE uint32_t paloma_base_points(size_t p, unsigned bit) {
    if (bit >= 1 && bit <= 5) {
        return ~lanes_without(bit - 1);
    }
    return 0u - (uint32_t)((64 * (p / 2) + p % 2) >> bit & 1);
}

#define paloma_find_roots KPQC_NAME(find_roots)

// Returns a mask of ones if there are T distinct roots; otherwise arbitrary elements fill the list.
// The polynomial is overwritten, and may lie in the list.
uint32_t paloma_find_roots(uint16_t roots[PALOMA_T], paloma_monic *polynomial);

#endif
