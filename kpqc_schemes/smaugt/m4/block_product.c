// The Cortex-M4 block product: four coefficient products in each SMLAL.
//
// As in the portable one, a word holds two neighbouring coefficients. Here both factors are signed,
// the word being the integer low + 2^16 high, and the lanes of the sums stay near 2^15. So none
// borrows from the next, and they seldom need reducing.
#include <string.h>

#include "streaming/pairs.h"

// sums += block * secret, as plain polynomials, for as many codes as there are sums before `end`: a
// positive multiple of PASS_CODES. It reaches SMAUGT_BLOCK sums beyond `end`.
void KPQC_NAME(add_passes_m4)(smaugt_coefficient *sums, const smaugt_coefficient *block,
                              const uint8_t *codes, const smaugt_coefficient *end);

// In: [0, 2^bits). Out: signed pairs in [-2^(bits - 1), 2^(bits - 1)).
KPQC_NOINLINE static void centre_block(smaugt_coefficient block[SMAUGT_BLOCK], unsigned bits) {
    const uint32_t halves = BOTH_LANES << (bits - 1);
    KPQC_UNROLL
    for (size_t pair = 0; pair < SMAUGT_BLOCK / 2; pair++) {
        store_pair(block, pair, (load_pair(block, pair) ^ halves) - halves);
    }
}

KPQC_NOINLINE static void negate_signed_block(smaugt_coefficient block[SMAUGT_BLOCK]) {
    KPQC_UNROLL
    for (size_t pair = 0; pair < SMAUGT_BLOCK / 2; pair++) {
        store_pair(block, pair, 0u - load_pair(block, pair));
    }
}

void KPQC_NAME(add_block_product_m4)(smaugt_coefficient sums[SMAUGT_N + SMAUGT_SPILL],
                                     const uint8_t *packed_block, unsigned bits, size_t first,
                                     const uint8_t secret[SMAUGT_TERNARY_BYTES]) {
    _Alignas(4) smaugt_coefficient block[SMAUGT_BLOCK];
    smaugt_unpack(block, packed_block, SMAUGT_BLOCK, bits);
    centre_block(block, bits);
    memset(sums + SMAUGT_N, 0, SMAUGT_SPILL * sizeof *sums);
    KPQC_NAME(add_passes_m4)(sums + first, block, secret, sums + SMAUGT_N);
    if (first != 0) { // the other codes wrap round
        negate_signed_block(block);
        KPQC_NAME(add_passes_m4)(sums, block, secret + (SMAUGT_N - first) / 4, sums + first);
    }
    fold_spill(sums);
}
