// Portable arithmetic on blocks, modulo x^BLOCK_LENGTH - w. The contracts are in kernels.h.
#include "field.h"
#include "kernels.h"
#include "operand.h"
#include "roots.h"

void PORTABLE(subtract_from)(int16_t *a, const operand *b, size_t count) {
    for (size_t block = 0; block < count; block += 2, a += PAIR_LENGTH) {
        int16_t pair[PAIR_LENGTH];
        load_pair(pair, b, block);
        for (int i = 0; i < PAIR_LENGTH; i++) {
            KPQC_ASSERT(a[i] >= OPERAND_BOUND - INT16_MAX);
            a[i] = (int16_t)(pair[i] - a[i]);
        }
    }
}

uint32_t PORTABLE(any_nonzero)(const int16_t *a, size_t count) {
    // montgomery() gives less than q, so a multiple of q comes out as zero.
    uint16_t bits = 0;
    for (size_t i = 0; i < count * BLOCK_LENGTH; i++) {
        bits |= (uint16_t)montgomery(a[i], 1);
    }
    return bits;
}

// The w of a block, times 2^16.
KPQC_INLINE int16_t block_root(size_t block) {
    const int16_t root = roots[BLOCKS / 2 + block / 2];
    return block % 2 ? (int16_t)-root : root;
}

// x * w mod q. In: 2^30. Out: under 2048.
KPQC_INLINE int16_t times_root(int32_t x, int16_t root) {
    return montgomery(reduce(x), root);
}

// Value j of b * c, unreduced. In: any b, and c below 2^12. Out: under 2^29.
KPQC_INLINE int32_t product_value(const int16_t *b, const int16_t *c, int16_t root, size_t j) {
    int32_t low = 0;
    int32_t wrapped = 0;
    KPQC_UNROLL
    for (size_t t = 0; t < BLOCK_LENGTH; t++) {
        if (t <= j) {
            low += b[t] * c[j - t];
        } else {
            wrapped += b[t] * c[BLOCK_LENGTH + j - t];
        }
    }
    return low + times_root(wrapped, root);
}

// The product of two pairs of blocks, unreduced.
KPQC_INLINE void multiply_pair(int32_t product[PAIR_LENGTH], const int16_t b[PAIR_LENGTH],
                               const operand *c_operand, size_t first, size_t block) {
    int16_t c[PAIR_LENGTH];
    load_pair(c, c_operand, block);
    KPQC_UNROLL
    for (size_t i = 0; i < PAIR_LENGTH; i++) {
        const size_t j = i % BLOCK_LENGTH;
        const int16_t root = block_root(first + block + i / BLOCK_LENGTH);
        product[i] = product_value(b + i - j, c + i - j, root, j);
    }
}

// x / KEY_SCALE. In: 2^30. Out: under 2048.
KPQC_INLINE int16_t unscaled(int32_t x) {
    return KEY_SCALE == 1 ? reduce(x) : montgomery(reduce(x), 1);
}

void PORTABLE(multiply)(int16_t *a, const operand *b, size_t first, size_t count) {
    for (size_t block = 0; block < count; block += 2, a += PAIR_LENGTH) {
        int32_t product[PAIR_LENGTH];
        multiply_pair(product, a, b, first, block);
        for (size_t i = 0; i < PAIR_LENGTH; i++) {
            a[i] = unscaled(product[i]);
        }
    }
}

void PORTABLE(multiply_add)(int16_t *a, const operand *b, const operand *c, size_t first,
                            size_t count) {
    assert_bound(a, count * BLOCK_LENGTH, TRANSFORMED_BOUND);
    for (size_t block = 0; block < count; block += 2, a += PAIR_LENGTH) {
        int16_t pair[PAIR_LENGTH];
        int32_t product[PAIR_LENGTH];
        load_pair(pair, b, block);
        multiply_pair(product, pair, c, first, block);
        for (size_t i = 0; i < PAIR_LENGTH; i++) {
            a[i] = (int16_t)(a[i] + unscaled(product[i]));
        }
    }
}

void PORTABLE(multiply_lanes)(int16_t lanes[N], const operand *b, const operand *c) {
    for (size_t block = 0; block < BLOCKS; block += 2) {
        int16_t pair[PAIR_LENGTH];
        int32_t product[PAIR_LENGTH];
        load_pair(pair, b, block);
        multiply_pair(product, pair, c, 0, block);
        for (size_t j = 0; j < BLOCK_LENGTH; j++) {
            lanes[j * BLOCKS + block] = reduce(product[j]);
            lanes[j * BLOCKS + block + 1] = reduce(product[BLOCK_LENGTH + j]);
        }
    }
}

void PORTABLE(multiply_lane)(int16_t lane[LANE_BLOCKS], const operand *b, const operand *c,
                             size_t j, size_t first) {
    for (size_t block = 0; block < LANE_BLOCKS; block += 2) {
        int16_t left[PAIR_LENGTH];
        int16_t right[PAIR_LENGTH];
        load_pair(left, b, block);
        load_pair(right, c, block);
        lane[block] = reduce(product_value(left, right, block_root(first + block), j));
        lane[block + 1] = reduce(product_value(left + BLOCK_LENGTH, right + BLOCK_LENGTH,
                                               block_root(first + block + 1), j));
    }
}

// Replaces a block by its adjugate and returns its norm: block * adjugate = norm. Every factor is
// under 2048 and every sum under 2^24.
KPQC_INLINE int16_t adjugate_block(int16_t a[BLOCK_LENGTH], int16_t root) {
    const int32_t a0 = reduce(a[0]);
    const int32_t a1 = reduce(a[1]);
    const int32_t a2 = reduce(a[2]);
#if BLOCK_LENGTH == 3
    const int32_t w_a2 = times_root(a2, root);
    a[0] = reduce(a0 * a0 - w_a2 * a1);
    a[1] = reduce(w_a2 * a2 - a0 * a1);
    a[2] = reduce(a1 * a1 - a0 * a2);
    return reduce(a0 * a[0] + times_root(a1 * a[2] + a2 * a[1], root));
#else
    // a(x) a(-x) = s + t x^2, and (s + t x^2)(s - t x^2) is the norm.
    const int32_t a3 = reduce(a[3]);
    const int32_t s = reduce(a0 * a0 + times_root(a2 * a2 - 2 * a1 * a3, root));
    const int32_t t = reduce(2 * a0 * a2 - a1 * a1 - times_root(a3 * a3, root));
    const int32_t w_t = times_root(t, root);
    a[0] = reduce(a0 * s - a2 * w_t);
    a[1] = reduce(a3 * w_t - a1 * s);
    a[2] = reduce(a2 * s - a0 * t);
    a[3] = reduce(a1 * t - a3 * s);
    return reduce(s * s - t * w_t);
#endif
}

// `norms` holds, for each block, its norm and the product of all the norms before it.
uint32_t PORTABLE(adjugate)(int16_t *a, int16_t *norms, size_t first, size_t count) {
    int16_t product = 1;
    for (size_t i = 0; i < count; i++) {
        norms[2 * i] = adjugate_block(a + i * BLOCK_LENGTH, block_root(first + i));
        norms[2 * i + 1] = product;
        product = reduce(product * norms[2 * i]);
    }
    return KPQC_CT_TOP_BIT(canonical(product) - 1);
}

// x^(q - 2), which is 1/x.
static int16_t field_inverse(int16_t x) {
    int16_t power = x;
    for (int bit = 10; bit >= 0; bit--) {
        power = reduce(power * power);
        if ((Q - 2) >> bit & 1) {
            power = reduce(power * x);
        }
    }
    return power;
}

// Inverts the product of all norms, and peels one norm after another off it.
void PORTABLE(divide_by_norms)(int16_t *a, const int16_t *norms, size_t count) {
    int16_t inverse = field_inverse(reduce(norms[2 * count - 2] * norms[2 * count - 1]));
    inverse = reduce(inverse * KEY_SCALE_SQUARED);
    for (size_t i = count; i-- > 0;) {
        const int16_t factor = reduce(inverse * norms[2 * i + 1]);
        inverse = reduce(inverse * norms[2 * i]);
        for (size_t j = i * BLOCK_LENGTH; j < (i + 1) * BLOCK_LENGTH; j++) {
            a[j] = reduce(a[j] * factor);
        }
    }
}
