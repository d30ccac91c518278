// The tables of generated/roots.c.
#ifndef MLKEM_ROOTS_H
#define MLKEM_ROOTS_H

#include "namespace.h"
#include "poly.h"

#define node_roots KPQC_NAME(node_roots)
#define block_roots KPQC_NAME(block_roots)
#define fold_weights KPQC_NAME(fold_weights)

// The transform is a tree. Node 1 is the polynomial, and the root of node i splits it into nodes 2i
// and 2i + 1. The roots are fractions; see field.h.
extern const uint32_t node_roots[MLKEM_N / 2];

// Block i is a remainder modulo X^2 - block_roots[i].
extern const int16_t block_roots[MLKEM_N / 2];

// Quarter i is a remainder modulo X^64 - r. These are r, r^2 and r^3.
extern const int16_t fold_weights[4][3];

#endif
