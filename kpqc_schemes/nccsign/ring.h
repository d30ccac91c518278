// The transform's tree, and products at its leaves.
//
// The ring's modulus first splits into X^HALF - rho and X^HALF - (1 - rho), for a sixth root of
// unity rho. Each factor X^k - r then splits in two while k is even, and in three until k is LEAF.
// The public polynomial is drawn as its residues at the leaves, so keys fix their order.
//
// A node's root is the r of its first child. The inverses of the r in a level are the same r in
// reverse order, so the inverse transform takes its roots from each node's mirror image.
#ifndef NCCSIGN_RING_H
#define NCCSIGN_RING_H

#include "modular.h"

#define halving_roots KPQC_NAME(halving_roots)
#define upper_third_roots KPQC_NAME(upper_third_roots)
#define lower_third_roots KPQC_NAME(lower_third_roots)

// The size of a node after the last split in two.
#define ODD_PART (9 / LEAF)
#define HALVING_NODES (N / ODD_PART)

// All are factors, as modular.h defines them. Node 1 is the top, and node i has children 2i and
// 2i + 1. The two levels that split in three have each node's root and its square.
extern const int32_t halving_roots[HALVING_NODES];
extern const int32_t upper_third_roots[N / 9 * 2];
extern const int32_t lower_third_roots[N / 3 * 2];

typedef struct {
    _Alignas(32) int32_t at[N];
} poly;

// f = a f / 2^32 at one leaf. In: 0 <= a < q and |f| < 16 q. Out: below 0.6 q in size.
KPQC_INLINE void multiply_leaf(int32_t f[LEAF], const int32_t a[LEAF], size_t leaf) {
#if LEAF == 1
    (void)leaf;
    f[0] = montgomery(widening_product(f[0], a[0]));
#else
    const int32_t root = halving_roots[HALVING_NODES / 2 + leaf / 2];
    const int32_t r = leaf % 2 ? -root : root;
    const int32_t f0 = f[0], f1 = f[1], f2 = f[2], a0 = a[0], a1 = a[1], a2 = a[2];
    const int32_t wrapped1 = times(f1, r), wrapped2 = times(f2, r);
    f[0] = montgomery(widening_product(f0, a0) + widening_product(wrapped2, a1) +
                      widening_product(wrapped1, a2));
    f[1] = montgomery(widening_product(f1, a0) + widening_product(f0, a1) +
                      widening_product(wrapped2, a2));
    f[2] =
        montgomery(widening_product(f2, a0) + widening_product(f1, a1) + widening_product(f0, a2));
#endif
}

#endif
