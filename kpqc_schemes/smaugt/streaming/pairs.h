// For the block products: neighbouring coefficients, in the 16-bit lanes of a word.
#ifndef SMAUGT_PAIRS_H
#define SMAUGT_PAIRS_H

#include "bytes.h"
#include "kernels.h"
#include "multiply.h"

#define BOTH_LANES 0x00010001u
#define MODULUS 2048u // a multiple of every modulus in use
#define REDUCED ((MODULUS - 1) * BOTH_LANES)

// Codes that stay in registers for one pass over the block.
#define PASS_CODES 8

_Static_assert(SMAUGT_SPILL >= SMAUGT_BLOCK, "a pass runs that far beyond X^255");

// Every polynomial here starts on a word. Unless it is told so, a Cortex-M0 moves single bytes.
#ifdef KPQC_SHORT_PRODUCTS
typedef uint32_t pair_word __attribute__((may_alias));
#else
typedef kpqc_unaligned32 pair_word;
#endif

KPQC_INLINE uint32_t load_pair(const smaugt_coefficient *poly, size_t pair) {
    return *(const pair_word *)(poly + 2 * pair);
}

KPQC_INLINE uint32_t load_reduced(const smaugt_coefficient *poly, size_t pair) {
    return load_pair(poly, pair) & REDUCED;
}

KPQC_INLINE void store_pair(smaugt_coefficient *poly, size_t pair, uint32_t value) {
    *(pair_word *)(poly + 2 * pair) = value;
}

// X^256 = -1
KPQC_NOINLINE static void fold_spill(smaugt_coefficient sums[SMAUGT_N + SMAUGT_SPILL]) {
    for (size_t pair = 0; pair < SMAUGT_SPILL / 2; pair++) {
        const uint32_t raised = load_pair(sums, pair) | MODULUS * BOTH_LANES; // so no lane borrows
        store_pair(sums, pair, raised - load_reduced(sums + SMAUGT_N, pair));
    }
}

#endif
