// The product of a group of blocks.
#ifndef NTRUPLUS_AVX2_PRODUCT_H
#define NTRUPLUS_AVX2_PRODUCT_H

#include "group.h"
#include "layers.h"

#if BLOCK_LENGTH == 4
// Two lanes side by side, for the first and for the last four blocks of each half.
typedef struct {
    vector part[2];
} lane_pair;

KPQC_INLINE lane_pair paired(vector x, vector y) {
    return (lane_pair){{_mm256_unpacklo_epi16(x, y), _mm256_unpackhi_epi16(x, y)}};
}

// (b . c + d . e) / R. The four products are summed in 32 bits, and reduced once.
KPQC_INLINE vector dot_products(lane_pair b, lane_pair c, lane_pair d, lane_pair e) {
    vector sums[2];
    KPQC_UNROLL
    for (int i = 0; i < 2; i++) {
        sums[i] = _mm256_add_epi32(_mm256_madd_epi16(b.part[i], c.part[i]),
                                   _mm256_madd_epi16(d.part[i], e.part[i]));
        sums[i] = pick_values(sums[i], 0, 2, 4, 6, 1, 3, 5, 7);
    }
    const factor low = prepare(_mm256_unpacklo_epi64(sums[0], sums[1]));
    return sub(_mm256_unpackhi_epi64(sums[0], sums[1]), _mm256_mulhi_epi16(low.over_q, splat(Q)));
}

KPQC_INLINE void multiply_lanes_of(vector product[4], const vector *b, const vector *c, factor w) {
    const lane_pair even = paired(b[0], b[2]);
    const lane_pair odd = paired(b[1], b[3]);
    const vector w_c3 = times(c[3], w);
    const lane_pair c20 = paired(c[2], c[0]);
    const lane_pair c13 = paired(c[1], w_c3);
    const lane_pair c02 = paired(c[0], times(c[2], w));
    const lane_pair wrapped = paired(w_c3, times(c[1], w));
    product[3] = dot_products(even, paired(c[3], c[1]), odd, c20);
    product[2] = dot_products(even, c20, odd, c13);
    product[1] = dot_products(even, c13, odd, c02);
    product[0] = dot_products(even, c02, odd, wrapped);
}
#else
KPQC_INLINE void multiply_lanes_of(vector product[3], const vector *b, const vector *c, factor w) {
    vector wide[5] = {0};
    KPQC_UNROLL
    for (int i = 0; i < 3; i++) {
        const factor c_i = prepare(c[i]);
        KPQC_UNROLL
        for (int t = 0; t < 3; t++) {
            wide[i + t] = add(wide[i + t], times(b[t], c_i));
        }
    }
    product[0] = add(wide[0], times(wide[3], w));
    product[1] = add(wide[1], times(wide[4], w));
    product[2] = wide[2];
}
#endif

// b * c / R, for the group of c from `block` on. In: any b. Out: 4q; if b is an operand too, 2q
// with three lanes and 2753 with four.
KPQC_INLINE void multiply_group(vector product[BLOCK_LENGTH], const vector *b,
                                const operand *c_operand, size_t first, size_t block) {
    vector c[4];
    load_group(c, c_operand, block);
    multiply_lanes_of(product, b, c, load_factor(group_roots + (first + block) / GROUP_BLOCKS));
}

#endif
