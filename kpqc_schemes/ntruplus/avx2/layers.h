// The constants of ../roots.h as whole vectors, from generated/ringN_avx2.c, and the layout in
// which both directions of the AVX2 transform work.
//
// The outer layers, down to the branches, work between vectors. A branch has BRANCH_VECTORS of
// them: one for each lane or, where it has only eight blocks, lane v beside lane v + 2.
//
// The inner layers take two branches, as pairs of vectors. Interleaving a pair brings the next
// layer's partners opposite each other, and doing so four times restores the order. With sixteen
// blocks each branch first moves to one half of both vectors; with eight the first layer is
// missing.
//
// Each layer is a pass of its own. Short chains keep a processor busier than saved loads would.
#ifndef NTRUPLUS_AVX2_LAYERS_H
#define NTRUPLUS_AVX2_LAYERS_H

#include "roots.h"
#include "vector.h"

#define BRANCH_VECTORS (BRANCH_LENGTH / 16)
#define SIXTH_VECTORS (SIXTH_LENGTH / 16)

#define outer_roots KPQC_NAME(outer_roots)
#define inner_roots KPQC_NAME(inner_roots)
#define outer_inverse_roots KPQC_NAME(outer_inverse_roots)
#define inner_inverse_roots KPQC_NAME(inner_inverse_roots)
#define group_roots KPQC_NAME(group_roots)

// Entries 2 to BRANCHES - 1 of the plain tables.
extern const stored_factor outer_roots[BRANCHES - 2];
extern const stored_factor outer_inverse_roots[BRANCHES - 2];

// Layer after layer, in the order of their use, for each pair of branches.
extern const stored_factor inner_roots[BRANCH_LAYERS * BRANCHES / 2];
extern const stored_factor inner_inverse_roots[BRANCH_LAYERS * BRANCHES / 2];

// The w of each block.
extern const stored_factor group_roots[BLOCKS / GROUP_BLOCKS];

KPQC_INLINE void interleave(vector x[2]) {
    const vector low = _mm256_unpacklo_epi16(x[0], x[1]);
    x[1] = _mm256_unpackhi_epi16(x[0], x[1]);
    x[0] = low;
}

// Exchanges the upper half of x[0] with the lower half of x[1].
KPQC_INLINE void exchange_halves(vector x[2]) {
    const vector low = _mm256_permute2x128_si256(x[0], x[1], 0x20);
    x[1] = _mm256_permute2x128_si256(x[0], x[1], 0x31);
    x[0] = low;
}

#endif
