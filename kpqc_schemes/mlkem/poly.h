// A polynomial or its transform, and the bounds under which kernels exchange them.
#ifndef MLKEM_POLY_H
#define MLKEM_POLY_H

#include <stdint.h>

#include "params.h"

#define Q MLKEM_Q
#define QUARTER (MLKEM_N / 4)

// Plain residues in the standard's order, with no Montgomery factor.
typedef struct {
    _Alignas(4) int16_t values[MLKEM_N];
} poly;

// Noise at three bits a coefficient, in the layout of noise.c.
#define PACKED_NOISE_BYTES (MLKEM_N / 8 * 3)

// Bounds on absolute values. A product with a root is at most Q / 2, and the weights of a fold add
// up to 2390. Sixteen values within PRODUCT_BOUND can be added in 16 bits.
#define PACKED_BOUND 4095
#define FOLD_BOUND (3 * Q + 3 * 2390)
#define TRANSFORM_BOUND (FOLD_BOUND + 5 * (Q / 2))
#define PRODUCT_BOUND 2047

_Static_assert(TRANSFORM_BOUND + PRODUCT_BOUND <= INT16_MAX, "A s + e must fit in 16 bits");
_Static_assert(2LL * MLKEM_RANK * PACKED_BOUND * TRANSFORM_BOUND < 900000000,
               "the tuned reductions reach PRODUCT_BOUND only from sums of this size");

#endif
