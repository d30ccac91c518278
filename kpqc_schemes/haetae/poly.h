// Polynomials mod X^256 + 1.
#ifndef HAETAE_POLY_H
#define HAETAE_POLY_H

#include <stddef.h>
#include <stdint.h>

#include "compiler.h"
#include "params.h"

// Small integers, or residues mod q as coefficients or NTT slots. Any int16_t is a valid residue,
// and none carries a Montgomery factor. Tuned kernels may count on word alignment, and no more.
typedef struct {
    _Alignas(4) int16_t at[N];
} poly;

KPQC_INLINE uint32_t bitmap_get(const uint8_t *bitmap, size_t index) {
    return (bitmap[index / 8] >> (index % 8)) & 1u;
}

KPQC_INLINE size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

// The first address from `buffer` on that has the given alignment, a power of two.
KPQC_INLINE void *align_up(uint8_t *buffer, size_t alignment) {
    return buffer + ((0 - (uintptr_t)buffer) & (alignment - 1));
}

#endif
