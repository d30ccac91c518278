// The AVX2 way back from blocks to planes of bits. The contract is in kernels.h, the layout in
// layers.h, and the plain form in ../ntt.c and ../ternary.c.
#include <string.h>

#include "avx2/layers.h"
#include "avx2/product.h"
#include "kernels.h"

// x[0] is a plain sum, and the rest come out under 3q/4.
KPQC_INLINE void join2(vector x[2], const stored_factor *w) {
    const vector difference = sub(x[0], x[1]);
    x[0] = add(x[0], x[1]);
    x[1] = times(difference, load_factor(w));
}

KPQC_INLINE void join3(vector x[3], const stored_factor w[2]) {
    const vector t = times(sub(x[2], x[1]), constant_factor(CUBE_ROOT_OF_UNITY));
    const vector sum = add(add(x[0], x[1]), x[2]);
    x[1] = times(add(sub(x[0], x[1]), t), load_factor(w));
    x[2] = times(sub(sub(x[0], x[2]), t), load_factor(w + 1));
    x[0] = sum;
}

KPQC_INLINE void deinterleave(vector x[2]) {
    const vector low = pick_values(x[0], 0, 2, 4, 6, 1, 3, 5, 7);
    const vector high = pick_values(x[1], 0, 2, 4, 6, 1, 3, 5, 7);
    x[0] = _mm256_unpacklo_epi64(low, high);
    x[1] = _mm256_unpackhi_epi64(low, high);
}

// In: 2048, so 2^14 after three layers, where the sums are reduced. Out: 3q/2.
KPQC_INLINE void join_two_branches(vector a[2 * BRANCH_VECTORS], const stored_factor *w) {
    vector x[BRANCH_VECTORS][2];
    KPQC_UNROLL
    for (size_t v = 0; v < BRANCH_VECTORS; v++) {
        x[v][0] = a[v];
        x[v][1] = a[BRANCH_VECTORS + v];
        exchange_halves(x[v]);
    }
    KPQC_UNROLL
    for (size_t done = 1; done <= BRANCH_LAYERS; done++) {
        KPQC_UNROLL
        for (size_t v = 0; v < BRANCH_VECTORS; v++) {
            deinterleave(x[v]);
            join2(x[v], w + BRANCH_LAYERS - done);
            if (done == 3) {
                x[v][0] = centre(x[v][0]);
            }
        }
    }
    KPQC_UNROLL
    for (size_t v = 0; v < BRANCH_VECTORS; v++) {
#if BRANCH_BLOCKS == 16
        exchange_halves(x[v]);
#else
        deinterleave(x[v]);
#endif
        a[v] = x[v][0];
        a[BRANCH_VECTORS + v] = x[v][1];
    }
}

// Out: 3q/4.
KPQC_INLINE void join_sixth(vector a[SIXTH_VECTORS], const stored_factor *w) {
    KPQC_UNROLL
    for (size_t v = 0; v < BRANCH_VECTORS; v++) {
        vector x[SIXTH_RADIX];
        KPQC_UNROLL
        for (size_t i = 0; i < SIXTH_RADIX; i++) {
            x[i] = a[i * BRANCH_VECTORS + v];
        }
#if SIXTH_RADIX == 2
        join2(x, w);
#else
        join3(x, w);
#endif
        x[0] = centre(x[0]);
        KPQC_UNROLL
        for (size_t i = 0; i < SIXTH_RADIX; i++) {
            a[i * BRANCH_VECTORS + v] = x[i];
        }
    }
}

// For the representative x of at most (q-1)/2: the fractional part of x / 3 + 1/16. It starts with
// the bits 00, 01 or 10, which are the minus and the plus bit. In: 2q.
KPQC_INLINE vector thirds(vector x) {
    return add(_mm256_mullo_epi16(centre(x), splat(0x5555)), splat(0x1000));
}

// Joins one vector of each sixth. In: 3q/4, so 9q/2 before the last products. Out: thirds().
KPQC_INLINE void join_sixths(vector *a) {
    vector x[6];
    KPQC_UNROLL
    for (size_t t = 0; t < 6; t++) {
        x[t] = a[t * SIXTH_VECTORS];
    }
    join3(x, outer_inverse_roots + OF_HALF(0));
    join3(x + 3, outer_inverse_roots + OF_HALF(1));
    KPQC_UNROLL
    for (size_t t = 0; t < 3; t++) {
        const vector sum = times(add(x[t], x[3 + t]), constant_factor(join_factors[0]));
        const vector half_high = times(sub(x[t], x[3 + t]), constant_factor(join_factors[1]));
        a[t * SIXTH_VECTORS] = thirds(sub(sum, half_high));
        a[(3 + t) * SIXTH_VECTORS] = thirds(add(half_high, half_high));
    }
}

// Takes the top byte of value i to byte BLOCK_LENGTH * i, after BLOCK_LENGTH - 1 bytes of lead-in.
#if BLOCK_LENGTH == 4
#define SPREAD(i) -1, -1, -1, 2 * (i) + 1
#define SPREAD_END -1, -1, -1
#else
#define SPREAD(i) -1, -1, 2 * (i) + 1
#define SPREAD_END -1, -1, -1, -1, -1, -1, -1, -1, -1, -1
#endif

// Eight blocks' worth of coefficients, from the top two bits of their values.
KPQC_INLINE void deposit_eight(uint8_t *plus, const int16_t *branch) {
    static const int8_t spread[32 + BLOCK_LENGTH - 1] = {SPREAD(0), SPREAD(1), SPREAD(2),
                                                         SPREAD(3), SPREAD(4), SPREAD(5),
                                                         SPREAD(6), SPREAD(7), SPREAD_END};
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
        multiply_group(a + block / GROUP_BLOCKS * BLOCK_LENGTH, group, c, 0, block, R_SQUARED);
    }
    for (size_t pair = 0; pair < BRANCHES / 2; pair++) {
        join_two_branches(a + 2 * pair * BRANCH_VECTORS,
                          inner_inverse_roots + pair * BRANCH_LAYERS);
    }
    for (size_t which = 0; which < 6; which++) {
        join_sixth(a + which * SIXTH_VECTORS, outer_inverse_roots + OF_SIXTH(which));
    }
    for (size_t v = 0; v < SIXTH_VECTORS; v++) {
        join_sixths(a + v);
    }
    for (size_t branch = 0; branch < BRANCHES; branch++) {
        KPQC_UNROLL
        for (size_t block = 0; block < BRANCH_BLOCKS; block += 8, ternary += BLOCK_LENGTH) {
            deposit_eight(ternary, scratch + branch * BRANCH_LENGTH + block);
        }
    }
}
