// AVX2 products and inverses, sixteen blocks at a time. Their contracts are in kernels.h.
// Every times() divides by R = 2^16, and each kernel makes up for that once, at its end.
#include "avx2/pack.h"
#include "kernels.h"
#include "roots.h"

#define R_SQUARED 867 // mod q

// The w of a group's blocks, times R. Each odd block has its neighbour's, negated.
KPQC_INLINE factor group_roots(size_t block) {
    const __m128i even = _mm_loadu_si128((const void *)(roots + BLOCKS / 2 + block / 2));
    const vector w = _mm256_cvtepu16_epi32(even);
    return prepare(_mm256_sub_epi32(w, _mm256_slli_epi32(w, 16)));
}

// b * c / R. In: any b. Out: 4q, as no term passes q.
KPQC_INLINE void multiply_group(vector product[BLOCK_LENGTH], const vector *b,
                                const uint8_t *packed_c, size_t block) {
    vector c[4];
    unpack_group(c, packed_c);
    vector wide[2 * BLOCK_LENGTH - 1] = {0};
    KPQC_UNROLL
    for (int i = 0; i < BLOCK_LENGTH; i++) {
        const factor c_i = prepare(c[i]);
        KPQC_UNROLL
        for (int t = 0; t < BLOCK_LENGTH; t++) {
            wide[i + t] = add(wide[i + t], times(b[t], c_i));
        }
    }
    const factor w = group_roots(block);
    KPQC_UNROLL
    for (int j = 0; j < BLOCK_LENGTH - 1; j++) {
        product[j] = add(wide[j], times(wide[BLOCK_LENGTH + j], w));
    }
    product[BLOCK_LENGTH - 1] = wide[BLOCK_LENGTH - 1];
}

// x * R. In: 5q. Out: q/2 + 229.
KPQC_INLINE vector times_r(vector x) {
    return times(x, prepare(splat(R_SQUARED)));
}

void multiply(int16_t *a, const uint8_t *b, size_t first, size_t count) {
    for (size_t block = 0; block < count; block += GROUP_BLOCKS) {
        vector product[BLOCK_LENGTH];
        multiply_group(product, (const vector *)a, b + PACKED_BYTES(block), first + block);
        KPQC_UNROLL
        for (int j = 0; j < BLOCK_LENGTH; j++, a += GROUP_BLOCKS) {
            store(a, times_r(product[j]));
        }
    }
}

void multiply_add(int16_t *a, const uint8_t *b, const uint8_t *c, size_t first, size_t count) {
    for (size_t block = 0; block < count; block += GROUP_BLOCKS) {
        vector group[4];
        vector product[BLOCK_LENGTH];
        unpack_group(group, b + PACKED_BYTES(block));
        multiply_group(product, group, c + PACKED_BYTES(block), first + block);
        KPQC_UNROLL
        for (int j = 0; j < BLOCK_LENGTH; j++, a += GROUP_BLOCKS) {
            store(a, times_r(add(product[j], times(load(a), prepare(splat(1))))));
        }
    }
}

void multiply_lanes(int16_t lanes[N], const uint8_t b[POLY_BYTES], const uint8_t c[POLY_BYTES]) {
    for (size_t block = 0; block < BLOCKS; block += GROUP_BLOCKS) {
        vector group[4];
        vector product[BLOCK_LENGTH];
        unpack_group(group, b + PACKED_BYTES(block));
        multiply_group(product, group, c + PACKED_BYTES(block), block);
        KPQC_UNROLL
        for (int j = 0; j < BLOCK_LENGTH; j++) {
            store(lanes + j * BLOCKS + block, times_r(product[j]));
        }
    }
}

// The inversion reads its input as a / R in Montgomery form, and stays in that form. The formulas
// are those of the portable adjugate_block(). No sum passes 7200, and no product 2048.
KPQC_INLINE vector adjugate_group(vector a[BLOCK_LENGTH], factor w) {
    const factor a0 = prepare(centre(a[0]));
    const factor a1 = prepare(centre(a[1]));
    const factor a2 = prepare(centre(a[2]));
#if BLOCK_LENGTH == 3
    const vector w_a2 = times(a2.value, w);
    a[0] = sub(times(a0.value, a0), times(w_a2, a1));
    a[1] = sub(times(w_a2, a2), times(a0.value, a1));
    a[2] = sub(times(a1.value, a1), times(a0.value, a2));
    return add(times(a[0], a0), times(add(times(a[2], a1), times(a[1], a2)), w));
#else
    const factor a3 = prepare(centre(a[3]));
    const vector a1_a3 = times(add(a1.value, a1.value), a3);
    const vector a0_a2 = times(add(a0.value, a0.value), a2);
    const vector s = add(times(a0.value, a0), times(sub(times(a2.value, a2), a1_a3), w));
    const vector t = sub(sub(a0_a2, times(a1.value, a1)), times(times(a3.value, a3), w));
    const vector w_t = times(t, w);
    a[0] = sub(times(s, a0), times(w_t, a2));
    a[1] = sub(times(w_t, a3), times(s, a1));
    a[2] = sub(times(s, a2), times(t, a0));
    a[3] = sub(times(t, a1), times(s, a3));
    return sub(times(s, prepare(s)), times(t, prepare(w_t)));
#endif
}

// `norms` holds two vectors for each group: its norms, and the product of all the earlier ones.
uint32_t adjugate(int16_t *a, int16_t *norms, size_t first, size_t count) {
    vector product = splat(MONTGOMERY_ONE);
    for (size_t block = 0; block < count; block += GROUP_BLOCKS, a += GROUP_LENGTH) {
        const vector norm = adjugate_group((vector *)a, group_roots(first + block));
        store(norms + 2 * block, norm);
        store(norms + 2 * block + GROUP_BLOCKS, product);
        product = times(product, prepare(norm));
    }
    return (uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi16(product, _mm256_setzero_si256()));
}

// x^(q - 2) / R^2 in Montgomery form, for an x in that form. The products run beside the squares.
KPQC_INLINE vector field_inverse(vector x) {
    vector power = splat(2775); // 1/R mod q
    KPQC_UNROLL
    for (int bit = 0; bit < 12; bit++) {
        const factor square = prepare(x);
        if ((Q - 2) >> bit & 1) {
            power = times(power, square);
        }
        x = times(x, square);
    }
    return power;
}

void divide_by_norms(int16_t *a, const int16_t *norms, size_t count) {
    const int16_t *last = norms + 2 * (count - GROUP_BLOCKS);
    vector inverse = field_inverse(times(load(last), prepare(load(last + GROUP_BLOCKS))));
    for (size_t block = count; block > 0;) {
        block -= GROUP_BLOCKS;
        const vector earlier = load(norms + 2 * block + GROUP_BLOCKS);
        const factor scale = prepare(times(inverse, prepare(earlier)));
        inverse = times(inverse, prepare(load(norms + 2 * block)));
        KPQC_UNROLL
        for (int j = 0; j < BLOCK_LENGTH; j++) {
            int16_t *lane = a + value_index(block, j);
            store(lane, times(load(lane), scale));
        }
    }
}
