// The constants of the transform, from generated/ringN_roots.c. All are times 2^16, for
// montgomery(), and at most q/2.
#ifndef NTRUPLUS_ROOTS_H
#define NTRUPLUS_ROOTS_H

#include <stdint.h>

#include "namespace.h"
#include "params.h"

#define MONTGOMERY_ONE (-147)
#define CUBE_ROOT_OF_UNITY (-886) // -723

#define roots KPQC_NAME(roots)
#define inverse_roots KPQC_NAME(inverse_roots)
#define join_factors KPQC_NAME(join_factors)

// A layer that splits n nodes starts at entry n. A node has one entry in a radix-2 layer, the root
// w of its first child, and two in a radix-3 layer, w and w^2. So blocks 2i and 2i + 1 are modulo
// x^BLOCK_LENGTH - w and x^BLOCK_LENGTH + w for the w in entry BLOCKS / 2 + i.
extern const int16_t roots[BLOCKS];
extern const int16_t inverse_roots[BLOCKS];

// For joining the two halves: 1 / BLOCKS, and 1 / (BLOCKS (2u - 1)) for the sixth root of unity u.
extern const int16_t join_factors[2];

#endif
