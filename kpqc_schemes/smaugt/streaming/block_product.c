// The portable block product: schoolbook multiplication, four coefficient products at a time.
//
// A word holds a pair of neighbouring coefficients in 16-bit lanes. The 64-bit product of two such
// words is their polynomial product, in three lanes, so one multiply-accumulate adds it to two
// words of the sums. No lane may carry into the next, so nothing may be negative: the block is
// multiplied by the codes c, and as the secret is 1 - c, its product with all ones is added apart.
#include <string.h>

#include "multiply.h"
#include "streaming/pairs.h"

#define PASS_PAIRS (PASS_CODES / 2)

_Static_assert(MODULUS - 1 + PASS_CODES * MODULUS * 3 <= UINT16_MAX, "a pass must fit in a lane");

// add_pass: sums += block * codes, as plain polynomials. It reaches SMAUGT_BLOCK + PASS_CODES sums.
// In: the block at most MODULUS, with MARGIN zeros on each side.
#ifdef KPQC_SHORT_PRODUCTS
#define MARGIN PASS_CODES

// The low word of a product has two of its lanes. The third is the product of the high lanes.
KPQC_NOINLINE static void add_pass(smaugt_coefficient *sums, const smaugt_coefficient *block,
                                   uint32_t codes) {
    const uint32_t split = (codes & 0x3333) | (codes & 0xCCCC) << 14; // odd codes in the high lane
    uint32_t factor[PASS_PAIRS];
    KPQC_UNROLL
    for (size_t i = 0; i < PASS_PAIRS; i++) {
        factor[i] = split >> 4 * i & 3 * BOTH_LANES;
    }
    block -= MARGIN;
    KPQC_ROLLED
    for (const smaugt_coefficient *end = sums + SMAUGT_BLOCK + PASS_CODES; sums != end;) {
        KPQC_UNROLL
        for (size_t pair = 0; pair < PASS_PAIRS; pair++) {
            uint32_t sum = load_reduced(sums, pair);
            KPQC_UNROLL
            for (size_t i = 0; i < PASS_PAIRS; i++) {
                const size_t at = pair + PASS_PAIRS - i;
                sum = kpqc_ct_barrier(sum + load_pair(block, at) * factor[i]);
                sum = kpqc_ct_barrier(sum + block[2 * at - 1] * (factor[i] >> 16));
            }
            store_pair(sums, pair, sum);
        }
        sums += PASS_CODES;
        block += PASS_CODES;
    }
}
#else
#define MARGIN 0

KPQC_INLINE void add_pass(smaugt_coefficient *sums, const smaugt_coefficient block[SMAUGT_BLOCK],
                          uint32_t codes) {
    const uint32_t split = (codes & 0x3333) | (codes & 0xCCCC) << 14; // odd codes in the high lane
    uint32_t factor[PASS_PAIRS];
    // Unrolled, each word lives in a register for the five turns that touch it.
    uint32_t words[SMAUGT_BLOCK / 2 + PASS_PAIRS];
    KPQC_UNROLL
    for (size_t i = 0; i < PASS_PAIRS; i++) {
        factor[i] = split >> 4 * i & 3 * BOTH_LANES;
        words[i] = load_reduced(sums, i);
    }
    KPQC_UNROLL
    for (size_t pair = 0; pair < SMAUGT_BLOCK / 2; pair++) {
        const uint32_t operand = load_pair(block, pair);
        words[pair + PASS_PAIRS] = load_reduced(sums, pair + PASS_PAIRS);
        KPQC_UNROLL
        for (size_t i = 0; i < PASS_PAIRS; i++) {
            const size_t low = pair + i;
            const uint64_t sum = ((uint64_t)words[low + 1] << 32 | words[low]) +
                                 kpqc_multiply_unsigned(operand, factor[i]);
            words[low] = (uint32_t)sum;
            words[low + 1] = (uint32_t)(sum >> 32);
        }
        store_pair(sums, pair, words[pair]);
    }
    KPQC_UNROLL
    for (size_t pair = SMAUGT_BLOCK / 2; pair < SMAUGT_BLOCK / 2 + PASS_PAIRS; pair++) {
        store_pair(sums, pair, words[pair]);
    }
}
#endif

// Adds a constant to `count` sums, a multiple of 16.
KPQC_INLINE void add_constant(smaugt_coefficient *sums, size_t count, uint32_t constant) {
    const uint32_t both = (constant & (MODULUS - 1)) * BOTH_LANES;
    for (; count > 0; count -= 16, sums += 16) {
        KPQC_UNROLL
        for (size_t pair = 0; pair < 8; pair++) {
            store_pair(sums, pair, load_reduced(sums, pair) + both);
        }
    }
}

// sums += X^first * block * (1 + X + ... + X^255). Coefficient n of that is twice the block's total
// up to place n, less its whole total.
KPQC_NOINLINE static void add_product_with_ones(smaugt_coefficient *sums,
                                                const smaugt_coefficient *block, size_t first) {
    const size_t end = first + SMAUGT_BLOCK;
    uint32_t total = 0;
    KPQC_UNROLL
    for (size_t pair = 0; pair < SMAUGT_BLOCK / 2; pair++) {
        const uint32_t totals = (load_pair(block, pair) + total) * BOTH_LANES & REDUCED;
        store_pair(sums + first, pair, load_reduced(sums + first, pair) + 2 * totals);
        total = totals >> 16;
    }
    add_constant(sums, end, 0u - total);
    add_constant(sums + end, SMAUGT_N - end, total);
}

// In and out: [0, MODULUS].
KPQC_NOINLINE static void negate_block(smaugt_coefficient block[SMAUGT_BLOCK]) {
    KPQC_UNROLL
    for (size_t pair = 0; pair < SMAUGT_BLOCK / 2; pair++) {
        store_pair(block, pair, MODULUS * BOTH_LANES - load_pair(block, pair));
    }
}

void PORTABLE(add_block_product)(smaugt_coefficient sums[SMAUGT_N + SMAUGT_SPILL],
                                 const uint8_t *packed_block, unsigned bits, size_t first,
                                 const uint8_t secret[SMAUGT_TERNARY_BYTES]) {
    KPQC_ASSERT(first % SMAUGT_BLOCK == 0 && first < SMAUGT_N && 1u << bits <= MODULUS);
    _Alignas(4) smaugt_coefficient padded[MARGIN + SMAUGT_BLOCK + MARGIN];
    smaugt_coefficient *block = padded + MARGIN;
#if MARGIN > 0
    memset(padded, 0, sizeof padded);
#endif
    smaugt_unpack(block, packed_block, SMAUGT_BLOCK, bits);
    memset(sums + SMAUGT_N, 0, SMAUGT_SPILL * sizeof *sums);
    add_product_with_ones(sums, block, first);

    // The product with the codes is subtracted, until the passes wrap round and the sign changes.
    negate_block(block);
    for (size_t n = 0; n < SMAUGT_N; n += PASS_CODES, first += PASS_CODES) {
        if (first == SMAUGT_N) {
            first = 0;
            negate_block(block);
        }
        add_pass(sums + first, block, kpqc_load16(secret + n / 4));
    }
    fold_spill(sums);
}
