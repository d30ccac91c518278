// Polynomials mod X^256 + 1, and the operations on them that are too cheap to be kernels.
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

#define poly_add KPQC_NAME(poly_add)
#define poly_norm KPQC_NAME(poly_norm)

// sum += term mod q. The result is reduced, so it is the integer sum if that is below 32256 in
// size.
void poly_add(poly *sum, const poly *term);

// Returns the sum of the squares of the coefficients.
uint64_t poly_norm(const poly *p);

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
