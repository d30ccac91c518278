// The portable transforms. Their contracts are in kernels.h.
#include <stdbool.h>

#include "field.h"
#include "kernels.h"
#include "roots.h"

#define FIRST_ROOT 1729 // of node 1
#define INVERSE_OF_128 3303

// One layer: splits the nodes from `node` on, of 2 * half values each. Each value grows by Q / 2.
KPQC_INLINE void split(int16_t *values, size_t count, size_t half, size_t node) {
    for (int16_t *low = values; low < values + count; low += 2 * half) {
        const uint32_t root = node_roots[node++];
        for (size_t i = 0; i < half; i++) {
            const int16_t product = multiply(low[half + i], root);
            low[half + i] = (int16_t)(low[i] - product);
            low[i] = (int16_t)(low[i] + product);
        }
    }
}

// Undoes `split`, and doubles. The low halves' bound doubles too, unless `reduces`. The inverse of
// a node's root is minus the root of its mirror image in the layer, which `mirror` is.
KPQC_INLINE void join(int16_t *values, size_t count, size_t half, size_t mirror, bool reduces) {
    for (int16_t *low = values; low < values + count; low += 2 * half) {
        const uint32_t root = node_roots[mirror--];
        for (size_t i = 0; i < half; i++) {
            const int32_t sum = low[i] + low[half + i];
            low[half + i] = multiply(low[half + i] - low[i], root);
            low[i] = reduces ? multiply(sum, FRACTION(1)) : (int16_t)sum;
        }
    }
}

void PORTABLE(split_poly)(poly *p) {
    assert_bound(p->values, MLKEM_N, Q);
    split(p->values, MLKEM_N, 128, 1);
    split(p->values, MLKEM_N, 64, 2);
}

void PORTABLE(split_quarter)(int16_t values[QUARTER], size_t index) {
    assert_bound(values, QUARTER, FOLD_BOUND);
    KPQC_UNROLL
    for (unsigned layer = 0; layer < 5; layer++) {
        split(values, QUARTER, 32u >> layer, (4 + index) << layer);
    }
    assert_bound(values, QUARTER, TRANSFORM_BOUND);
}

void PORTABLE(join_quarter)(int16_t values[QUARTER], size_t index) {
    assert_bound(values, QUARTER, PRODUCT_BOUND);
    KPQC_UNROLL
    for (unsigned step = 0; step < 5; step++) {
        join(values, QUARTER, 2u << step, ((8 - index) << (4 - step)) - 1, step == 4);
    }
}

void PORTABLE(join_poly)(poly *p) {
    assert_bound(p->values, MLKEM_N, 4 * PRODUCT_BOUND);
    join(p->values, MLKEM_N, 64, 3, false);
    const uint32_t root = FRACTION(INVERSE_OF_128 * FIRST_ROOT % Q);
    for (int16_t *low = p->values, *high = low + 128; low < p->values + 128; low++, high++) {
        const int32_t sum = *low + *high;
        *high = multiply(*high - *low, root);
        *low = multiply(sum, FRACTION(INVERSE_OF_128));
    }
}

void PORTABLE(ntt)(poly *p) {
    split_poly(p);
    for (size_t i = 0; i < 4; i++) {
        split_quarter(p->values + i * QUARTER, i);
    }
}

void PORTABLE(inverse_ntt)(poly *p) {
    for (size_t i = 0; i < 4; i++) {
        join_quarter(p->values + i * QUARTER, i);
    }
    join_poly(p);
}
