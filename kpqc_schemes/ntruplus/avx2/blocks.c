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

// From what multiply_group() gives to the product over KEY_SCALE. In Round 2 that is the same
// residue, which with four lanes is also small enough to be added to a transform.
KPQC_INLINE vector rescaled(vector x) {
    return KEY_SCALE != 1 && BLOCK_LENGTH == 4 ? x : times(x, constant_factor(PRODUCT_SCALE));
}

void multiply(int16_t *a, const operand *b, size_t first, size_t count) {
    for (size_t block = 0; block < count; block += GROUP_BLOCKS) {
        vector product[BLOCK_LENGTH];
        multiply_group(product, (const vector *)a, b, first, block);
        KPQC_UNROLL
        for (int j = 0; j < BLOCK_LENGTH; j++, a += GROUP_BLOCKS) {
            store(a, rescaled(product[j]));
        }
    }
}

void multiply_add(int16_t *a, const operand *b, const operand *c, size_t first, size_t count) {
    for (size_t block = 0; block < count; block += GROUP_BLOCKS) {
        vector group[4];
        vector product[BLOCK_LENGTH];
        load_group(group, b, block);
        multiply_group(product, group, c, first, block);
        KPQC_UNROLL
        for (int j = 0; j < BLOCK_LENGTH; j++, a += GROUP_BLOCKS) {
            store(a, add(load(a), rescaled(product[j])));
        }
    }
}

// The inversion reads its input as a / R in Montgomery form, and stays in that form. The formulas
// are those of the portable adjugate_block(), in two steps that hand over two vectors in `kept`;
// the second leaves the norm in kept[0]. No sum passes 7200, and no product 2048.
#if BLOCK_LENGTH == 3
KPQC_INLINE void start_adjugate(const vector a[3], vector kept[2], factor w) {
    kept[0] = times(a[1], w);
    kept[1] = times(a[2], w);
}

KPQC_INLINE void finish_adjugate(vector a[3], vector kept[2], factor w) {
    (void)w;
    const factor a0 = prepare(a[0]), a1 = prepare(a[1]), a2 = prepare(a[2]);
    const factor w_a1 = prepare(kept[0]), w_a2 = prepare(kept[1]);
    a[0] = sub(times(a0.value, a0), times(w_a2.value, a1));
    a[1] = sub(times(w_a2.value, a2), times(a0.value, a1));
    a[2] = sub(times(a1.value, a1), times(a0.value, a2));
    kept[0] = add(times(a[0], a0), add(times(a[2], w_a1), times(a[1], w_a2)));
}
#else
KPQC_INLINE void start_adjugate(const vector a[4], vector kept[2], factor w) {
    const factor a0 = prepare(a[0]), a1 = prepare(a[1]), a2 = prepare(a[2]), a3 = prepare(a[3]);
    const vector a1_a3 = times(add(a[1], a[1]), a3);
    const vector a0_a2 = times(add(a[0], a[0]), a2);
    kept[0] = add(times(a[0], a0), times(sub(times(a[2], a2), a1_a3), w));
    kept[1] = sub(sub(a0_a2, times(a[1], a1)), times(times(a[3], a3), w));
}

KPQC_INLINE void finish_adjugate(vector a[4], vector kept[2], factor w) {
    const vector a0 = a[0], a1 = a[1], a2 = a[2], a3 = a[3];
    const factor s = prepare(kept[0]), t = prepare(kept[1]), w_t = prepare(times(kept[1], w));
    a[2] = sub(times(a2, s), times(a0, t));
    a[3] = sub(times(a1, t), times(a3, s));
    a[0] = sub(times(a0, s), times(a2, w_t));
    a[1] = sub(times(a3, w_t), times(a1, s));
    kept[0] = sub(times(s.value, s), times(t.value, w_t));
}
#endif

// `norms` holds two vectors for each group: its norms, and the product of all the earlier ones.
uint32_t adjugate(int16_t *a, int16_t *norms, size_t first, size_t count) {
    vector *lanes = (vector *)a;
    vector *kept = (vector *)norms;
    const stored_factor *w = group_roots + first / GROUP_BLOCKS;
    const size_t groups = count / GROUP_BLOCKS;
    for (size_t i = 0; i < groups * BLOCK_LENGTH; i++) {
        lanes[i] = centre(lanes[i]);
    }
    for (size_t i = 0; i < groups; i++) {
        start_adjugate(lanes + i * BLOCK_LENGTH, kept + 2 * i, load_factor(w + i));
    }
    vector product = splat(MONTGOMERY_ONE);
    for (size_t i = 0; i < groups; i++) {
        finish_adjugate(lanes + i * BLOCK_LENGTH, kept + 2 * i, load_factor(w + i));
        kept[2 * i + 1] = product;
        product = times(product, prepare(kept[2 * i]));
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
