// Polynomials, challenges, and the steps of the transform.
//
// The transform goes two layers at a time, so its tree has 1, 4, 16 and 64 nodes by level. Below
// the top node each quarter of a polynomial stands alone. The results are in the order of FIPS 204.
#ifndef MLDSA_RING_H
#define MLDSA_RING_H

#include "modular.h"
#include "replacements.h"

#define roots KPQC_NAME(roots)
#define last_roots KPQC_NAME(last_roots)

#ifndef POLY_ALIGNMENT
#define POLY_ALIGNMENT 4
#endif

typedef struct {
    _Alignas(POLY_ALIGNMENT) int32_t at[N];
} poly;

// The places of its terms: first those that are 1, and then those that are -1. It is public.
typedef struct __attribute__((may_alias)) {
    uint8_t places[TAU];
    uint8_t positives;
} challenge;

// Minus the roots of a node's first layer, and of the two halves in its second. Those of the
// mirror image within a level, with the halves exchanged, are the inverse roots.
typedef struct {
    factor both, low, high;
} node;

extern const node roots[1 + 4 + 16 + 64];

// The inverse roots of the top node. The last of its layers also multiplies by 2^32 / N.
extern const struct last_node {
    factor scaled_both, low, high, scale;
} last_roots;

// No sum or difference may overflow.
KPQC_INLINE void inverse_butterfly(int32_t *a, int32_t *b, factor inverse_root) {
    const int32_t difference = *a - *b;
    *a += *b;
    *b = times(difference, inverse_root);
}

// One coefficient of each quarter. In: at most 64 q in size. Out: at most 0.75 q.
KPQC_INLINE void inverse_top_column(int32_t x[4]) {
    inverse_butterfly(&x[0], &x[1], last_roots.low);
    inverse_butterfly(&x[2], &x[3], last_roots.high);
    inverse_butterfly(&x[0], &x[2], last_roots.scaled_both);
    inverse_butterfly(&x[1], &x[3], last_roots.scaled_both);
    x[0] = times(x[0], last_roots.scale);
    x[1] = times(x[1], last_roots.scale);
}

#endif
