// The product of a group of blocks.
#ifndef NTRUPLUS_AVX2_PRODUCT_H
#define NTRUPLUS_AVX2_PRODUCT_H

#include "group.h"
#include "roots.h"

// The w of a group's blocks, times R. Each odd block has its neighbour's, negated.
KPQC_INLINE factor group_roots(size_t block) {
    const __m128i even = _mm_loadu_si128((const void *)(roots + BLOCKS / 2 + block / 2));
    const vector w = _mm256_cvtepu16_epi32(even);
    return prepare(_mm256_sub_epi32(w, _mm256_slli_epi32(w, 16)));
}

// b * c * scale / R^2, for the group of c from `block` on. In: any b, and a scale of at most
// R_SQUARED. No term passes 1.1 q, so out: q/2 + 202.
KPQC_INLINE void multiply_group(vector product[BLOCK_LENGTH], const vector *b,
                                const operand *c_operand, size_t first, size_t block,
                                int16_t scale) {
    vector c[4];
    load_group(c, c_operand, block);
    vector wide[2 * BLOCK_LENGTH - 1] = {0};
    KPQC_UNROLL
    for (int i = 0; i < BLOCK_LENGTH; i++) {
        const factor c_i = prepare(c[i]);
        KPQC_UNROLL
        for (int t = 0; t < BLOCK_LENGTH; t++) {
            wide[i + t] = add(wide[i + t], times(b[t], c_i));
        }
    }
    const factor w = group_roots(first + block);
    KPQC_UNROLL
    for (int j = 0; j < BLOCK_LENGTH; j++) {
        if (j < BLOCK_LENGTH - 1) {
            wide[j] = add(wide[j], times(wide[BLOCK_LENGTH + j], w));
        }
        product[j] = times(wide[j], constant_factor(scale));
    }
}

#endif
