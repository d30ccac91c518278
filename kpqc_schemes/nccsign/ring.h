// The transform's tree.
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
#define leaf_constants KPQC_NAME(leaf_constants)

// The size of a node after the last split in two.
#define ODD_PART (9 / LEAF)
#define HALVING_NODES (N / ODD_PART)

// All are factors, as modular.h defines them. Node 1 is the top, and node i has children 2i and
// 2i + 1. The two levels that split in three have each node's root and its square.
extern const int32_t halving_roots[HALVING_NODES];
extern const int32_t upper_third_roots[N / 9 * 2];
extern const int32_t lower_third_roots[N / 3 * 2];
extern const int32_t leaf_constants[N / 3]; // the r of each leaf, if leaves have three coefficients

typedef struct {
    _Alignas(32) int32_t at[N];
} poly;

#endif
