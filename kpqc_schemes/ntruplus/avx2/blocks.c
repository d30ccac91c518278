// AVX2 arithmetic on blocks, sixteen at a time. The contracts are in kernels.h.
#include "avx2/product.h"
#include "kernels.h"

// What makes up for the divisions by R, modulo q: R^2 / KEY_SCALE and KEY_SCALE^2 / R.
#ifdef NTRUPLUS_ROUND_2
#define PRODUCT_SCALE MONTGOMERY_ONE
#define INVERSE_SCALE MONTGOMERY_ONE
#else
#define PRODUCT_SCALE R_SQUARED
#define INVERSE_SCALE (-682)
#endif

void subtract_from(int16_t *a, const operand *b, size_t count) {
    for (size_t block = 0; block < count; block += GROUP_BLOCKS) {
        vector lanes[4];
        load_group(lanes, b, block);
        KPQC_UNROLL
        for (int j = 0; j < BLOCK_LENGTH; j++, a += GROUP_BLOCKS) {
            store(a, sub(lanes[j], load(a)));
        }
    }
}

uint32_t any_nonzero(const int16_t *a, size_t count) {
    vector bits = _mm256_setzero_si256();
    for (size_t i = 0; i < count * BLOCK_LENGTH; i += GROUP_BLOCKS) {
        bits = _mm256_or_si256(bits, centre(load(a + i)));
    }
    return any_bit(bits);
}

void multiply(int16_t *a, const operand *b, size_t first, size_t count) {
    for (size_t block = 0; block < count; block += GROUP_BLOCKS, a += GROUP_LENGTH) {
        multiply_group((vector *)a, (const vector *)a, b, first, block, PRODUCT_SCALE);
    }
}

void multiply_add(int16_t *a, const operand *b, const operand *c, size_t first, size_t count) {
    for (size_t block = 0; block < count; block += GROUP_BLOCKS) {
        vector group[4];
        load_group(group, b, block);
        multiply_group(group, group, c, first, block, PRODUCT_SCALE);
        KPQC_UNROLL
        for (int j = 0; j < BLOCK_LENGTH; j++, a += GROUP_BLOCKS) {
            store(a, add(load(a), group[j]));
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

// x^(q - 2) (KEY_SCALE / R)^2 in Montgomery form, for an x in that form. The products run beside
// the squares.
KPQC_INLINE vector field_inverse(vector x) {
    vector power = splat(INVERSE_SCALE);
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
