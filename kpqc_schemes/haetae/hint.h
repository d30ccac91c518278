// The levels of a commitment, and the hints that let the verifier find them.
//
// A row of the commitment is held as residues u mod q. It stands for w = 2u + pq mod 2q, where p is
// the `parity` bitmap in row 0 and zero elsewhere. Its level is w / alpha to nearest, mod LEVELS.
#ifndef HAETAE_HINT_H
#define HAETAE_HINT_H

#include "kernels.h"

#define find_parity KPQC_NAME(find_parity)

// Packs the last bit of each coefficient.
void find_parity(uint8_t parity[BITMAP_BYTES], const poly *p);

void PORTABLE(find_levels)(poly *levels, const poly *u, const uint8_t *parity, size_t row);

// Turns z2 into level(u) - level(u - z2), as its representative in -LEVELS / 2..LEVELS / 2 - 1.
void PORTABLE(make_hints)(poly *z2, const poly *u, const uint8_t *parity, size_t row);

// Turns public hints, at most LEVELS in size, into the signer's levels, given u = A z1. Returns the
// squared norm of the z2 that they imply.
uint64_t PORTABLE(use_hints)(poly *hints, const poly *u, const uint8_t *parity, size_t row);

// The last three are kernels too.
#ifndef find_levels
#define find_levels PORTABLE(find_levels)
#endif
#ifndef make_hints
#define make_hints PORTABLE(make_hints)
#endif
#ifndef use_hints
#define use_hints PORTABLE(use_hints)
#endif
__typeof__(PORTABLE(find_levels)) find_levels;
__typeof__(PORTABLE(make_hints)) make_hints;
__typeof__(PORTABLE(use_hints)) use_hints;

#endif
