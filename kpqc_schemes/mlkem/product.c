// The portable products of transforms. Their contracts are in kernels.h.
#include <stdbool.h>

#include "field.h"
#include "kernels.h"
#include "roots.h"

// A sum of products of blocks: its coefficients of 1, X and X^2.
typedef struct {
    int32_t constant, linear, square;
} block_sum;

KPQC_INLINE void add_block_product(block_sum *sum, const int16_t a[2], const int16_t b[2]) {
    assert_bound(a, 2, PACKED_BOUND);
    assert_bound(b, 2, TRANSFORM_BOUND);
    sum->constant += a[0] * b[0];
    sum->linear += a[0] * b[1] + a[1] * b[0];
    sum->square += a[1] * b[1];
}

KPQC_INLINE void store_block(poly *p, size_t first, const block_sum *sum) {
    p->values[first] = reduce(sum->constant + reduce(sum->square) * block_roots[first / 2]);
    p->values[first + 1] = reduce(sum->linear);
}

KPQC_INLINE void sum_products(poly *p, const poly *a, const poly *b, bool adds) {
    for (size_t i = 0; i < MLKEM_N; i += 2) {
        block_sum sum = {adds ? p->values[i] : 0, adds ? p->values[i + 1] : 0, 0};
        KPQC_UNROLL
        for (size_t j = 0; j < MLKEM_RANK; j++) {
            add_block_product(&sum, a[j].values + i, b[j].values + i);
        }
        store_block(p, i, &sum);
    }
}

void PORTABLE(inner_product)(poly *p, const poly a[MLKEM_RANK], const poly b[MLKEM_RANK]) {
    sum_products(p, a, b, false);
}

void PORTABLE(add_inner_product)(poly *p, const poly a[MLKEM_RANK], const poly b[MLKEM_RANK]) {
    sum_products(p, a, b, true);
}

void PORTABLE(add_products)(poly *p, const int16_t *a, const int16_t *b, size_t first,
                            size_t count) {
    for (size_t i = first; i < first + count; i += 2, a += 2, b += 2) {
        block_sum sum = {p->values[i], p->values[i + 1], 0};
        add_block_product(&sum, a, b);
        store_block(p, i, &sum);
    }
}
