// The AVX2 way back from blocks to planes of bits. The contract is in kernels.h, the layout in
// layers.h, and the plain form in ../ntt.c and ../ternary.c.
#include <stdbool.h>
#include <string.h>

#include "avx2/layers.h"
#include "avx2/product.h"
#include "kernels.h"

// x[0] is a plain sum, and the rest come out under 3q/4.
KPQC_INLINE void join2(vector x[2], factor w) {
    const vector difference = sub(x[0], x[1]);
    x[0] = add(x[0], x[1]);
    x[1] = times(difference, w);
}

KPQC_INLINE void join3(vector x[3], factor w, factor w_squared) {
    const vector t = times(sub(x[2], x[1]), constant_factor(CUBE_ROOT_OF_UNITY));
    const vector sum = add(add(x[0], x[1]), x[2]);
    x[1] = times(add(sub(x[0], x[1]), t), w);
    x[2] = times(sub(sub(x[0], x[2]), t), w_squared);
    x[0] = sum;
}

// Interleaving brings the partners of the layers together in the backward order too, if the eight
// blocks of each half are first put in bit-reversed order. They stay so until they are deposited.
// In: 2q, so 8q after two layers, where the sums are reduced. Out: 3q.
KPQC_INLINE void join_inner(vector *a, size_t step) {
    for (size_t pair = 0; pair < BRANCHES / 2; pair++, a += 2 * BRANCH_VECTORS) {
        const factor w = load_factor(inner_inverse_roots + step * BRANCHES / 2 + pair);
        KPQC_UNROLL
        for (size_t v = 0; v < BRANCH_VECTORS; v++) {
            vector x[2] = {a[v], a[BRANCH_VECTORS + v]};
            if (step == 0) {
                exchange_halves(x);
                x[0] = pick_values(x[0], 0, 4, 2, 6, 1, 5, 3, 7);
                x[1] = pick_values(x[1], 0, 4, 2, 6, 1, 5, 3, 7);
            }
            interleave(x);
            join2(x, w);
            if (step == 1) {
                x[0] = centre(x[0]);
            }
            if (step == BRANCH_LAYERS - 1 && BRANCH_BLOCKS == 16) {
                exchange_halves(x);
            } else if (step == BRANCH_LAYERS - 1) {
                interleave(x);
            }
            a[v] = x[0];
            a[BRANCH_VECTORS + v] = x[1];
        }
    }
}

// Joins parts of `part` vectors into `nodes` nodes. The sums are reduced if `reduced` is set.
KPQC_INLINE void join_outer(vector *a, size_t radix, size_t part, size_t nodes, bool reduced) {
    for (size_t node = 0; node < nodes; node++, a += radix * part) {
        const stored_factor *w = outer_inverse_roots + nodes - 2 + node * (radix - 1);
        const factor w1 = load_factor(w);
        const factor w2 = load_factor(w + radix - 2);
        for (size_t i = 0; i < part; i++) {
            vector x[3] = {a[i], a[part + i], a[(radix - 1) * part + i]};
            if (radix == 2) {
                join2(x, w1);
            } else {
                join3(x, w1, w2);
                a[2 * part + i] = x[2];
            }
            a[i] = reduced ? centre(x[0]) : x[0];
            a[part + i] = x[1];
        }
    }
}

// For the representative x of at most (q-1)/2: the fractional part of x / 3 + 1/16. It starts with
// the bits 00, 01 or 10, which are the minus and the plus bit. In: 2q.
KPQC_INLINE vector thirds(vector x) {
    return add(_mm256_mullo_epi16(centre(x), opaque(splat(0x5555))), splat(0x1000));
}

// Also makes up for the product's division by R. In: 9q/4. Out: thirds().
KPQC_INLINE void join_halves(vector *low, vector *high) {
    const factor for_sum = constant_factor(montgomery(join_factors[0], R_SQUARED));
    const factor for_difference = constant_factor(montgomery(join_factors[1], R_SQUARED));
    for (size_t i = 0; i < 3 * SIXTH_VECTORS; i++) {
        const vector sum = times(add(low[i], high[i]), for_sum);
        const vector half_high = times(sub(low[i], high[i]), for_difference);
        low[i] = thirds(sub(sum, half_high));
        high[i] = thirds(add(half_high, half_high));
    }
}

// Takes the top byte of each value to its block's place, after BLOCK_LENGTH - 1 bytes of lead-in.
#if BLOCK_LENGTH == 4
#define SPREAD(i) -1, -1, -1, 2 * (i) + 1
#define SPREAD_END -1, -1, -1
#else
#define SPREAD(i) -1, -1, 2 * (i) + 1
#define SPREAD_END -1, -1, -1, -1, -1, -1, -1, -1, -1, -1
#endif

// Eight blocks' worth of coefficients, from the top two bits of their values.
KPQC_INLINE void deposit_eight(uint8_t *plus, const int16_t *branch) {
    static const int8_t spread[32 + BLOCK_LENGTH - 1] = {SPREAD(0), SPREAD(4), SPREAD(2),
                                                         SPREAD(6), SPREAD(1), SPREAD(5),
                                                         SPREAD(3), SPREAD(7), SPREAD_END};
    vector bytes = _mm256_setzero_si256();
    KPQC_UNROLL
    for (size_t j = 0; j < BLOCK_LENGTH; j++) {
        const void *lane = branch + 16 * (j % BRANCH_VECTORS) + 8 * (j / BRANCH_VECTORS);
        const vector places = _mm256_loadu_si256((const void *)(spread + BLOCK_LENGTH - 1 - j));
        const vector x = _mm256_broadcastsi128_si256(_mm_load_si128(lane));
        bytes = _mm256_or_si256(bytes, _mm256_shuffle_epi8(x, places));
    }
    const int bits[2] = {_mm256_movemask_epi8(_mm256_add_epi8(bytes, bytes)),
                         _mm256_movemask_epi8(bytes)};
    memcpy(plus, &bits[0], BLOCK_LENGTH);
    memcpy(plus + PLANE_BYTES, &bits[1], BLOCK_LENGTH);
}

void product_mod_3(uint8_t ternary[TERNARY_BYTES], int16_t scratch[N], const operand *b,
                   const operand *c) {
    vector *a = (vector *)scratch;
    for (size_t block = 0; block < BLOCKS; block += GROUP_BLOCKS) {
        vector group[4];
        load_group(group, b, block);
        multiply_group(a + block / GROUP_BLOCKS * BLOCK_LENGTH, group, c, 0, block);
    }
    KPQC_UNROLL
    for (size_t step = 0; step < BRANCH_LAYERS; step++) {
        join_inner(a, step);
    }
    join_outer(a, SIXTH_RADIX, BRANCH_VECTORS, 6, true); // out: 3q/4
    join_outer(a, 3, SIXTH_VECTORS, 2, false);
    join_halves(a, a + 3 * SIXTH_VECTORS);
    for (size_t branch = 0; branch < BRANCHES; branch++) {
        KPQC_UNROLL
        for (size_t block = 0; block < BRANCH_BLOCKS; block += 8, ternary += BLOCK_LENGTH) {
            deposit_eight(ternary, scratch + branch * BRANCH_LENGTH + block);
        }
    }
}
